/** A Fourier shell correlation as users read it: a table, and a resolution. */
#ifndef RECON_FSC_TABLE_H
#define RECON_FSC_TABLE_H

#include "io/output.h"

/** The threshold for two independent half maps. */
#define FSC_HALF_MAP_THRESHOLD 0.143

typedef struct fsc_curve {
    const double *shells; /**< box/2 + 1 values, from tv_recon_api's fsc */
    tv_index box;
    double pixel_angstrom;
} fsc_curve;

typedef struct fsc_resolution {
    /** The last shell before the first, past shell 0, that is below the threshold. */
    tv_index shell;
    /** That shell's resolution, as RELION quotes it; infinite if even shell 1 is below. */
    double angstrom;
    bool at_nyquist; /**< the curve never falls below the threshold */
    char text[48];   /**< for people: "3.42 A", "2.00 A (Nyquist)" or "none" */
} fsc_resolution;

/** Infinite for shell 0. */
double fsc_shell_angstrom(const fsc_curve *curve, tv_index shell);

fsc_resolution fsc_resolution_at(const fsc_curve *curve, double threshold);

/** Adds the resolution to the command's summary, under `key`. */
void fsc_report_resolution(tv_context *context, const char *key, const fsc_curve *curve,
                           double threshold);

/** Writes a STAR table that RELION and the --fsc option read. */
tv_status fsc_table_write(io_output *output, const fsc_curve *curve);

#endif
