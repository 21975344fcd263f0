#include "fft_shape.h"

static gpu_fft_type type_of(const tv_fft_layout *layout)
{
    const bool is_double = layout->precision == TV_FLOAT64;
    if (layout->kind == TV_FFT_R2C)
        return is_double ? GPU_FFT_D2Z : GPU_FFT_R2C;
    if (layout->kind == TV_FFT_C2R)
        return is_double ? GPU_FFT_Z2D : GPU_FFT_C2R;
    return is_double ? GPU_FFT_Z2Z : GPU_FFT_C2C;
}

static gpu_fft_side side_of(const tv_fft_layout *layout, bool is_halved)
{
    gpu_fft_side side = {.distance = 1};
    for (int32_t axis = 0; axis < layout->rank; axis++) {
        const tv_index length = layout->lengths[axis];
        side.extents[axis] = is_halved && axis == layout->rank - 1 ? length / 2 + 1 : length;
        side.distance *= side.extents[axis];
    }
    return side;
}

gpu_fft_shape gpu_fft_shape_of(const tv_fft_layout *layout)
{
    gpu_fft_shape shape = {
        .type = type_of(layout),
        .lengths = {layout->lengths[0], layout->lengths[1], layout->lengths[2]},
        .stride = 1,
        .input = side_of(layout, layout->kind == TV_FFT_C2R),
        .output = side_of(layout, layout->kind == TV_FFT_R2C),
    };
    if ((layout->flags & TV_FFT_BATCH_INNERMOST) && layout->batch > 1) {
        shape.stride = layout->batch;
        shape.input.distance = shape.output.distance = 1;
    }
    return shape;
}
