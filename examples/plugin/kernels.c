#include "kernel_args.h"

#include <trivet/kernel.h>

TV_KERNEL(add_square, a)
{
    TV_FOR_EACH(i)
        a.radius_squared[i] += a.coordinate[i] * a.coordinate[i];
}

TV_KERNEL(mark_inside, a)
{
    TV_FOR_EACH(i)
        a.inside[i] = a.radius_squared[i] < 1;
}
