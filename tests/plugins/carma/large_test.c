/* Sizes that only a real device covers in good time. */
#include "samples.h"

#include <stdlib.h>
#include <string.h>

static const tv_index huge = (INT64_C(1) << 31) + 5;

static void need_memory(tv_index bytes)
{
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    cr_skip_test("too slow under a sanitizer");
#endif
    if (strcmp(backend_name(), "emu") == 0)
        cr_skip_test("too slow on the emulator");
    tv_memory_usage usage = {.struct_size = sizeof usage};
    assert_ok(tv_memory_query(test_device(), &usage));
    if (usage.free_bytes < bytes + bytes / 4)
        cr_skip_test("needs %" PRId64 " MiB of device memory", (bytes + bytes / 4) >> 20);
}

static int64_t reduced(tv_reduction reduction, const tv_array *x)
{
    int64_t value = -1;
    const tv_array result =
        tv_array_dense(&value, NULL, tv_reduce_dtype(reduction, x->dtype), 0, NULL);
    assert_ok(tv_reduce(test_stream(), reduction, x, NULL, &result));
    return value;
}

static tv_array reshaped(const tv_array *x, tv_index rows, tv_index columns)
{
    return tv_array_dense(x->data, x->device, x->dtype, 2, (tv_index[]){rows, columns});
}

Test(large, operations_reach_past_two_to_the_31_elements)
{
    need_memory(4 * huge);
    tv_stream *s = test_stream();
    tv_carma_array *first = NULL, *second = NULL;
    assert_ok(carma()->create(s, TV_CARMA_DEVICE, TV_UINT16, 1, &huge, &first));
    assert_ok(carma()->create(s, TV_CARMA_DEVICE, TV_UINT16, 1, &huge, &second));
    const tv_array *x = carma()->view(first), *y = carma()->view(second);
    const tv_index peak = huge - 2;
    tv_array element;
    assert_ok(carma()->fill(s, (tv_c64){3, 0}, x));
    assert_ok(carma()->select(x, 0, peak, &element));
    assert_ok(carma()->fill(s, (tv_c64){10, 0}, &element));
    assert_ok(carma()->copy(s, x, y));
    cr_expect_eq(reduced(TV_REDUCE_SUM, y), 3 * huge + 7);
    cr_expect_eq(reduced(TV_REDUCE_ARGMAX, y), peak);

    /* A batch whose total alone passes 2^31. */
    const tv_index rows = 4, columns = huge / rows;
    const tv_array batch = reshaped(y, rows, columns);
    uint64_t sums[4];
    const tv_array sums_view = tv_array_dense(sums, NULL, TV_UINT64, 1, &rows);
    assert_ok(tv_reduce(s, TV_REDUCE_SUM, &batch, NULL, &sums_view));
    for (tv_index row = 0; row < rows; row++)
        cr_expect_eq(sums[row], (uint64_t)(3 * columns + (row == peak / columns ? 7 : 0)));

    assert_ok(carma()->fftshift(s, TV_FFT_FORWARD, 1, x, y));
    cr_expect_eq(reduced(TV_REDUCE_ARGMAX, y), (peak + huge / 2) % huge);

    const tv_array tall = reshaped(x, huge / 12, 12), wide = reshaped(y, 12, huge / 12);
    assert_ok(carma()->transpose(s, &tall, &wide));
    cr_expect_eq(reduced(TV_REDUCE_ARGMAX, &wide), peak % 12 * (huge / 12) + peak / 12);
    carma()->destroy(first);
    carma()->destroy(second);
}

Test(large, sixteen_million_small_integers_sum_exactly_in_every_type)
{
    const tv_index count = (1 << 24) - 1917;
    need_memory(32 * count);
    uint16_t *values = test_keep(malloc((size_t)count * sizeof *values));
    uint64_t state = 3, total = 0;
    for (tv_index i = 0; i < count; i++)
        total += values[i] = (uint16_t)(256 * test_uniform(&state));
    const tv_array source = tv_array_dense(values, NULL, TV_UINT16, 1, &count);
    FOR_TYPES(dtype, all_types) {
        tv_carma_array *array = NULL;
        const sample sum =
            make_host_sample(tv_reduce_dtype(TV_REDUCE_SUM, dtype), SCALAR_SHAPE, DENSE);
        assert_ok(carma()->create(test_stream(), TV_CARMA_DEVICE, dtype, 1, &count, &array));
        assert_ok(carma()->copy(test_stream(), &source, carma()->view(array)));
        assert_ok(tv_reduce(test_stream(), TV_REDUCE_SUM, carma()->view(array), NULL, &sum.view));
        sum.wanted[0] = total;
        expect_sample(&sum, 0, tv_dtype_name(dtype));
        carma()->destroy(array);
    }
}

/* A GPU takes its own steps to the root in a normal. These draws meet each of the 2^23 radii
 * sixteen times on average, and a sum of their bits shows a single wrong one. */
Test(large, a_quarter_of_a_billion_normals_have_the_same_bits_everywhere)
{
    const tv_index count = 1 << 24;
    need_memory(4 * count);
    tv_carma_array *array = NULL;
    assert_ok(carma()->create(test_stream(), TV_CARMA_DEVICE, TV_FLOAT32, 1, &count, &array));
    const tv_array *normals = carma()->view(array);
    const tv_array bits = tv_array_dense(normals->data, normals->device, TV_UINT32, 1, &count);
    tv_rng rng = {.seed = 1234};
    int64_t total = 0;
    for (int32_t part = 0; part < 16; part++) {
        assert_ok(tv_rng_fill(test_stream(), &rng, TV_RANDOM_NORMAL, 1, 0, normals));
        total += reduced(TV_REDUCE_SUM, &bits);
    }
    cr_expect_eq(total, INT64_C(572032276464806767), "the sum is %" PRId64, total);
    carma()->destroy(array);
}
