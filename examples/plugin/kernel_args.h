#ifndef BALL_KERNEL_ARGS_H
#define BALL_KERNEL_ARGS_H

#include <trivet/types.h>

typedef struct {
    const float *coordinate;
    float *radius_squared;
} add_square_args;

typedef struct {
    const float *radius_squared;
    int32_t *inside;
} mark_inside_args;

#endif
