/* What every generator must do, a vendor's too. A sound one strays beyond SIGMAS once in millions.
 */
#include "draws.h"
#include "numbers.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    SIGMAS = 5,
    BINS = 64,
    DRAWS = 200000
};

static const tv_rng start = {.seed = 2024};

/* Pearson's statistic, made nearly normal by Wilson and Hilferty's cube root. */
static void expect_fit(const double *observed, const double *expected, int bins, const char *name,
                       double detail)
{
    double chi_square = 0;
    for (int i = 0; i < bins; i++)
        chi_square += pow(observed[i] - expected[i], 2) / expected[i];
    const double variance = 2.0 / (9 * (bins - 1));
    const double z = (cbrt(chi_square / (bins - 1)) - 1 + variance) / sqrt(variance);
    cr_expect(fabs(z) < SIGMAS, "%s %g: chi-square %g over %d bins", name, detail, chi_square,
              bins);
}

/* The draws, mapped to what should be uniform in (0, 1). */
static double *draw_quantiles(tv_rng rng, tv_distribution distribution, tv_dtype dtype)
{
    void *values = draw_values(rng, distribution, dtype, is_complex(dtype) ? DRAWS / 2 : DRAWS, 0);
    double *quantiles = host_zeros(DRAWS, sizeof *quantiles);
    for (tv_index i = 0; i < DRAWS; i++) {
        const double x = (double)get_scalar(values, dtype, i);
        const double linear = distribution == TV_RANDOM_BITS ? (x + 0.5) * 0x1p-32 : x;
        quantiles[i] = distribution == TV_RANDOM_NORMAL ? erfc(-x / M_SQRT2) / 2 : linear;
        if (!(quantiles[i] > 0 && quantiles[i] < 1))
            cr_assert_fail("distribution %d gave the %s %g", distribution, tv_dtype_name(dtype), x);
    }
    free(values);
    return quantiles;
}

/* Counts pairs in a grid, which tests each side's shape and their independence at once. */
static void expect_independent(const double *a, const double *b, tv_index step, const char *name)
{
    double observed[BINS] = {0};
    double expected[BINS];
    for (tv_index i = 0; i < DRAWS; i += step)
        observed[(int)(a[i] * 8) * 8 + (int)(b[i] * 8)]++;
    for (int i = 0; i < BINS; i++)
        expected[i] = (double)DRAWS / (double)(step * BINS);
    expect_fit(observed, expected, BINS, name, (double)step);
}

/* Bins that halve towards each end, to reach the tails. */
static void expect_even_tails(const double *quantiles, const char *name)
{
    enum {
        LEVELS = 13
    };
    double observed[2 * LEVELS] = {0};
    double expected[2 * LEVELS];
    for (tv_index i = 0; i < DRAWS; i++) {
        const double level = -log2(2 * fmin(quantiles[i], 1 - quantiles[i]));
        observed[2 * (int)fmin(level, LEVELS - 1) + (quantiles[i] > 0.5)]++;
    }
    for (int i = 0; i < 2 * LEVELS; i++)
        expected[i] = ldexp(DRAWS, i / 2 == LEVELS - 1 ? -LEVELS : -2 - i / 2);
    expect_fit(observed, expected, 2 * LEVELS, name, 0);
}

static void check_distribution(tv_distribution distribution, tv_dtype dtype)
{
    double *quantiles = draw_quantiles(start, distribution, dtype);
    expect_independent(quantiles, quantiles + 1, 2, tv_dtype_name(dtype));
    expect_even_tails(quantiles, tv_dtype_name(dtype));
    free(quantiles);
}

Test(rng, words_and_uniforms_are_even_and_never_0_or_1)
{
    check_distribution(TV_RANDOM_BITS, TV_UINT32);
    for (tv_dtype dtype = TV_FLOAT32; dtype <= TV_COMPLEX128; dtype++)
        check_distribution(TV_RANDOM_UNIFORM, dtype);
}

Test(rng, normals_are_standard_out_to_the_tails)
{
    for (tv_dtype dtype = TV_FLOAT32; dtype <= TV_COMPLEX128; dtype++)
        check_distribution(TV_RANDOM_NORMAL, dtype);
}

Test(rng, a_position_repeats_its_draws_and_any_other_is_independent)
{
    static const tv_rng others[] = {
        {.seed = 2025},
        {.seed = 2024 + (1ULL << 32)},
        {.seed = 2024, .sequence = 1},
        {.seed = 2024, .block = DRAWS / 4},
        {.seed = 2024, .block = 1ULL << 32},
    };
    double *first = draw_quantiles(start, TV_RANDOM_UNIFORM, TV_FLOAT32);
    for (size_t i = 0; i < TV_COUNT(others); i++) {
        double *other = draw_quantiles(others[i], TV_RANDOM_UNIFORM, TV_FLOAT32);
        expect_independent(first, other, 1, "two positions");
        free(other);
    }
    double *again = draw_quantiles(start, TV_RANDOM_UNIFORM, TV_FLOAT32);
    cr_expect_eq(fingerprint(first, DRAWS * sizeof *first),
                 fingerprint(again, DRAWS * sizeof *again));
    free(first);
    free(again);
}

/* Bins of consecutive counts, each expected to hold a 64th of the draws or more, but for the last.
 */
static void check_poisson(double mean)
{
    enum {
        COUNT = 50000
    };
    double edges[BINS + 1];
    double expected[BINS + 1] = {0};
    double observed[BINS + 1] = {0};
    int bin = 0;
    double left = COUNT;
    for (int64_t k = (int64_t)fmax(0, mean - 8 * sqrt(mean)); left > 100; k++) {
        if (expected[bin] >= (double)COUNT / BINS)
            edges[bin++] = (double)k;
        const double share = COUNT * (double)expl(k * logl(mean) - mean - lgammal(k + 1));
        expected[bin] += share;
        left -= share;
    }
    expected[bin] += left;

    double *counts = draw_values(start, TV_RANDOM_POISSON, TV_FLOAT64, COUNT, mean);
    for (int i = 0; i < COUNT; i++) {
        if (!(counts[i] >= 0 && counts[i] == floor(counts[i])))
            cr_assert_fail("mean %g gave %g", mean, counts[i]);
        int j = 0;
        while (j < bin && counts[i] >= edges[j])
            j++;
        observed[j]++;
    }
    expect_fit(observed, expected, bin + 1, "Poisson of mean", mean);
    free(counts);
}

Test(rng, poisson_counts_fit_their_law_at_every_scale)
{
    static const double means[] = {0.1, 9.9, 10, 100, 1e4, 1e7};
    for (size_t i = 0; i < TV_COUNT(means); i++)
        check_poisson(means[i]);
}

Test(rng, poisson_counts_keep_their_variance_at_a_huge_mean)
{
    enum {
        COUNT = 20000
    };
    const double mean = 1e15;
    double *counts = draw_values(start, TV_RANDOM_POISSON, TV_FLOAT64, COUNT, mean);
    double variance = 0;
    for (int i = 0; i < COUNT; i++)
        variance += pow(counts[i] - mean, 2) / COUNT;
    cr_expect(fabs(variance / mean - 1) < SIGMAS * sqrt(2.0 / COUNT), "variance %g", variance);
    free(counts);
}

Test(rng, each_element_is_its_own_poisson_mean_and_integers_saturate)
{
    static const struct {
        tv_dtype dtype;
        double top;
    } types[] = {{TV_FLOAT32, FLT_MAX},
                 {TV_FLOAT64, DBL_MAX},
                 {TV_INT32, INT32_MAX},
                 {TV_UINT32, UINT32_MAX},
                 {TV_UINT16, UINT16_MAX}};
    enum {
        COUNT = 300
    };
    for (size_t t = 0; t < TV_COUNT(types); t++) {
        const tv_dtype dtype = types[t].dtype;
        const double means[] = {0, 400, types[t].top};
        void *values = host_zeros(COUNT, sizeof(double));
        for (int i = 0; i < COUNT; i++)
            set_scalar(values, dtype, i, means[i % 3]);
        tv_rng rng = start;
        fill_values(&rng, TV_RANDOM_POISSON, 1, 0, dtype, values, COUNT, 1);
        int moved = 0;
        for (int i = 0; i < COUNT; i++) {
            const long double change = get_scalar(values, dtype, i) - means[i % 3];
            cr_assert(fabsl(change) <= 6 * sqrt(means[i % 3]), "%s, mean %g", tv_dtype_name(dtype),
                      means[i % 3]);
            moved += change != 0;
        }
        cr_expect_gt(moved, COUNT / 4, "%s", tv_dtype_name(dtype));
        free(values);
    }
}

Test(rng, a_bad_poisson_mean_is_kept_and_fails_the_next_sync)
{
    static const float bad[] = {-1, NAN, INFINITY};
    for (size_t i = 0; i < TV_COUNT(bad); i++) {
        float values[] = {0.5F, bad[i], 0.5F};
        const tv_array y = device_vector(test_upload(values, sizeof values), TV_FLOAT32, 3);
        tv_rng rng = start;
        assert_ok(tv_rng_fill(test_stream(), &rng, TV_RANDOM_POISSON, 1, 0, &y));
        expect_failure(tv_stream_sync(test_stream()), TV_ERR_DATA, "Poisson");
        take_back(values, y.data, sizeof values);
        cr_expect_arr_eq(&values[1], &bad[i], sizeof bad[i]);
        cr_expect(values[0] == floorf(values[0]) && values[2] == floorf(values[2]));
    }
}

static void check_scaling(tv_distribution distribution, tv_dtype dtype, double beta,
                          tv_index offset)
{
    enum {
        COUNT = 1027
    };
    const double alpha = -0.3;
    const double old = beta == 0 && distribution != TV_RANDOM_POISSON ? NAN : 6.25;
    void *plain = draw_values(start, distribution, dtype, COUNT, old);
    void *found = host_zeros(COUNT, sizeof(double));
    for (int i = 0; i < COUNT; i++)
        set_scalar(found, dtype, i, old);
    tv_rng rng = start;
    fill_values(&rng, distribution, alpha, beta, dtype, found, COUNT, offset);
    for (int i = 0; i < COUNT; i++) {
        const double draw = (double)get_scalar(plain, dtype, i);
        const double kept = beta == 0 ? 0 : old;
        const double wanted = dtype == TV_FLOAT32
                                  ? (float)alpha * (float)draw + (float)beta * (float)kept
                                  : alpha * draw + beta * kept;
        if (get_scalar(found, dtype, i) != wanted)
            cr_assert_fail("distribution %d, %s, beta %g, element %d", distribution,
                           tv_dtype_name(dtype), beta, i);
    }
    free(plain);
    free(found);
}

Test(rng, alpha_scales_the_draw_and_beta_the_old_value_which_zero_forgets)
{
    for (tv_distribution d = TV_RANDOM_UNIFORM; d <= TV_RANDOM_POISSON; d++)
        for (tv_dtype dtype = TV_FLOAT32; dtype <= TV_FLOAT64; dtype++)
            for (tv_index offset = 0; offset < 2; offset++) {
                check_scaling(d, dtype, 0, offset);
                check_scaling(d, dtype, 1.7, offset);
            }
}

Test(rng, the_position_moves_past_the_blocks_used)
{
    static const struct {
        tv_distribution distribution;
        tv_dtype dtype;
        tv_index count;
        uint64_t blocks;
    } cases[] = {
        {TV_RANDOM_BITS, TV_UINT32, 0, 0},        {TV_RANDOM_BITS, TV_UINT32, 5, 2},
        {TV_RANDOM_UNIFORM, TV_FLOAT32, 4, 1},    {TV_RANDOM_NORMAL, TV_FLOAT32, 1, 1},
        {TV_RANDOM_NORMAL, TV_FLOAT64, 5, 3},     {TV_RANDOM_NORMAL, TV_COMPLEX64, 3, 2},
        {TV_RANDOM_UNIFORM, TV_COMPLEX128, 3, 3}, {TV_RANDOM_POISSON, TV_UINT16, 7, 7},
    };
    for (size_t i = 0; i < TV_COUNT(cases); i++) {
        tv_c64 values[8] = {0};
        tv_rng rng = {.seed = 1, .block = 10, .sequence = 2};
        fill_values(&rng, cases[i].distribution, 1, 0, cases[i].dtype, values, cases[i].count, 0);
        cr_expect(rng.seed == 1 && rng.sequence == 2 && rng.block == 10 + cases[i].blocks,
                  "case %zu", i);
    }
}

Test(rng, bad_requests_are_refused_and_change_nothing)
{
    tv_stream *stream = test_stream();
    uint32_t found[16];
    static const uint32_t zeros[TV_COUNT(found)];
    void *data = device_zeros(1, sizeof found);
    const tv_array words = device_vector(data, TV_UINT32, 4);
    const tv_array reals = device_vector(data, TV_FLOAT32, 4);
    const tv_array pairs = device_vector(data, TV_COMPLEX64, 4);
    const tv_array strided = {data, test_device(), TV_FLOAT32, 1, {4}, {2}};
    tv_rng rng = start;
    expect_failure(tv_rng_fill(stream, &rng, 99, 1, 0, &reals), TV_ERR_ARGUMENT, "99");
    expect_failure(tv_rng_fill(stream, &rng, TV_RANDOM_BITS, 2, 0, &words), TV_ERR_ARGUMENT,
                   "alpha");
    expect_failure(tv_rng_fill(stream, &rng, TV_RANDOM_POISSON, 1, 1, &words), TV_ERR_ARGUMENT,
                   "beta");
    expect_failure(tv_rng_fill(stream, &rng, TV_RANDOM_BITS, 1, 0, &reals), TV_ERR_SHAPE,
                   "float32");
    expect_failure(tv_rng_fill(stream, &rng, TV_RANDOM_NORMAL, 1, 0, &words), TV_ERR_SHAPE,
                   "uint32");
    expect_failure(tv_rng_fill(stream, &rng, TV_RANDOM_POISSON, 1, 0, &pairs), TV_ERR_SHAPE,
                   "complex64");
    expect_failure(tv_rng_fill(stream, &rng, TV_RANDOM_UNIFORM, 1, 0, &strided), TV_ERR_SHAPE,
                   "dense");
    take_back(found, data, sizeof found);
    cr_expect_arr_eq(found, zeros, sizeof zeros);
    cr_expect_eq(rng.block, 0);
}
