/* Fourier transforms by the defining sum along each axis: slow, but right for every layout. */
#include "simple.h"

#include <complex.h>
#include <math.h>
#include <stdlib.h>

/* Wider than double, so that a sum of many terms is as accurate as a fast transform. */
typedef long double complex number;

static tv_index count_of(const tv_fft_layout *layout)
{
    tv_index count = layout->batch;
    for (int32_t axis = 0; axis < layout->rank; axis++)
        count *= layout->lengths[axis];
    return count;
}

/* Two full complex arrays, between which the axes are transformed in turn. */
static tv_status work_size(tv_device *device, const tv_fft_layout *layout, tv_index *bytes)
{
    (void)device;
    if (count_of(layout) > INT32_MAX)
        return tv_fail(TV_ERR_UNSUPPORTED, "the simple backend transforms under 2^31 elements");
    *bytes = 2 * count_of(layout) * (tv_index)sizeof(number);
    return TV_OK;
}

typedef struct {
    tv_fft_layout layout;
    void *work;
} dft_plan;

static void destroy(tv_stream *stream, void *state)
{
    tv_free(stream, ((dft_plan *)state)->work);
    free(state);
}

static tv_status create(tv_stream *stream, const tv_fft_layout *layout, void **state)
{
    tv_index bytes = 0;
    TV_TRY(work_size(tv_stream_device(stream), layout, &bytes));
    TV_TRY(simple_new(sizeof(dft_plan), state));
    dft_plan *plan = *state;
    plan->layout = *layout;
    const tv_status status = tv_alloc(stream, bytes, &plan->work);
    if (status != TV_OK)
        free(plan);
    return status;
}

static void transform_axis(const number *from, number *to, tv_index count, tv_index length,
                           tv_index stride, tv_fft_direction sign)
{
    for (tv_index k = 0; k < length; k++) {
        const number step = cexpl(I * (sign * 2 * acosl(-1) * k / length));
        for (tv_index line = 0; line < count / length; line++) {
            const tv_index first = line / stride * stride * length + line % stride;
            number sum = 0;
            for (tv_index n = length - 1; n >= 0; n--)
                sum = sum * step + from[first + n * stride];
            to[first + k * stride] = sum;
        }
    }
}

static long double get(const tv_fft_layout *layout, const void *data, tv_index i)
{
    return layout->precision == TV_FLOAT32 ? ((const float *)data)[i] : ((const double *)data)[i];
}

static void put(const tv_fft_layout *layout, void *data, tv_index i, long double value)
{
    if (layout->precision == TV_FLOAT32)
        ((float *)data)[i] = (float)value;
    else
        ((double *)data)[i] = (double)value;
}

/* Where element i of the full array lies in the complex one of the caller; -1 if it is not kept. */
static tv_index complex_index(const tv_fft_layout *layout, tv_index i)
{
    const tv_index width = layout->lengths[layout->rank - 1];
    if (layout->kind == TV_FFT_C2C)
        return i;
    return i % width <= width / 2 ? i / width * (width / 2 + 1) + i % width : -1;
}

static number read_element(const tv_fft_layout *layout, const void *input, tv_index i)
{
    if (layout->kind == TV_FFT_R2C)
        return get(layout, input, i);
    const tv_index at = complex_index(layout, i);
    if (at < 0)
        return 0;
    /* C2R keeps the real part, in which a column that also stands for its mirror counts twice. */
    const tv_index width = layout->lengths[layout->rank - 1];
    const int weight = layout->kind == TV_FFT_C2R && 2 * (i % width) % width != 0 ? 2 : 1;
    return weight * (get(layout, input, 2 * at) + I * get(layout, input, 2 * at + 1));
}

static void write_element(const tv_fft_layout *layout, void *output, tv_index i, number value)
{
    const tv_index at = complex_index(layout, i);
    if (layout->kind == TV_FFT_C2R) {
        put(layout, output, i, creall(value));
    } else if (at >= 0) {
        put(layout, output, 2 * at, creall(value));
        put(layout, output, 2 * at + 1, cimagl(value));
    }
}

static tv_status execute(tv_stream *stream, void *state, tv_fft_direction direction,
                         const void *input, void *output)
{
    (void)stream;
    const dft_plan *plan = state;
    const tv_fft_layout *layout = &plan->layout;
    const tv_index count = count_of(layout);
    number *data = plan->work;
    number *spare = data + count;
    for (tv_index i = 0; i < count; i++)
        data[i] = read_element(layout, input, i);

    tv_index stride = layout->flags & TV_FFT_BATCH_INNERMOST ? layout->batch : 1;
    for (int32_t axis = layout->rank - 1; axis >= 0; axis--) {
        number *transformed = spare;
        transform_axis(data, transformed, count, layout->lengths[axis], stride, direction);
        spare = data;
        data = transformed;
        stride *= layout->lengths[axis];
    }

    for (tv_index i = 0; i < count; i++)
        write_element(layout, output, i, data[i]);
    return TV_OK;
}

const tv_fft_vtable simple_fft = {
    .struct_size = sizeof(tv_fft_vtable),
    .create = create,
    .destroy = destroy,
    .execute = execute,
    .work_size = work_size,
};
