/** Arguments of a CPU's final inverse transform. */
#ifndef RECON_INSERT_KERNELS_HOST_TRANSFORM_H
#define RECON_INSERT_KERNELS_HOST_TRANSFORM_H

#include <trivet/block_fft.h>
#include <trivet/memory.h>

#include "insert/kernels/transform.h"

/** The frequencies low..high of an axis that lie in the sphere, and where a row of the half-done
 *  transform keeps those of z. */
typedef struct column_span {
    int32_t low, high;
    tv_index first;
} column_span;

/** A coarse table stays in the cache. */
#define FLOOR_STEP_BITS 6

/** Between the two kernels the data lies as [y][strip][z], a slot each, where a strip is a vector
 * of neighbours along x. A group of the first takes a plane of z, and one of the second a y. */
typedef struct divide_along_y_args {
    grid_pair grids;
    division by;
    const float *highest_floor; /* by |q|^2 >> FLOOR_STEP_BITS: from there outwards */
    int32_t radius2;
    float scale;
    const tv_block_fft *fft;
    int32_t box, strips;
    const column_span *spans; /* by strip; after the last, `first` is a row's length */
    const int32_t *slots;     /* of the map's coordinates; they go on to a whole vector */
    void *half_done;
    char *scratch;
    /* Of a worker. The first kernel has a block for each strip there. The second has a block, then
     * a plane of the strips, then a block's rows. */
    tv_index scratch_bytes;
    float *map;
} divide_along_y_args, invert_along_z_and_x_args, host_transform_job;

/** An odd multiple of the alignment, so that neighbouring blocks use other sets of the cache. */
static inline tv_index block_pitch(tv_index block_bytes)
{
    return block_bytes | TV_ALIGNMENT;
}

/** The frequencies of a padded axis with k^2 <= room2. The Nyquist frequency is positive. */
static inline column_span span_within_sphere(int32_t room2, int32_t padded)
{
    const int32_t high = (int32_t)__builtin_sqrt(room2);
    const column_span span = {2 * high >= padded ? 1 - padded / 2 : -high,
                              2 * high >= padded ? padded / 2 : high, 0};
    return span;
}

#endif
