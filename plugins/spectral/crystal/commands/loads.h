/** The segments of a load path, as --load gives them. */
#ifndef CRYSTAL_LOADS_H
#define CRYSTAL_LOADS_H

#include <trivet/base.h>

#define MAX_OUTPUTS 10000000

typedef struct segment {
    double gradient[9];
    double seconds;
    tv_index outputs;
    double stretching[3][3]; /**< without its trace */
    double norm;             /**< of the gradient without its trace */
    bool dilates;            /**< the trace is more than rounding */
} segment;

/** L11,L12,...,L33:SECONDS:OUTPUTS, or NAME[@RATE][:SECONDS:OUTPUTS]. */
tv_status segment_parse(const char *text, segment *s);

/** The fewest steps between outputs that keep each as short as the standard cases' are. */
tv_index segment_substeps(const segment *s);

#endif
