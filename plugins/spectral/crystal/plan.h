/** The Taylor model's plan. <trivet/spectral_crystal.h> has the contracts. */
#ifndef CRYSTAL_PLAN_H
#define CRYSTAL_PLAN_H

#include "kernels/taylor.h"

#include <trivet/spectral_crystal.h>

struct tv_taylor_plan {
    tv_stream *stream;
    tv_crystal_material material;
    tv_index count, padded_count;
    crystal_arrays crystals;

    tv_spectral_plan *evaluator; /**< null for the direct solver */
    double stress_scale;         /**< from the database's reference rate to the material's */

    /** The crystals step in batches, so that scratch memory does not grow with their number. */
    tv_index batch;
    float *values;
    tv_c32 *angles;
    double *sums;
};

tv_status taylor_create(tv_stream *stream, const tv_taylor_options *options, tv_taylor_plan **plan);
void taylor_destroy(tv_taylor_plan *plan);
tv_status taylor_randomise(tv_taylor_plan *plan, uint64_t seed);
tv_status taylor_set(tv_taylor_plan *plan, tv_index first, tv_index count,
                     const tv_crystal *crystals);
tv_status taylor_get(tv_taylor_plan *plan, tv_index first, tv_index count, tv_crystal *crystals);
tv_status taylor_deform(tv_taylor_plan *plan, const double gradient[9], double seconds,
                        tv_index steps, tv_taylor_result *result);
tv_status taylor_pole_figure(tv_taylor_plan *plan, const tv_pole_figure *figure, double *density);

/** Refuses a total weight of zero. */
tv_status taylor_check_total(double weight);

#endif
