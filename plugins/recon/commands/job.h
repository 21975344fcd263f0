/** A reconstruction from files, as every front end describes it. */
#ifndef RECON_JOB_H
#define RECON_JOB_H

#include <trivet/plugin.h>
#include <trivet/recon.h>

#define JOB_ALL_CLASSES (-1)

/** Start from RECON_JOB_INIT. Zero or null leaves a field to the table. */
typedef struct recon_job {
    const char *table;
    tv_option_list passthrough;
    const char *stack_folder;
    /** Replaces the table's pixel size. Shifts keep their length in pixels. */
    double image_pixel_angstrom;
    double fallback_pixel_angstrom; /**< for images that have no other */
    bool fallback_pixel_is_guess;

    int32_t subset;
    int64_t class_number;
    bool weigh_by_merit;
    bool invert_contrast;

    tv_recon_options method;
    /** Lets the table turn `method.ctf` off, or say that the phases are already flipped. */
    bool ctf_follows_table;
    double max_cycles_per_pixel; /**< another way to give the resolution limit */
    const char *weighting_fsc;

    const char *map;
    bool halves, per_class, report;
    /** If null, the half maps are named after the map, and their FSC is written too. */
    const char *half_maps[2];
    /** The flags that turn the halves off and lower the padding, for advice on memory. */
    const char *no_halves_hint, *low_padding_hint;
} recon_job;

#define RECON_JOB_INIT                                                                             \
    {                                                                                              \
        .class_number = JOB_ALL_CLASSES, .method = TV_RECON_OPTIONS_INIT,                          \
        .low_padding_hint = "--pad 1",                                                             \
    }

/** Writes all of the job's files, or none. */
tv_status job_run(tv_context *context, const recon_job *job);

#endif
