/* The host FFT under each instruction set and number of threads, against direct sums in double. */
#include "pool.h"
#include "processor.h"
#include "support.h"

#include <complex.h>
#include <float.h>
#include <host_fft.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const tv_fft_kind kinds[] = {TV_FFT_C2C, TV_FFT_R2C, TV_FFT_C2R};

/* One side of a transform, as reals. */
typedef struct side {
    tv_index rows, columns, parts;
} side;

static void *allocate(tv_index count, size_t size)
{
    void *memory = calloc(count, size);
    cr_assert_not_null(memory);
    return memory;
}

static tv_index volume(const tv_fft_layout *layout)
{
    tv_index product = 1;
    for (int32_t axis = 0; axis < layout->rank; axis++)
        product *= layout->lengths[axis];
    return product;
}

static side side_of(const tv_fft_layout *layout, bool real)
{
    const tv_index n = layout->lengths[layout->rank - 1];
    const bool whole = real || layout->kind == TV_FFT_C2C;
    return (side){layout->batch * volume(layout) / n, whole ? n : n / 2 + 1, real ? 1 : 2};
}

static tv_index reals_in(side data)
{
    return data.rows * data.columns * data.parts;
}

/* Transforms the middle axis of x[outer][n][inner]. */
static void direct_sum(double complex *x, tv_index outer, tv_index n, tv_index inner, int sign)
{
    double complex *roots = allocate(2 * n, sizeof *roots), *line = roots + n;
    for (tv_index k = 0; k < n; k++)
        roots[k] = cexp(sign * 2 * TV_PI * I * (double)k / (double)n);
    for (tv_index i = 0; i < outer * inner; i++) {
        double complex *first = x + i / inner * n * inner + i % inner;
        for (tv_index j = 0; j < n; j++)
            line[j] = first[j * inner];
        for (tv_index k = 0; k < n; k++) {
            double complex sum = 0;
            for (tv_index j = 0, at = 0; j < n; j++, at += at + k < n ? k : k - n)
                sum += line[j] * roots[at];
            first[k * inner] = sum;
        }
    }
    free(roots);
}

/* C2R is the real part of the inverse of a half spectrum whose inner columns count twice. */
static double *true_result(const tv_fft_layout *layout, int sign, const double *input)
{
    const side in = side_of(layout, layout->kind == TV_FFT_R2C);
    const side out = side_of(layout, layout->kind == TV_FFT_C2R);
    const tv_index n = layout->lengths[layout->rank - 1], total = in.rows * n;
    double complex *x = allocate(total, sizeof *x);
    for (tv_index i = 0; i < reals_in(in); i++) {
        const tv_index row = i / in.parts / in.columns, k = i / in.parts % in.columns;
        const double weight = layout->kind == TV_FFT_C2R && k > 0 && 2 * k < n ? 2 : 1;
        x[row * n + k] += weight * input[i] * (i % in.parts ? I : 1);
    }
    tv_index inner = layout->flags & TV_FFT_BATCH_INNERMOST ? layout->batch : 1;
    for (int32_t axis = layout->rank - 1; axis >= 0; inner *= layout->lengths[axis--])
        direct_sum(x, total / inner / layout->lengths[axis], layout->lengths[axis], inner, sign);
    double *result = allocate(reals_in(out), sizeof *result);
    for (tv_index i = 0; i < reals_in(out); i++) {
        const double complex z = x[i / out.parts / out.columns * n + i / out.parts % out.columns];
        result[i] = i % out.parts ? cimag(z) : creal(z);
    }
    free(x);
    return result;
}

static void run_groups(void *workers, tv_index groups, pool_task task, const void *args)
{
    pool_run(workers, tv_groups(groups), task, args);
}

static void execute(const tv_fft_layout *layout, tv_isa isa, int32_t threads, int sign,
                    const void *input, void *output)
{
    pool *workers = NULL;
    host_fft *fft = NULL;
    assert_ok(pool_create(threads, &workers));
    assert_ok(
        host_fft_create(layout, &(host_fft_resources){isa, threads, workers, run_groups}, &fft));
    host_fft_execute(fft, sign, input, output);
    host_fft_destroy(fft);
    pool_destroy(workers);
}

static size_t real_bytes(const tv_fft_layout *layout)
{
    return layout->precision == TV_FLOAT32 ? sizeof(float) : sizeof(double);
}

static void *in_precision(const tv_fft_layout *layout, const double *values, tv_index count)
{
    void *copy = allocate(count, real_bytes(layout));
    for (tv_index i = 0; i < count; i++)
        if (layout->precision == TV_FLOAT32)
            ((float *)copy)[i] = (float)values[i];
        else
            ((double *)copy)[i] = values[i];
    return copy;
}

static double error_in_epsilons(const tv_fft_layout *layout, const void *found, const double *truth,
                                tv_index count)
{
    const bool single = layout->precision == TV_FLOAT32;
    double error = 0, norm = 0;
    for (tv_index i = 0; i < count; i++) {
        const double value = single ? ((const float *)found)[i] : ((const double *)found)[i];
        error += (value - truth[i]) * (value - truth[i]);
        norm += truth[i] * truth[i];
    }
    return sqrt(error / norm) / (single ? FLT_EPSILON : DBL_EPSILON);
}

/* Checks the error on one thread. A second run on three, in place or free to destroy its input,
 * must then give the same bits. */
static void check_isa(tv_fft_layout layout, tv_isa isa, int sign, const double *values,
                      const double *truth)
{
    const tv_index in_count = reals_in(side_of(&layout, layout.kind == TV_FFT_R2C));
    const tv_index out_count = reals_in(side_of(&layout, layout.kind == TV_FFT_C2R));
    const size_t size = real_bytes(&layout);
    char name[128];
    (void)snprintf(name, sizeof name, "isa %d, kind %d, sign %d, %ld of %ld x %ld x %ld", isa,
                   layout.kind, sign, layout.batch, layout.lengths[0], layout.lengths[1],
                   layout.lengths[2]);
    void *input = in_precision(&layout, values, in_count);
    void *spare = in_precision(&layout, values, in_count);
    void *output = allocate(out_count, size), *again = allocate(out_count, size);

    execute(&layout, isa, 1, sign, input, output);
    const double error = error_in_epsilons(&layout, output, truth, out_count);
    if (!(error <= fmax(4, log2((double)volume(&layout)))))
        cr_expect_fail("%s: the error is %g epsilons", name, error);
    execute(&layout, isa, 3, sign, input, again);
    cr_expect(memcmp(input, spare, in_count * size) == 0, "%s: the input changed", name);
    cr_expect(memcmp(output, again, out_count * size) == 0, "%s: threads changed bits", name);

    layout.flags |= TV_FFT_MAY_DESTROY_INPUT;
    void *target = layout.kind == TV_FFT_C2C ? spare : memset(again, 0, out_count * size);
    execute(&layout, isa, 2, sign, spare, target);
    cr_expect(memcmp(output, target, out_count * size) == 0, "%s: in place differs", name);
    free(input);
    free(spare);
    free(output);
    free(again);
}

static void check(tv_fft_layout layout)
{
    const tv_index count = reals_in(side_of(&layout, layout.kind == TV_FFT_R2C));
    uint64_t seed = count;
    double *values = allocate(count, sizeof *values);
    for (tv_index i = 0; i < count; i++)
        values[i] = (float)(test_uniform(&seed) - 0.5);
    for (int sign = -1; sign <= 1; sign += 2) {
        if (layout.kind == (sign < 0 ? TV_FFT_C2R : TV_FFT_R2C))
            continue;
        double *truth = true_result(&layout, sign, values);
        for (tv_isa isa = TV_ISA_BASELINE; isa <= processor_isa(); isa++)
            check_isa(layout, isa, sign, values, truth);
        free(truth);
    }
    free(values);
}

static void check_kinds(tv_dtype precision, tv_index batch, const tv_index lengths[3])
{
    tv_fft_layout layout = {.precision = precision, .batch = batch};
    for (; layout.rank < 3 && lengths[layout.rank] > 0; layout.rank++)
        layout.lengths[layout.rank] = lengths[layout.rank];
    for (size_t i = 0; i < TV_COUNT(kinds); i++) {
        layout.kind = kinds[i];
        check(layout);
    }
    if (layout.rank == 1) {
        layout.kind = TV_FFT_C2C;
        layout.flags = TV_FFT_BATCH_INNERMOST;
        check(layout);
    }
}

Test(cpu_fft, every_short_length_matches_the_direct_sum)
{
    for (tv_index n = 1; n <= 136; n++)
        check_kinds(TV_FLOAT32, 17 + n % 16, (tv_index[3]){n});
}

Test(cpu_fft, long_and_prime_lengths_match_the_direct_sum)
{
    static const tv_index lengths[] = {160, 200, 243, 256, 259, 289, 300,  360,  384,
                                       440, 512, 515, 521, 523, 646, 1001, 1024, 2048};
    for (size_t i = 0; i < TV_COUNT(lengths); i++)
        check_kinds(TV_FLOAT32, 5, (tv_index[3]){lengths[i]});
}

Test(cpu_fft, batches_shared_among_threads_match_the_direct_sum)
{
    static const struct {
        tv_index batch, lengths[3];
    } cases[] = {
        {1, {1, 1, 1}},    {3, {5, 1}},       {3, {1, 6}},        {2, {2, 3, 4}},  {2003, {32}},
        {7, {35, 35}},     {300, {12, 18}},   {5, {128, 128}},    {1, {200, 259}}, {10, {45, 77}},
        {1, {67, 67, 67}}, {2, {32, 48, 64}}, {1, {5, 160, 210}},
    };
    for (size_t i = 0; i < TV_COUNT(cases); i++)
        check_kinds(TV_FLOAT32, cases[i].batch, cases[i].lengths);
}

Test(cpu_fft, double_precision_matches_the_direct_sum)
{
    check_kinds(TV_FLOAT64, 19, (tv_index[3]){30});
    check_kinds(TV_FLOAT64, 900, (tv_index[3]){21});
    check_kinds(TV_FLOAT64, 3, (tv_index[3]){17, 16});
    check_kinds(TV_FLOAT64, 1, (tv_index[3]){31, 32, 33});
}

Test(cpu_fft, a_nan_stays_in_its_own_transform)
{
    enum {
        BATCH = 40,
        LENGTH = 15,
        ROW = LENGTH + 1
    };
    const tv_fft_layout layout = {.kind = TV_FFT_R2C,
                                  .precision = TV_FLOAT32,
                                  .rank = 1,
                                  .lengths = {LENGTH},
                                  .batch = BATCH};
    const float input[BATCH * LENGTH] = {NAN};
    float output[BATCH * ROW];
    for (tv_isa isa = TV_ISA_BASELINE; isa <= processor_isa(); isa++) {
        execute(&layout, isa, 1, TV_FFT_FORWARD, input, output);
        cr_expect(isnan(output[0]));
        for (int i = ROW; i < BATCH * ROW; i++)
            cr_assert_eq(output[i], 0, "isa %d, float %d", isa, i);
    }
}
