/* Poisson numbers. Each element has a Philox block of its own, and counts attempts until one is
 * accepted. Both methods are exact, and work in double whatever the element type. */
#include "philox.h"

#define REJECTED (-1.0)

/* For means below 10. Rounding may leave a sliver of `u` that no count claims. */
TV_INLINE double by_inversion(double mean, double u)
{
    double probability = tv_exp_f64(-mean);
    for (int32_t count = 0; count < 64; count++) {
        if (u <= probability)
            return count;
        u -= probability;
        probability *= mean / (count + 1);
    }
    return REJECTED;
}

/* k ln(k / mean) - (k - mean). Near the mean its terms cancel, so a series takes over. */
TV_INLINE double deviance(double k, double mean)
{
    const double v = (k - mean) / (k + mean);
    if (tv_abs_f64(v) >= 0.1)
        return k * tv_log_f64(k / mean) - (k - mean);
    double series = 0;
    TV_UNROLL
    for (int32_t odd = 17; odd >= 3; odd -= 2)
        series = (series + 1.0 / odd) * (v * v);
    return v * ((k - mean) + 2 * k * series);
}

/* Whether `height` lies under the probability of k. */
TV_INLINE bool is_under_probability(double height, double k, double mean)
{
    if (k < 10) {
        double ratio = 1;
        for (int32_t i = 1; i <= k; i++)
            ratio *= mean / i;
        return height <= ratio * tv_exp_f64(-mean);
    }
    const double w = 1 / (k * k);
    const double stirling = (1.0 / 12 - (1.0 / 360 - (1.0 / 1260 - w / 1680) * w) * w) / k;
    return height * tv_sqrt_f64(2 * TV_PI * k) <= tv_exp_f64(-deviance(k, mean) - stirling);
}

/* For means from 10: Hoermann's transformed rejection with squeeze, PTRS (1993). */
TV_INLINE double by_rejection(double mean, double u, double v)
{
    const double b = 0.931 + 2.53 * tv_sqrt_f64(mean);
    const double a = -0.059 + 0.02483 * b;
    const double centred = u - 0.5;
    const double margin = 0.5 - tv_abs_f64(centred);
    const double k = tv_floor_f64((2 * a / margin + b) * centred + 0.43 + mean);
    if (margin >= 0.07 && v <= 0.9277 - 3.6224 / (b - 2))
        return k;
    if (k < 0 || (margin < 0.013 && v > margin))
        return REJECTED;
    const double height = v * (1.1239 + 1.1328 / (b - 3.4)) / (a / (margin * margin) + b);
    return is_under_probability(height, k, mean) ? k : REJECTED;
}

TV_INLINE double draw_count(random_fill fill, tv_index item, double mean)
{
    double count = REJECTED;
    for (uint32_t attempt = 0; count < 0; attempt++) {
        const philox_block b = philox(fill, item, attempt);
        const double u = uniform_from_f64(b.w0, b.w1);
        count =
            mean < 10 ? by_inversion(mean, u) : by_rejection(mean, u, uniform_from_f64(b.w2, b.w3));
    }
    return count;
}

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
    TV_FOR_EACH_SERIAL(i) {
        const double mean = load_mean(a.fill.y, a.type, i);
        if (mean >= 0 && tv_is_finite_f64(mean))
            store_count(a.fill, a.type, i, draw_count(a.fill, i, mean), mean);
        else
            tv_atomic_max(a.fault, 1);
    }
}
