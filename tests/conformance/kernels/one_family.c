/* Built once for each family alone. The host form also tells which worker ran each item. */
#include "probe_args.h"

#include <trivet/kernel.h>

TV_KERNEL(visit, a)
{
#ifdef TV_TARGET_GPU
    TV_FOR_EACH(i)
        a.y[i] = 1;
#else
    TV_FOR_EACH(i)
        a.y[i] = (uint32_t)TV_WORKER + 1;
#endif
}
