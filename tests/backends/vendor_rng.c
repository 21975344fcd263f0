/* `rng = vendor`. Bounds are five standard errors. */
#include "rig.h"

#include <math.h>
#include <stdlib.h>

enum {
    COUNT = 100003
};

static tv_array vector_on(const rig *opened, tv_dtype dtype)
{
    void *data = rig_alloc(opened, COUNT * tv_dtype_size(dtype));
    return tv_array_dense(data, opened->device, dtype, 1, (const tv_index[]){COUNT});
}

/* Gives the values as doubles, for the caller to free. */
static double *values_of(const rig *opened, const tv_array *y)
{
    void *raw = malloc(COUNT * sizeof(double));
    double *values = malloc(COUNT * sizeof *values);
    cr_assert(raw && values);
    rig_download(opened, raw, y->data, COUNT * tv_dtype_size(y->dtype));
    for (size_t i = 0; i < COUNT; i++)
        values[i] = y->dtype == TV_FLOAT64   ? ((double *)raw)[i]
                    : y->dtype == TV_FLOAT32 ? (double)((float *)raw)[i]
                                             : ((uint32_t *)raw)[i] * 0x1p-32;
    free(raw);
    return values;
}

static double *draw(const rig *opened, tv_rng *rng, tv_distribution distribution, tv_dtype dtype)
{
    const tv_array y = vector_on(opened, dtype);
    assert_ok(tv_rng_fill(opened->stream, rng, distribution, 1, 0, &y));
    double *values = values_of(opened, &y);
    tv_free(opened->stream, y.data);
    return values;
}

static double covariance(const double *x, const double *y, double mean)
{
    double sum = 0;
    for (size_t i = 0; i < COUNT; i++)
        sum += (x[i] - mean) * (y[i] - mean);
    return sum / COUNT;
}

static const struct {
    tv_distribution distribution;
    tv_dtype dtype;
    double mean, variance;
} cases[] = {
    {TV_RANDOM_BITS, TV_UINT32, 0.5, 1.0 / 12},     {TV_RANDOM_UNIFORM, TV_FLOAT32, 0.5, 1.0 / 12},
    {TV_RANDOM_UNIFORM, TV_FLOAT64, 0.5, 1.0 / 12}, {TV_RANDOM_NORMAL, TV_FLOAT32, 0, 1},
    {TV_RANDOM_NORMAL, TV_FLOAT64, 0, 1},
};

Test(vendor_rng, draws_have_their_distributions_moments)
{
    rig *opened = RIG_OPEN("rng", "vendor");
    for (size_t c = 0; c < TV_COUNT(cases); c++) {
        double *x = draw(opened, &(tv_rng){.seed = 7}, cases[c].distribution, cases[c].dtype);
        double mean = 0;
        for (size_t i = 0; i < COUNT; i++)
            mean += x[i] / COUNT;
        const double variance = covariance(x, x, cases[c].mean);
        cr_expect_lt(fabs(mean - cases[c].mean), 5 * sqrt(cases[c].variance / COUNT),
                     "case %zu: mean %g", c, mean);
        cr_expect_lt(fabs(variance / cases[c].variance - 1), 5 * sqrt(2.0 / COUNT),
                     "case %zu: variance %g", c, variance);
        free(x);
    }
    rig_close(opened);
}

Test(vendor_rng, a_position_repeats_and_other_positions_are_unrelated)
{
    rig *opened = RIG_OPEN("rng", "vendor");
    for (size_t c = 0; c < TV_COUNT(cases); c++) {
        tv_rng moved = {.seed = 7};
        double *first = draw(opened, &moved, cases[c].distribution, cases[c].dtype);
        tv_rng positions[] = {moved, {.seed = 8}, {.seed = 7, .sequence = 1}, {.seed = 7}};
        for (size_t p = 0; p < TV_COUNT(positions); p++) {
            double *other = draw(opened, &positions[p], cases[c].distribution, cases[c].dtype);
            const double correlation = covariance(first, other, cases[c].mean) / cases[c].variance;
            size_t equal = 0;
            for (size_t i = 0; i < COUNT; i++)
                equal += first[i] == other[i];
            if (p + 1 == TV_COUNT(positions))
                cr_expect_eq(equal, COUNT, "case %zu does not repeat", c);
            else
                cr_expect_lt(fabs(correlation), 5 / sqrt(COUNT), "case %zu, position %zu: %g", c, p,
                             correlation);
            free(other);
        }
        free(first);
    }
    rig_close(opened);
}

Test(vendor_rng, draws_are_scaled_and_added_to_the_old_values)
{
    rig *opened = RIG_OPEN("rng", "vendor");
    const tv_array y = vector_on(opened, TV_FLOAT64);
    assert_ok(tv_set_bytes(opened->stream, y.data, 0xff, COUNT * sizeof(double)));
    assert_ok(tv_rng_fill(opened->stream, &(tv_rng){0}, TV_RANDOM_UNIFORM, 1, 0, &y));
    double *before = values_of(opened, &y);
    assert_ok(tv_rng_fill(opened->stream, &(tv_rng){0}, TV_RANDOM_UNIFORM, 4, -2, &y));
    double *after = values_of(opened, &y);
    size_t wrong = 0;
    for (size_t i = 0; i < COUNT; i++)
        wrong += !(before[i] > 0 && before[i] < 1 && after[i] == 2 * before[i]);
    cr_expect_eq(wrong, 0, "%zu values are wrong", wrong);
    free(before);
    free(after);
    tv_free(opened->stream, y.data);
    rig_close(opened);
}
