#include "kernels/random_args.h"
#include "programs.h"

static tv_status fill_poisson(tv_stream *stream, const tv_rng_request *request, random_fill fill)
{
    static const count_type types[] = {
        [TV_FLOAT32] = COUNT_F32, [TV_FLOAT64] = COUNT_F64, [TV_INT32] = COUNT_I32,
        [TV_UINT32] = COUNT_U32,  [TV_UINT16] = COUNT_U16,
    };
    int32_t *fault = NULL;
    TV_TRY(tv_stream_fault_flag(stream, "a Poisson mean is negative or not finite", &fault));
    return TV_LAUNCH(stream, &tv_poisson_program, poisson, tv_items(request->count), .fill = fill,
                     .fault = fault, .type = types[request->dtype]);
}

static tv_status fill_blocks(tv_stream *stream, const tv_rng_request *request, random_fill fill,
                             draw_kind kind)
{
    /* Raw words travel as the bits of floats. */
    const tv_program *program =
        request->dtype == TV_FLOAT64 ? &tv_random_f64_program : &tv_random_f32_program;
    const tv_index per_block = RANDOM_BLOCK_BYTES / tv_dtype_size(request->dtype);
    const tv_index blocks = request->count / per_block;
    const int32_t rest = (int32_t)(request->count % per_block);
    TV_TRY(TV_LAUNCH(stream, program, whole_blocks, tv_items(blocks), .fill = fill, .kind = kind));
    if (rest == 0)
        return TV_OK;
    fill.y = (char *)fill.y + blocks * RANDOM_BLOCK_BYTES;
    fill.block += (uint64_t)blocks;
    return TV_LAUNCH(stream, program, part_block, tv_items(1), .fill = fill, .kind = kind,
                     .count = rest);
}

static tv_status portable_fill(tv_stream *stream, const tv_rng_request *request)
{
    random_fill fill = {
        .y = request->y,
        .alpha = request->alpha,
        .beta = request->beta,
        .block = request->position.block,
        .sequence = request->position.sequence,
    };
    for (uint32_t round = 0; round < PHILOX_ROUNDS; round++) {
        fill.keys[round][0] = (uint32_t)request->position.seed + round * 0x9E3779B9U;
        fill.keys[round][1] = (uint32_t)(request->position.seed >> 32) + round * 0xBB67AE85U;
    }
    switch (request->distribution) {
    case TV_RANDOM_BITS:
        return fill_blocks(stream, request, fill, DRAW_BITS);
    case TV_RANDOM_UNIFORM:
        return fill_blocks(stream, request, fill, DRAW_UNIFORM);
    case TV_RANDOM_NORMAL:
        return fill_blocks(stream, request, fill, DRAW_NORMAL);
    case TV_RANDOM_POISSON:
        return fill_poisson(stream, request, fill);
    }
    return tv_fail(TV_ERR_UNSUPPORTED, "this backend predates distribution %d",
                   (int)request->distribution);
}

const tv_rng_vtable tv_portable_rng = {
    .struct_size = sizeof(tv_rng_vtable),
    .fill = portable_fill,
};
