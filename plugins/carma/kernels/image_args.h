#ifndef CARMA_KERNELS_IMAGE_ARGS_H
#define CARMA_KERNELS_IMAGE_ARGS_H

#include <trivet/types.h>

/** A launch covers the rows of all the images of y. */
typedef struct bin_args {
    const void *x;
    void *y;
    tv_index width; /**< of y */
    tv_index block_height, block_width;
} bin_args;

/** The rows of y that a row of the launch covers on a GPU; on the host it covers one. */
#define SAMPLE_GPU_ROWS 4

/** `x` points at the window's first pixel. The neighbours are given as offsets, which are 0 where
 *  their weight is, so that nothing past the window is read. */
typedef struct sample_args {
    const void *x;
    void *y;
    tv_index x_strides[2], y_strides[2];
    tv_index height, below, beside;
    double down, across;
} sample_args;

typedef struct affine_args {
    const float *angles_deg, *shifts;
    float *matrices;
} affine_args;

#endif
