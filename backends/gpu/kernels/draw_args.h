/** The arguments of the kernels that deliver a vendor's random numbers. */
#ifndef GPU_DRAW_ARGS_H
#define GPU_DRAW_ARGS_H

#include <trivet/types.h>

/** y = alpha * min(draw, ceiling) + beta * y */
typedef struct blend_args {
    void *y;
    const void *draws;
    double alpha, beta, ceiling;
} blend_args;

typedef blend_args blend_float_args;
typedef blend_args blend_double_args;

#endif
