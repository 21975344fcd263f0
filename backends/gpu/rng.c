/* The RNG vtable: the portable generator, or the vendor's under the same contract. */
#include "kernels/draw_args.h"
#include "state.h"

#include <float.h>
#include <math.h>
#include <trivet/portable.h>

enum {
    WORDS_PER_BLOCK = 4,
    OFFSET_BLOCK_BITS = 58, /* of a block's number; the rest would overflow a vendor's offset */
};

extern const tv_program gpu_draw_program;

/* A vendor's host interface has no sequences, so each gets a seed of its own. */
static void set_position(const tv_rng *position, vendor_draw *draw)
{
    const uint64_t golden_ratio = UINT64_C(0x9e3779b97f4a7c15);
    const uint64_t sequence = (position->block >> OFFSET_BLOCK_BITS) << 32 | position->sequence;
    draw->seed = position->seed + golden_ratio * sequence;
    draw->offset = position->block % (UINT64_C(1) << OFFSET_BLOCK_BITS) * WORDS_PER_BLOCK;
}

static tv_status deliver(tv_stream *stream, const tv_rng_request *request, const vendor_draw *draw)
{
    if (request->distribution == TV_RANDOM_BITS)
        return tv_copy(stream, TV_DEVICE_TO_DEVICE, request->y, draw->values,
                       request->count * (tv_index)sizeof(uint32_t));

    /* Vendors' uniform draws include 1, and ours do not. */
    const double below_one = 1 - (draw->is_double ? DBL_EPSILON : FLT_EPSILON) / 2;
    const blend_args args = {
        .y = request->y,
        .draws = draw->values,
        .alpha = request->alpha,
        .beta = request->beta,
        .ceiling = request->distribution == TV_RANDOM_UNIFORM ? below_one : INFINITY,
    };
    return tv_launch(stream, &gpu_draw_program, draw->is_double ? "blend_double" : "blend_float",
                     tv_items(request->count), &args, sizeof args);
}

static tv_status fill_by_vendor(tv_stream *stream, const tv_rng_request *request)
{
    gpu_stream *state = gpu_stream_of(stream);
    vendor_device *vendor = state->device->vendor;
    if (!state->rng)
        TV_TRY(vendor_rng_create(vendor, state->handle, &state->rng));

    vendor_draw draw = {
        .distribution = request->distribution,
        .is_double = request->dtype == TV_FLOAT64,
        .count = ((size_t)request->count + WORDS_PER_BLOCK - 1) / WORDS_PER_BLOCK * WORDS_PER_BLOCK,
    };
    set_position(&request->position, &draw);
    const size_t bytes = draw.count * (draw.is_double ? sizeof(double) : sizeof(float));
    TV_TRY(tv_alloc(stream, (tv_index)bytes, &draw.values));
    tv_status status = vendor_queue_draw(vendor, state->rng, &draw);
    if (status == TV_OK)
        status = deliver(stream, request, &draw);
    tv_free(stream, draw.values);
    return status;
}

static tv_status fill(tv_stream *stream, const tv_rng_request *request)
{
    /* No vendor's host interface draws Poisson numbers with a mean for each element. */
    if (gpu_stream_of(stream)->device->rng == GPU_RNG_PORTABLE ||
        request->distribution == TV_RANDOM_POISSON)
        return tv_portable_rng.fill(stream, request);
    return fill_by_vendor(stream, request);
}

const tv_rng_vtable gpu_rng_table = {
    .struct_size = sizeof(tv_rng_vtable),
    .fill = fill,
};
