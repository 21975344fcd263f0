/** The steps from summed grids to a map. */
#ifndef RECON_INSERT_FINISH_H
#define RECON_INSERT_FINISH_H

#include "insert/kernels/transform.h"
#include "insert/settings.h"

#include <trivet/block_fft.h>

/* What the summed data is divided by. */

/** A run of |q|^2 that no rule tells apart. */
typedef struct radial_bin {
    int32_t floor_shell, nearest_shell;
    bool inside_rim; /* damped by an FSC */
    bool sets_floor; /* counts towards its shell's mean weight */
} radial_bin;

/** Weights are linear, so one pass over each grid serves every map that it is part of. */
typedef struct shell_weights {
    int32_t radius2_count, bin_count;
    int32_t *bin_of_radius2;
    radial_bin *bins;
    double *voxels; /* by bin */
    double *sums;   /* [sum][bin] */
} shell_weights;

/** The sums that make one map. Without `numbers`, they are the first `count`. */
typedef struct sum_list {
    const int32_t *numbers;
    int32_t count;
} sum_list;

static inline int32_t sum_at(sum_list sums, int32_t i)
{
    return sums.numbers ? sums.numbers[i] : i;
}

tv_index weighting_bytes(const plan_settings *settings);

/** Fills the plan's shell weights from its finished grids. */
tv_status shell_weights_measure(tv_recon_plan *plan);

/** For the listed sums, whose total is in `grids`. Unless `noise_per_signal` is null, each weight
 *  gains its shell's mean times that shell's entry. */
tv_status division_create(tv_scope *scope, const tv_recon_plan *plan, sum_list sums,
                          const double *noise_per_signal, grid_pair grids, division *by);

/* The final inverse transform on a GPU. It goes axis by axis and keeps only the map's own box after
 * each, which at a padding of 2 is 58 % of the work and half the memory of a whole 3-D transform.
 */

tv_index inverse_transform_scratch_bytes(const plan_settings *settings);

/** Divides the grids' data, and writes its transform to `map` on the device. */
tv_status inverse_transform(tv_scope *scope, const plan_settings *settings, grid_pair grids,
                            division by, void *scratch, float *map);

/* The same on a CPU. */

tv_index host_transform_scratch_bytes(const plan_settings *settings);
tv_status host_transform(tv_scope *scope, const plan_settings *settings, grid_pair grids,
                         division by, void *scratch, float *map);

/** Plans a block FFT with as many lanes as the device's kernels have, and waits for the stream. */
tv_status host_block_fft(tv_scope *scope, int32_t length, const tv_block_fft **fft);
/** What a backend may ask for: as much work space as there are slots, and 4 KiB. */
tv_index most_block_bytes(tv_index length, tv_index lanes);

#endif
