#ifndef CARMA_KERNELS_CONVERT_ARGS_H
#define CARMA_KERNELS_CONVERT_ARGS_H

#include <trivet/types.h>

/** One item divides `total`, an element or a sum of elements, by `count`. */
typedef struct share_args {
    const void *total;
    void *share;
    tv_index count;
    bool is_sum;
} share_args;

#endif
