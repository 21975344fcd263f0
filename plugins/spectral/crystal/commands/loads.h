/** The segments of a load path, as --load gives them. */
#ifndef CRYSTAL_LOADS_H
#define CRYSTAL_LOADS_H

#include <trivet/base.h>

#define MAX_OUTPUTS 1000000

typedef struct segment {
    double gradient[9];
    double seconds;
    tv_index outputs;
    tv_index substeps; /**< between outputs: as parsed, enough for the standard cases' accuracy */
    double stretching[3][3]; /**< without its trace */
    double norm;             /**< of the gradient without its trace */
    bool dilates;            /**< the trace is more than rounding */
} segment;

/** L11,L12,...,L33:SECONDS:OUTPUTS, or NAME[@RATE][:SECONDS:OUTPUTS]. */
tv_status segment_parse(const char *text, segment *s);

typedef struct load_path {
    segment *segments;
    tv_index count, outputs;
    double steps;
} load_path;

/** The segment that leads to an output of the path. */
const segment *path_segment(const load_path *path, tv_index output);

#endif
