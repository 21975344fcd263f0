/** Random numbers inside a kernel. In an EXACT program they are the bits that tv_rng_fill gives at
 *  the same seed, sequence and block; docs/rng-and-reductions.md defines them. */
#ifndef TRIVET_KERNEL_RANDOM_H
#define TRIVET_KERNEL_RANDOM_H

#include <trivet/kernel.h>

typedef struct {
    uint32_t w0, w1, w2, w3;
} tv_random_block;

TV_INLINE tv_random_block tv_philox_round(tv_random_block c, uint32_t key0, uint32_t key1)
{
    const uint64_t p = (uint64_t)c.w0 * 0xD2511F53U, q = (uint64_t)c.w2 * 0xCD9E8D57U;
    const tv_random_block next = {(uint32_t)(q >> 32) ^ c.w1 ^ key0, (uint32_t)q,
                                  (uint32_t)(p >> 32) ^ c.w3 ^ key1, (uint32_t)p};
    return next;
}

/** Philox4x32-10 (Salmon, Moraes, Dror and Shaw, 2011). `attempt` is 0 but in tv_poisson. */
TV_INLINE tv_random_block tv_philox(uint64_t seed, uint32_t sequence, uint64_t block,
                                    uint32_t attempt)
{
    tv_random_block words = {(uint32_t)block, (uint32_t)(block >> 32), sequence, attempt};
    TV_UNROLL
    for (uint32_t round = 0; round < 10; round++)
        words = tv_philox_round(words, (uint32_t)seed + round * 0x9E3779B9U,
                                (uint32_t)(seed >> 32) + round * 0xBB67AE85U);
    return words;
}

/* (top bits + 1/2) / 2^bits, exactly: the bits become the fraction of a number in [1, 2). */
TV_INLINE float tv_uniform_from(uint32_t word)
{
    return tv_bits_float(0x3F800000U | word >> 9) - (1 - 1.0F / (1 << 24));
}

TV_INLINE double tv_uniform_from_f64(uint32_t low, uint32_t high)
{
    const uint64_t bits = (uint64_t)high << 32 | low;
    return tv_bits_float_f64(0x3FF0000000000000U | bits >> 12) - (1 - 1.0 / 9007199254740992.0);
}

/** Two standard normal numbers from two words, by Box and Muller's transform. */
TV_INLINE tv_c32 tv_normals_from(uint32_t first, uint32_t second)
{
    const float radius = tv_sqrt(-2 * tv_log_scaled(tv_uniform_from(first), 0));
    return tv_cscale(tv_cis_turns(tv_uniform_from(second)), radius);
}

TV_INLINE tv_c64 tv_normals_from_f64(tv_random_block b)
{
    const double radius = tv_sqrt_f64(-2 * tv_log_scaled_f64(tv_uniform_from_f64(b.w0, b.w1), 0));
    return tv_cscale_f64(tv_cis_turns_f64(tv_uniform_from_f64(b.w2, b.w3)), radius);
}

#define TV_POISSON_REJECTED (-1.0)

/* For means below 10. Rounding may leave a sliver of `u` that no count claims. */
TV_INLINE double tv_poisson_by_inversion(double mean, double u)
{
    double probability = tv_exp_f64(-mean);
    for (int32_t count = 0; count < 64; count++) {
        if (u <= probability)
            return count;
        u -= probability;
        probability *= mean / (count + 1);
    }
    return TV_POISSON_REJECTED;
}

/* k ln(k / mean) - (k - mean). Near the mean its terms cancel, so a series takes over. */
TV_INLINE double tv_poisson_deviance(double k, double mean)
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
TV_INLINE bool tv_poisson_accepts(double height, double k, double mean)
{
    if (k < 10) {
        double ratio = 1;
        for (int32_t i = 1; i <= k; i++)
            ratio *= mean / i;
        return height <= ratio * tv_exp_f64(-mean);
    }
    const double w = 1 / (k * k);
    const double stirling = (1.0 / 12 - (1.0 / 360 - (1.0 / 1260 - w / 1680) * w) * w) / k;
    return height * tv_sqrt_f64(2 * TV_PI * k) <=
           tv_exp_f64(-tv_poisson_deviance(k, mean) - stirling);
}

/* For means from 10: Hoermann's transformed rejection with squeeze, PTRS (1993). */
TV_INLINE double tv_poisson_by_rejection(double mean, double u, double v)
{
    const double b = 0.931 + 2.53 * tv_sqrt_f64(mean);
    const double a = -0.059 + 0.02483 * b;
    const double centred = u - 0.5;
    const double margin = 0.5 - tv_abs_f64(centred);
    const double k = tv_floor_f64((2 * a / margin + b) * centred + 0.43 + mean);
    if (margin >= 0.07 && v <= 0.9277 - 3.6224 / (b - 2))
        return k;
    if (k < 0 || (margin < 0.013 && v > margin))
        return TV_POISSON_REJECTED;
    const double height = v * (1.1239 + 1.1328 / (b - 3.4)) / (a / (margin * margin) + b);
    return tv_poisson_accepts(height, k, mean) ? k : TV_POISSON_REJECTED;
}

/** A count with a finite mean of at least 0. It tries until a draw is accepted. */
TV_INLINE double tv_poisson(uint64_t seed, uint32_t sequence, uint64_t block, double mean)
{
    double count = TV_POISSON_REJECTED;
    for (uint32_t attempt = 0; count < 0; attempt++) {
        const tv_random_block b = tv_philox(seed, sequence, block, attempt);
        const double u = tv_uniform_from_f64(b.w0, b.w1);
        count = mean < 10 ? tv_poisson_by_inversion(mean, u)
                          : tv_poisson_by_rejection(mean, u, tv_uniform_from_f64(b.w2, b.w3));
    }
    return count;
}

#endif
