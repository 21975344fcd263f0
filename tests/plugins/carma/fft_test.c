#include "samples.h"

typedef struct transform_case {
    tv_fft_kind kind;
    tv_fft_direction direction;
    int32_t rank;
    shape form; /**< of four axes, and of the real side if there is one */
} transform_case;

static tv_carma_fft_cache *make_cache(tv_index max_bytes)
{
    tv_carma_fft_cache *cache = NULL;
    assert_ok(carma()->fft_cache_create(test_stream(), max_bytes, &cache));
    return cache;
}

/* exp(sign 2 pi i k . n / N) for two row-major indices into one item of each side. */
static number phase_factor(const transform_case *c, const sample *x, tv_index from, const sample *y,
                           tv_index to)
{
    long double turns = 0;
    for (int32_t axis = 3; axis >= 4 - c->rank; axis--) {
        const tv_index n = c->form.lengths[axis];
        turns += (long double)(from % x->view.shape[axis] * (to % y->view.shape[axis]) % n) / n;
        from /= x->view.shape[axis];
        to /= y->view.shape[axis];
    }
    return cexp(2 * TV_PI * I * c->direction * (double)(turns - rintl(turns)));
}

static tv_index item_size(const sample *s, int32_t rank)
{
    tv_index count = 1;
    for (int32_t axis = 4 - rank; axis < 4; axis++)
        count *= s->view.shape[axis];
    return count;
}

/* The direct sum. In C2R, the real part of each term gives NumPy's answer for any input. */
static void want_transform(const transform_case *c, const sample *x, const sample *before,
                           const sample *after, double scale, const sample *y)
{
    const tv_index inputs = item_size(x, c->rank), outputs = item_size(y, c->rank);
    for (tv_index to = 0; to < y->count; to++) {
        number sum = 0;
        for (tv_index from = 0; from < inputs; from++) {
            const number term = x->values[to / outputs * inputs + from] *
                                (before ? before->values[from] : 1) *
                                phase_factor(c, x, from, y, to % outputs);
            const bool has_twin = 2 * (from % x->view.shape[3]) % c->form.lengths[3] != 0;
            sum += c->kind == TV_FFT_C2R ? (has_twin ? 2 : 1) * creall(term) : term;
        }
        y->wanted[to] = scale * sum * (after ? after->values[to % outputs] : 1);
    }
}

/* Four times the bound on the relative L2 error serves for any one element. */
static double tolerance_of(const transform_case *c, const sample *y)
{
    long double squares = 0;
    for (tv_index i = 0; i < y->count; i++)
        squares += creall(y->wanted[i] * conjl(y->wanted[i]));
    return 4 * epsilon_of(y->view.dtype) * fmax(4, log2((double)item_size(y, c->rank))) *
           sqrt((double)squares / (double)y->count);
}

static sample make_mask(const transform_case *c, const sample *side, tv_dtype dtype)
{
    shape form = {.rank = c->rank};
    for (int32_t axis = 0; axis < c->rank; axis++)
        form.lengths[axis] = side->view.shape[4 - c->rank + axis];
    return make_sample(dtype, form, DENSE);
}

static void check_transform(tv_carma_fft_cache *cache, const transform_case *c, tv_dtype real,
                            int32_t masks)
{
    const tv_dtype pair = real == TV_FLOAT32 ? TV_COMPLEX64 : TV_COMPLEX128;
    shape half = c->form;
    if (c->kind != TV_FFT_C2C)
        half.lengths[3] = half.lengths[3] / 2 + 1;
    const sample whole = make_sample(c->kind == TV_FFT_C2C ? pair : real, c->form, DENSE);
    const sample spectrum = make_sample(pair, half, DENSE);
    const sample *x = c->kind == TV_FFT_C2R ? &spectrum : &whole,
                 *y = x == &whole ? &spectrum : &whole;
    const sample before = make_mask(c, x, masks == 3 ? real : x->view.dtype);
    const sample after = make_mask(c, y, y->view.dtype);
    const tv_carma_transform transform = {.struct_size = sizeof transform,
                                          .direction = c->direction,
                                          .rank = c->rank,
                                          .mask_before = masks & 1 ? &before.view : NULL,
                                          .mask_after = masks & 2 ? &after.view : NULL,
                                          .scale = masks ? 0.125 : 0};
    want_transform(c, x, masks & 1 ? &before : NULL, masks & 2 ? &after : NULL, masks ? 0.125 : 1,
                   y);
    assert_ok(carma()->fft(cache, &transform, &x->view, &y->view));
    expect_sample(y, tolerance_of(c, y), test_format("kind %d, masks %d", c->kind, masks));
    expect_sample(x, 0, "the input of a transform");
    expect_sample(&before, 0, "a mask");
    expect_sample(&after, 0, "a mask");
}

/* One cache serves all, so a plan taken for the wrong shape, type or kind would show. */
Test(fft, every_kind_with_and_without_masks_matches_the_direct_sum_and_keeps_its_input)
{
    const struct {
        int32_t rank;
        shape form;
    } sizes[] = {{1, SHAPE(1, 1, 1, 1)},
                 {1, SHAPE(2, 1, 2, 33)},
                 {2, SHAPE(1, 3, 31, 2)},
                 {2, SHAPE(1, 3, 2, 31)},
                 {3, SHAPE(2, 3, 5, 4)}};
    tv_carma_fft_cache *cache = make_cache(INT64_MAX);
    for (size_t i = 0; i < TV_COUNT(sizes); i++)
        for (int32_t variant = 0; variant < 4; variant++) {
            const transform_case c = {variant < 2 ? TV_FFT_C2C : variant,
                                      variant % 2 ? TV_FFT_INVERSE : TV_FFT_FORWARD, sizes[i].rank,
                                      sizes[i].form};
            for (int32_t masks = 0; masks < 5; masks++)
                check_transform(cache, &c,
                                masks == 4 || (i == 4 && masks) ? TV_FLOAT64 : TV_FLOAT32,
                                masks % 4);
        }
    carma()->fft_cache_destroy(cache);
}

Test(fft, a_scaled_round_trip_in_place_returns_a_prime_length)
{
    tv_carma_fft_cache *cache = make_cache(INT64_MAX);
    const sample x = make_sample(TV_COMPLEX64, SHAPE(3, 1009), DENSE);
    tv_carma_transform transform = {
        .struct_size = sizeof transform, .direction = TV_FFT_FORWARD, .rank = 1};
    assert_ok(carma()->fft(cache, &transform, &x.view, &x.view));
    transform.direction = TV_FFT_INVERSE;
    transform.scale = 1.0 / 1009;
    assert_ok(carma()->fft(cache, &transform, &x.view, &x.view));
    expect_sample(&x, 2 * log2(1009) * epsilon_of(TV_COMPLEX64), "a round trip");
    carma()->fft_cache_destroy(cache);
}

Test(fft, the_cache_stays_within_its_bounds_and_gives_all_back)
{
    enum {
        MOST_ROWS = 70
    };
    const sample spectra = make_sample(TV_COMPLEX64, SHAPE(MOST_ROWS, 4, 5), DENSE);
    const sample images = make_sample(TV_FLOAT32, SHAPE(MOST_ROWS, 4, 8), DENSE);
    const tv_carma_transform inverse = {
        .struct_size = sizeof inverse, .direction = TV_FFT_INVERSE, .rank = 2};
    tv_index largest = 0, plans = 0, bytes = 0;
    assert_ok(
        carma()->fft_work_size(test_device(), &inverse, &spectra.view, &images.view, &largest));
    const tv_index before = allocated_bytes(), limits[] = {INT64_MAX, 2 * largest, largest / 2};
    for (size_t k = 0; k < TV_COUNT(limits); k++) {
        tv_carma_fft_cache *cache = make_cache(limits[k]);
        for (tv_index rows = k == 0 ? 1 : MOST_ROWS - 4; rows <= MOST_ROWS; rows++) {
            tv_array x, y;
            assert_ok(carma()->slice(&spectra.view, 0, 0, rows, 1, &x));
            assert_ok(carma()->slice(&images.view, 0, 0, rows, 1, &y));
            assert_ok(carma()->fft(cache, &inverse, &x, &y));
            assert_ok(carma()->fft(cache, &inverse, &x, &y));
            carma()->fft_cache_usage(cache, &plans, &bytes);
            cr_assert(k > 0 || plans == (rows < 64 ? rows : 64));
            cr_assert(bytes <= limits[k] && allocated_bytes() - before <= bytes);
        }
        carma()->fft_cache_clear(cache);
        carma()->fft_cache_usage(cache, &plans, &bytes);
        cr_expect(plans == 0 && bytes == 0 && allocated_bytes() == before);
        carma()->fft_cache_destroy(cache);
    }
}

Test(fft, a_wrong_shape_type_or_direction_is_quoted_and_changes_nothing)
{
    tv_carma_fft_cache *cache = make_cache(INT64_MAX);
    const sample image = make_sample(TV_FLOAT32, SHAPE(4, 7), DENSE);
    const sample half = make_sample(TV_COMPLEX64, SHAPE(4, 4), DENSE);
    const sample full = make_sample(TV_COMPLEX64, SHAPE(4, 7), PITCHED);
    const tv_array *x = &image.view, *y = &half.view;
    tv_carma_transform t = {.struct_size = sizeof t, .direction = TV_FFT_FORWARD, .rank = 2};
    expect_failure(carma()->fft(cache, &t, x, x), TV_ERR_SHAPE, "float32, but must have complex64");
    expect_failure(carma()->fft(cache, &t, x, &full.view), TV_ERR_SHAPE, "must have [4, 4]");
    expect_failure(carma()->fft(cache, &t, y, x), TV_ERR_ARGUMENT, "must be inverse");
    expect_failure(carma()->fft(cache, &t, &full.view, &full.view), TV_ERR_SHAPE, "dense");
    t.mask_after = &full.view;
    expect_failure(carma()->fft(cache, &t, x, y), TV_ERR_SHAPE, "mask_after has the shape [4, 7]");
    t.rank = 4;
    expect_failure(carma()->fft(cache, &t, x, y), TV_ERR_ARGUMENT, "4 is no rank");
    expect_sample(&half, 0, "refused calls");
    expect_sample(&image, 0, "refused calls");
    carma()->fft_cache_destroy(cache);
}
