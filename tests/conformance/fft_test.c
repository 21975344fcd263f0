/* Transforms against the defining sum, taken along each axis in long double. */
#include "conformance.h"

#include <complex.h>
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef long double complex exact;

typedef struct {
    int32_t rank;
    tv_index lengths[3], batch;
} shape;

static const shape shapes[] = {
    {1, {1}, 1},       {1, {1}, 3},       {1, {2}, 1},        {1, {3}, 2},
    {1, {31}, 5},      {1, {33}, 1},      {1, {64}, 37},      {1, {360}, 2},
    {1, {1009}, 1},    {2, {1, 1}, 2},    {2, {1, 6}, 1},     {2, {6, 1}, 2},
    {2, {2, 2}, 1},    {2, {5, 8}, 3},    {2, {8, 5}, 3},     {2, {31, 33}, 1},
    {2, {48, 64}, 2},  {3, {1, 1, 1}, 1}, {3, {4, 1, 6}, 2},  {3, {3, 5, 1}, 1},
    {3, {2, 3, 2}, 1}, {3, {7, 6, 5}, 2}, {3, {5, 9, 12}, 3}, {3, {16, 16, 16}, 1},
};

static tv_fft_layout layout_of(shape s, tv_fft_kind kind, tv_dtype precision, uint32_t flags)
{
    tv_fft_layout layout = {.struct_size = sizeof layout,
                            .kind = kind,
                            .precision = precision,
                            .rank = s.rank,
                            .flags = flags,
                            .batch = s.batch};
    memcpy(layout.lengths, s.lengths, sizeof layout.lengths);
    return layout;
}

static tv_index points_of(const tv_fft_layout *layout)
{
    tv_index points = 1;
    for (int32_t axis = 0; axis < layout->rank; axis++)
        points *= layout->lengths[axis];
    return points;
}

static void transform_axis(exact *data, tv_index count, tv_index length, tv_index stride, int sign)
{
    exact *roots = host_zeros(2 * length, sizeof *roots);
    exact *line = roots + length;
    for (tv_index k = 0; k < length; k++)
        roots[k] = cexpl(I * (sign * 2 * M_PIl * k / length));
    for (tv_index start = 0; start < count; start++) {
        if (start / stride % length != 0)
            continue;
        for (tv_index n = 0; n < length; n++)
            line[n] = data[start + n * stride];
        for (tv_index k = 0; k < length; k++) {
            exact sum = 0;
            for (tv_index n = 0; n < length; n++)
                sum += line[n] * roots[k * n % length];
            data[start + k * stride] = sum;
        }
    }
    free(roots);
}

static void transform(const tv_fft_layout *layout, exact *data, int sign)
{
    tv_index stride = layout->flags & TV_FFT_BATCH_INNERMOST ? layout->batch : 1;
    for (int32_t axis = layout->rank - 1; axis >= 0; axis--) {
        transform_axis(data, points_of(layout) * layout->batch, layout->lengths[axis], stride,
                       sign);
        stride *= layout->lengths[axis];
    }
}

/* How an array of scalars on the device maps to the full complex array of the truth. */
typedef struct {
    tv_index parts, kept, width; /* scalars per element; elements stored of each row's width */
    tv_index scalars;
    size_t bytes;
} side;

static side side_of(const tv_fft_layout *layout, bool is_output)
{
    const bool is_real = layout->kind == (is_output ? TV_FFT_C2R : TV_FFT_R2C);
    const tv_index width = layout->lengths[layout->rank - 1];
    side s = {.parts = is_real ? 1 : 2,
              .width = width,
              .kept = is_real || layout->kind == TV_FFT_C2C ? width : width / 2 + 1};
    s.scalars = points_of(layout) / width * layout->batch * s.kept * s.parts;
    s.bytes = (size_t)(s.scalars * tv_dtype_size(layout->precision));
    return s;
}

static tv_index place_of(side s, tv_index scalar)
{
    const tv_index element = scalar / s.parts;
    return element / s.kept * s.width + element % s.kept;
}

/* Random input, and the true output. The real part of the inverse of a half spectrum, with the
 * columns that stand for two doubled, is the contract of C2R, Hermitian or not. */
static exact *make_case(const tv_fft_layout *layout, int sign, void *input)
{
    const side s = side_of(layout, false);
    exact *truth = host_zeros(points_of(layout) * layout->batch, sizeof *truth);
    uint64_t seed = (uint64_t)s.scalars;
    for (tv_index i = 0; i < s.scalars; i++) {
        double value = test_normal(&seed);
        if (layout->precision == TV_FLOAT32)
            value = ((float *)input)[i] = (float)value;
        else
            ((double *)input)[i] = value;
        const tv_index place = place_of(s, i);
        const bool doubled = layout->kind == TV_FFT_C2R && 2 * (place % s.width) % s.width != 0;
        truth[place] += (doubled ? 2 : 1) * (i % s.parts ? value * I : value);
    }
    transform(layout, truth, sign);
    return truth;
}

static double relative_error(const tv_fft_layout *layout, const void *output, const exact *truth)
{
    const side s = side_of(layout, true);
    long double error = 0;
    long double size = 0;
    for (tv_index i = 0; i < s.scalars; i++) {
        const long double wanted =
            i % s.parts ? cimagl(truth[place_of(s, i)]) : creall(truth[place_of(s, i)]);
        const double found = layout->precision == TV_FLOAT32 ? ((const float *)output)[i]
                                                             : ((const double *)output)[i];
        error += (found - wanted) * (found - wanted);
        size += wanted * wanted;
    }
    return (double)sqrtl(error / size);
}

typedef enum placement {
    APART,
    IN_PLACE,
    BARELY_ALIGNED
} placement;

enum {
    MARGIN = 64,
    FILLER = 0x5A
};

/* Device memory with a margin at each end, in which any stray write shows. */
typedef struct {
    char *block, *data;
    size_t bytes;
} guarded;

static guarded guarded_block(side s, placement where)
{
    guarded g = {.block = device_zeros((tv_index)s.bytes + 3L * MARGIN, 1), .bytes = s.bytes};
    g.data = g.block + MARGIN + (where == BARELY_ALIGNED ? s.bytes / s.scalars * s.parts : 0);
    assert_ok(tv_set_bytes(test_stream(), g.block, FILLER, (tv_index)s.bytes + 3L * MARGIN));
    return g;
}

static bool release_intact(guarded g)
{
    char margins[2 * MARGIN];
    test_download(margins, g.data - MARGIN, MARGIN);
    test_download(margins + MARGIN, g.data + g.bytes, MARGIN);
    tv_free(test_stream(), g.block);
    return margins[0] == FILLER && memcmp(margins, margins + 1, sizeof margins - 1) == 0;
}

static bool holds(guarded g, const void *wanted)
{
    void *found = host_zeros((tv_index)g.bytes, 1);
    test_download(found, g.data, (tv_index)g.bytes);
    const bool same = memcmp(found, wanted, g.bytes) == 0;
    free(found);
    return same;
}

static void run_on(tv_fft *fft, tv_fft_direction direction, const void *input, guarded in,
                   guarded out)
{
    assert_ok(tv_copy(test_stream(), TV_HOST_TO_DEVICE, in.data, input, (tv_index)in.bytes));
    assert_ok(tv_fft_execute(fft, direction, in.data, out.data));
}

static void check_transform(tv_fft *fft, const tv_fft_layout *layout, tv_fft_direction direction,
                            placement where)
{
    char name[160];
    (void)snprintf(name, sizeof name,
                   "%s, rank %d, %" PRId64 " x %" PRId64 " x %" PRId64 ", batch %" PRId64
                   ", flags %u, direction %d, placement %d",
                   tv_dtype_name(layout->precision), layout->rank, layout->lengths[0],
                   layout->lengths[1], layout->lengths[2], layout->batch, layout->flags, direction,
                   where);
    const guarded in = guarded_block(side_of(layout, false), where);
    const guarded out = where == IN_PLACE ? in : guarded_block(side_of(layout, true), where);
    void *input = host_zeros((tv_index)in.bytes, 1);
    void *output = host_zeros((tv_index)out.bytes, 1);
    exact *truth = make_case(layout, direction, input);

    run_on(fft, direction, input, in, out);
    test_download(output, out.data, (tv_index)out.bytes);
    const double error = relative_error(layout, output, truth);
    const double epsilon = layout->precision == TV_FLOAT32 ? FLT_EPSILON : DBL_EPSILON;
    /* Rounding grows with the number of stages. */
    cr_expect(error <= epsilon * fmax(4, log2((double)points_of(layout))), "%s: error %g epsilon",
              name, error / epsilon);
    if (where != IN_PLACE && !(layout->flags & TV_FFT_MAY_DESTROY_INPUT))
        cr_expect(holds(in, input), "%s: the input changed", name);
    run_on(fft, direction, input, in, out);
    cr_expect(holds(out, output), "%s: a second run gave other bits", name);

    cr_expect(release_intact(in), "%s: wrote around the input", name);
    if (where != IN_PLACE)
        cr_expect(release_intact(out), "%s: wrote around the output", name);
    free(truth);
    free(input);
    free(output);
}

static void check_plan(tv_fft_layout layout)
{
    tv_fft *fft = NULL;
    assert_ok(tv_fft_create(test_stream(), &layout, &fft));
    const tv_fft_direction direction = layout.kind == TV_FFT_C2R ? TV_FFT_INVERSE : TV_FFT_FORWARD;
    check_transform(fft, &layout, direction, APART);
    check_transform(fft, &layout, layout.kind == TV_FFT_C2C ? TV_FFT_INVERSE : direction,
                    BARELY_ALIGNED);
    if (layout.kind == TV_FFT_C2C)
        check_transform(fft, &layout, direction, IN_PLACE);
    tv_fft_destroy(fft);
}

static void check_shapes(tv_fft_kind kind, uint32_t flags)
{
    for (size_t i = 0; i < TV_COUNT(shapes); i++) {
        if (flags & TV_FFT_BATCH_INNERMOST && shapes[i].rank > 1)
            continue;
        check_plan(layout_of(shapes[i], kind, TV_FLOAT32, flags));
        check_plan(layout_of(shapes[i], kind, TV_FLOAT64, flags));
    }
}

Test(fft, complex_transforms_match_the_direct_sum)
{
    check_shapes(TV_FFT_C2C, 0);
}

Test(fft, real_transforms_match_the_direct_sum)
{
    check_shapes(TV_FFT_R2C, 0);
}

Test(fft, inverse_real_transforms_take_the_hermitian_part_of_any_input)
{
    check_shapes(TV_FFT_C2R, 0);
}

Test(fft, leave_to_destroy_the_input_does_not_spoil_the_output)
{
    for (tv_fft_kind kind = TV_FFT_C2C; kind <= TV_FFT_C2R; kind++)
        check_shapes(kind, TV_FFT_MAY_DESTROY_INPUT);
}

Test(fft, the_batch_may_be_innermost)
{
    check_shapes(TV_FFT_C2C, TV_FFT_BATCH_INNERMOST);
}

Test(fft, the_work_size_is_known_before_a_plan_is_made_and_covers_what_it_allocates)
{
    for (tv_fft_kind kind = TV_FFT_C2C; kind <= TV_FFT_C2R; kind++) {
        const tv_fft_layout layout = layout_of((shape){2, {101, 90}, 40}, kind, TV_FLOAT32, 0);
        tv_memory_usage before = {.struct_size = sizeof before};
        tv_memory_usage after = before;
        tv_index bytes = -1;
        tv_fft *fft = NULL;
        assert_ok(tv_fft_work_size(test_device(), &layout, &bytes));
        assert_ok(tv_memory_query(test_device(), &before));
        assert_ok(tv_fft_create(test_stream(), &layout, &fft));
        assert_ok(tv_memory_query(test_device(), &after));
        /* A pool may round a block up to twice its size. */
        const tv_index taken = after.allocated_bytes - before.allocated_bytes;
        cr_expect(bytes >= 0 && taken <= 2 * bytes, "kind %d: announced %" PRId64 ", took %" PRId64,
                  kind, bytes, taken);
        tv_fft_destroy(fft);
    }
}

Test(fft, bad_layouts_are_refused)
{
    const shape line = {1, {8}, 1};
    const tv_fft_layout layouts[] = {
        layout_of(line, 0, TV_FLOAT32, 0),
        layout_of(line, TV_FFT_C2C, TV_INT32, 0),
        layout_of(line, TV_FFT_C2C, TV_FLOAT32, 1U << 20),
        layout_of(line, TV_FFT_R2C, TV_FLOAT32, TV_FFT_BATCH_INNERMOST),
        layout_of((shape){2, {8, 8}, 1}, TV_FFT_C2C, TV_FLOAT32, TV_FFT_BATCH_INNERMOST),
        layout_of((shape){0, {8}, 1}, TV_FFT_C2C, TV_FLOAT32, 0),
        layout_of((shape){4, {8, 8, 8}, 1}, TV_FFT_C2C, TV_FLOAT32, 0),
        layout_of((shape){2, {8, 0}, 1}, TV_FFT_C2C, TV_FLOAT32, 0),
        layout_of((shape){1, {8}, -1}, TV_FFT_C2C, TV_FLOAT32, 0),
        layout_of((shape){3, {1 << 30, 1 << 30, 1 << 30}, 1}, TV_FFT_C2C, TV_FLOAT32, 0),
    };
    for (size_t i = 0; i < TV_COUNT(layouts); i++) {
        tv_fft *fft = NULL;
        tv_index bytes = 0;
        const tv_status status = tv_fft_create(test_stream(), &layouts[i], &fft);
        cr_expect(!fft && (status == TV_ERR_ARGUMENT || status == TV_ERR_SHAPE),
                  "layout %zu: status %d", i, status);
        cr_expect_eq(tv_fft_work_size(test_device(), &layouts[i], &bytes), status, "layout %zu", i);
    }
    tv_fft_destroy(NULL);
}

Test(fft, a_real_transform_refuses_the_wrong_direction_and_shared_arrays)
{
    const tv_fft_layout layout = layout_of((shape){1, {8}, 1}, TV_FFT_R2C, TV_FLOAT32, 0);
    float *data = device_zeros(32, sizeof *data);
    tv_fft *fft = NULL;
    assert_ok(tv_fft_create(test_stream(), &layout, &fft));
    expect_failure(tv_fft_execute(fft, TV_FFT_INVERSE, data, data + 16), TV_ERR_ARGUMENT, "");
    expect_failure(tv_fft_execute(fft, TV_FFT_FORWARD, data, data), TV_ERR_ARGUMENT, "");
    expect_failure(tv_fft_execute(fft, TV_FFT_FORWARD, NULL, data), TV_ERR_ARGUMENT, "");
    tv_fft_destroy(fft);
    tv_free(test_stream(), data);
}
