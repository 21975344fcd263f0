/* Poisson numbers. Each element has a Philox block of its own, and counts attempts until one is
 * accepted. Both methods are exact, and work in double whatever the element type. */
#include "random_args.h"

#include <trivet/kernel_random.h>

TV_INLINE double load_mean(const void *y, count_type type, tv_index i)
{
    switch (type) {
    case COUNT_F32:
        return ((const float *)y)[i];
    case COUNT_F64:
        return ((const double *)y)[i];
    case COUNT_I32:
        return ((const int32_t *)y)[i];
    case COUNT_U32:
        return ((const uint32_t *)y)[i];
    default:
        return ((const uint16_t *)y)[i];
    }
}

TV_INLINE void store_count(random_fill fill, count_type type, tv_index i, double count, double mean)
{
    switch (type) {
    case COUNT_F32:
        ((float *)fill.y)[i] = (float)fill.alpha * (float)count + (float)fill.beta * (float)mean;
        break;
    case COUNT_F64:
        ((double *)fill.y)[i] = fill.alpha * count + fill.beta * mean;
        break;
    case COUNT_I32:
        ((int32_t *)fill.y)[i] = (int32_t)tv_min(count, 2147483647.0);
        break;
    case COUNT_U32:
        ((uint32_t *)fill.y)[i] = (uint32_t)tv_min(count, 4294967295.0);
        break;
    default:
        ((uint16_t *)fill.y)[i] = (uint16_t)tv_min(count, 65535.0);
    }
}

TV_KERNEL(poisson, a)
{
    const uint64_t seed = (uint64_t)a.fill.keys[0][1] << 32 | a.fill.keys[0][0];
    TV_FOR_EACH_SERIAL(i) {
        const double mean = load_mean(a.fill.y, a.type, i);
        if (mean >= 0 && tv_is_finite_f64(mean))
            store_count(a.fill, a.type, i,
                        tv_poisson(seed, a.fill.sequence, a.fill.block + (uint64_t)i, mean), mean);
        else
            tv_atomic_max(a.fault, 1);
    }
}
