/* The host's FFT, made as demanding and as destructive as a vendor's may be. */
#include "emu.h"
#include "fft_shape.h"

#include <host_fft.h>
#include <stdlib.h>
#include <string.h>

struct vendor_fft {
    host_fft *plan;
    size_t alignment;
    size_t spoiled_bytes; /* of an out-of-place transform's input */
};

typedef struct queued_fft {
    const vendor_fft *fft;
    tv_fft_direction direction;
    void *input, *output;
} queued_fft;

static size_t input_reals(const tv_fft_layout *layout)
{
    const gpu_fft_shape shape = gpu_fft_shape_of(layout);
    const long long count =
        shape.stride > 1 ? shape.stride * shape.lengths[0] : shape.input.distance * layout->batch;
    return (size_t)(layout->kind == TV_FFT_R2C ? count : 2 * count);
}

tv_status vendor_fft_create(vendor_device *device, const tv_fft_layout *layout, vendor_fft **result,
                            size_t *work_bytes)
{
    vendor_fft *fft = calloc(1, sizeof *fft);
    if (!fft)
        return gpu_out_of_host_memory();
    const tv_status status = host_fft_create(layout, NULL, &fft->plan);
    if (status != TV_OK) {
        free(fft);
        return status;
    }
    const size_t real_size = layout->precision == TV_FLOAT64 ? sizeof(double) : sizeof(float);
    fft->alignment = 2 * real_size;
    if (layout->kind == TV_FFT_C2R || device->fft_overwrites_input)
        fft->spoiled_bytes = input_reals(layout) * real_size;
    *work_bytes = 0;
    *result = fft;
    return TV_OK;
}

void vendor_fft_destroy(vendor_device *device, vendor_fft *fft)
{
    (void)device;
    host_fft_destroy(fft->plan);
    free(fft);
}

static const char *run_fft(void *payload)
{
    const queued_fft *queued = payload;
    host_fft_execute(queued->fft->plan, queued->direction, queued->input, queued->output);
    if (queued->input != queued->output)
        memset(queued->input, GPU_NAN_BYTE, queued->fft->spoiled_bytes);
    return NULL;
}

tv_status vendor_queue_fft(vendor_device *device, void *stream, vendor_fft *fft,
                           tv_fft_direction direction, void *input, void *output, void *work)
{
    (void)device;
    (void)work;
    if (((uintptr_t)input | (uintptr_t)output) % fft->alignment != 0)
        return tv_fail(TV_ERR_DEVICE, "a transform's array is not aligned to a complex number");
    const queued_fft queued = {fft, direction, input, output};
    return emu_queue(stream, run_fft, &queued, sizeof queued, NULL, 0);
}
