#include "trace.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
    tv_index bytes;
    tv_index element_bytes;
} fft_side;

struct tv_fft {
    tv_stream *stream;
    tv_fft_layout layout;
    fft_side input, output;
    void *plan; /**< the backend's; an empty batch has none */
};

static tv_status check_kind(const tv_fft_layout *layout)
{
    if (layout->kind < TV_FFT_C2C || layout->kind > TV_FFT_C2R)
        return tv_fail(TV_ERR_ARGUMENT, "%d is no kind of FFT", (int)layout->kind);
    if (layout->precision != TV_FLOAT32 && layout->precision != TV_FLOAT64)
        return tv_fail(TV_ERR_ARGUMENT, "an FFT's precision is float32 or float64, not %s",
                       tv_dtype_name(layout->precision));
    if (layout->rank < 1 || layout->rank > 3)
        return tv_fail(TV_ERR_ARGUMENT, "an FFT's rank is 1, 2 or 3, not %d", layout->rank);
    if (layout->flags & ~(uint32_t)(TV_FFT_MAY_DESTROY_INPUT | TV_FFT_BATCH_INNERMOST))
        return tv_fail(TV_ERR_ARGUMENT, "unknown FFT flags in %#x", layout->flags);
    if (layout->flags & TV_FFT_BATCH_INNERMOST && (layout->kind != TV_FFT_C2C || layout->rank != 1))
        return tv_fail(TV_ERR_ARGUMENT, "only a C2C FFT of rank 1 may have its batch innermost");
    return TV_OK;
}

static tv_status check_lengths(const tv_fft_layout *layout)
{
    if (layout->batch < 0)
        return tv_fail(TV_ERR_ARGUMENT, "an FFT's batch is negative: %" PRId64, layout->batch);
    tv_index bytes = sizeof(tv_c64);
    bool overflows = __builtin_mul_overflow(bytes, layout->batch ? layout->batch : 1, &bytes);
    for (int32_t axis = 0; axis < layout->rank; axis++) {
        if (layout->lengths[axis] < 1)
            return tv_fail(TV_ERR_ARGUMENT, "an FFT's length must be at least 1, not %" PRId64,
                           layout->lengths[axis]);
        overflows |= __builtin_mul_overflow(bytes, layout->lengths[axis], &bytes);
    }
    return overflows ? tv_fail(TV_ERR_ARGUMENT, "the FFT's size overflows 64 bits") : TV_OK;
}

static tv_status adopt_layout(tv_fft_layout *ours, const tv_fft_layout *layout)
{
    REQUIRE(layout);
    if (layout->struct_size < sizeof(size_t))
        return tv_fail(TV_ERR_ARGUMENT, "the FFT layout's struct_size is not set");
    *ours = (tv_fft_layout){.struct_size = sizeof *ours};
    tv_struct_copy(ours, layout);
    TV_TRY(check_kind(ours));
    return check_lengths(ours);
}

static fft_side side_of(const tv_fft_layout *layout, bool real)
{
    const tv_index element_bytes = tv_dtype_size(layout->precision) * (real ? 1 : 2);
    const tv_index last = layout->lengths[layout->rank - 1];
    tv_index count = layout->batch * (real || layout->kind == TV_FFT_C2C ? last : last / 2 + 1);
    for (int32_t axis = 0; axis < layout->rank - 1; axis++)
        count *= layout->lengths[axis];
    return (fft_side){count * element_bytes, element_bytes};
}

static tv_status fft_init(tv_fft *fft, tv_stream *stream, const tv_fft_layout *layout)
{
    TV_TRY(adopt_layout(&fft->layout, layout));
    fft->input = side_of(&fft->layout, fft->layout.kind == TV_FFT_R2C);
    fft->output = side_of(&fft->layout, fft->layout.kind == TV_FFT_C2R);
    if (fft->layout.batch > 0)
        TV_TRY(DISPATCH_LIVE(stream, fft, create, stream, &fft->layout, &fft->plan));
    fft->stream = tv_stream_retain(stream);
    return TV_OK;
}

tv_status tv_fft_create(tv_stream *stream, const tv_fft_layout *layout, tv_fft **fft)
{
    REQUIRE(fft);
    *fft = NULL;
    REQUIRE(stream);
    tv_fft *made = calloc(1, sizeof *made);
    if (!made)
        return fail_memory();
    const tv_status status = fft_init(made, stream, layout);
    if (status == TV_OK)
        *fft = made;
    else
        free(made);
    return status;
}

void tv_fft_destroy(tv_fft *fft)
{
    if (!fft)
        return;
    const tv_fft_vtable *table = fft->stream->device->backend->fft;
    char *message = error_take();
    if (fft->layout.batch > 0 && table->destroy)
        table->destroy(fft->stream, fft->plan);
    error_restore(message);
    stream_release(fft->stream);
    free(fft);
}

static tv_status check_direction(tv_fft_kind kind, tv_fft_direction direction)
{
    if (direction != TV_FFT_FORWARD && direction != TV_FFT_INVERSE)
        return tv_fail(TV_ERR_ARGUMENT, "%d is no direction of an FFT", (int)direction);
    if (kind == TV_FFT_R2C && direction != TV_FFT_FORWARD)
        return tv_fail(TV_ERR_ARGUMENT, "an R2C FFT runs in the forward direction only");
    if (kind == TV_FFT_C2R && direction != TV_FFT_INVERSE)
        return tv_fail(TV_ERR_ARGUMENT, "a C2R FFT runs in the inverse direction only");
    return TV_OK;
}

static tv_status check_aligned(const void *data, fft_side side, const char *name)
{
    if ((uintptr_t)data % (uintptr_t)side.element_bytes != 0)
        return tv_fail(TV_ERR_ARGUMENT, "the FFT's %s is not aligned to %" PRId64 " bytes", name,
                       side.element_bytes);
    return TV_OK;
}

tv_status tv_fft_execute(tv_fft *fft, tv_fft_direction direction, const void *input, void *output)
{
    REQUIRE(fft);
    TV_TRY(check_direction(fft->layout.kind, direction));
    if (fft->layout.batch == 0)
        return TV_OK;
    REQUIRE(input);
    REQUIRE(output);
    TV_TRY(check_aligned(input, fft->input, "input"));
    TV_TRY(check_aligned(output, fft->output, "output"));
    const bool in_place = input == output && fft->layout.kind == TV_FFT_C2C;
    if (!in_place && ranges_overlap(input, fft->input.bytes, output, fft->output.bytes))
        return tv_fail(TV_ERR_ARGUMENT,
                       "the FFT's input and output overlap; only C2C may run in place");
    static const char *const kinds[] = {
        [TV_FFT_C2C] = "C2C", [TV_FFT_R2C] = "R2C", [TV_FFT_C2R] = "C2R"};
    static const char *const ranks[] = {[1] = "1-D", "2-D", "3-D"};
    return TRACED(fft->stream,
                  DISPATCH(fft->stream->device->backend, fft, execute, fft->stream, fft->plan,
                           direction, input, output),
                  "fft", kinds[fft->layout.kind], ranks[fft->layout.rank], fft->input.bytes);
}

tv_status tv_fft_work_size(tv_device *device, const tv_fft_layout *layout, tv_index *bytes)
{
    REQUIRE(device);
    REQUIRE(bytes);
    *bytes = 0;
    tv_fft_layout ours = {0};
    TV_TRY(adopt_layout(&ours, layout));
    if (ours.batch == 0)
        return TV_OK;
    return DISPATCH(device->backend, fft, work_size, device, &ours, bytes);
}
