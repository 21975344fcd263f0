#include "draw_args.h"

#include <trivet/kernel.h>

#define DEFINE_BLEND(real)                                                                         \
    TV_KERNEL(blend_##real, a)                                                                     \
    {                                                                                              \
        TV_FOR_EACH(i) {                                                                           \
            const real draw = ((const real *)a.draws)[i];                                          \
            const real scaled = (real)a.alpha * (draw < (real)a.ceiling ? draw : (real)a.ceiling); \
            ((real *)a.y)[i] = a.beta == 0 ? scaled : scaled + (real)a.beta * ((real *)a.y)[i];    \
        }                                                                                          \
    }

DEFINE_BLEND(float)
DEFINE_BLEND(double)
