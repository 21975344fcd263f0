/* A reduction is a chain of passes, each of which leaves one value for every tile of a row. */
#include "kernels/reduce_args.h"
#include "programs.h"

static const tv_program *const programs[] = {
    [TV_FLOAT32] = &tv_reduce_f32_program,   [TV_FLOAT64] = &tv_reduce_f64_program,
    [TV_COMPLEX64] = &tv_reduce_c32_program, [TV_COMPLEX128] = &tv_reduce_c64_program,
    [TV_INT32] = &tv_reduce_i32_program,     [TV_INT64] = &tv_reduce_i64_program,
    [TV_UINT16] = &tv_reduce_u16_program,    [TV_UINT32] = &tv_reduce_u32_program,
    [TV_UINT64] = &tv_reduce_u64_program,
};

static tiled_operand operand_of(tv_reduce_operand operand)
{
    return (tiled_operand){operand.data, operand.row_stride, operand.stride};
}

static tiling tile_rows(tiled_operand x, tv_index rows, tv_index length)
{
    tiling tiles = {
        .x = x, .rows = rows, .length = length, .tiles_per_row = (length - 1) / TILE_LENGTH + 1};
    for (tv_index reach = ITEM_LENGTH; reach < length && reach < TILE_LENGTH; reach *= 2)
        tiles.width_log2++;
    return tiles;
}

static tiling tile_dense_rows(const void *data, tv_index rows, tv_index length)
{
    return tile_rows((tiled_operand){data, length, 1}, rows, length);
}

static tv_extent groups_for(const tiling *tiles)
{
    const tv_index tiles_per_group = TILE_LANES >> tiles->width_log2;
    return tv_groups((tiles->rows * tiles->tiles_per_row - 1) / tiles_per_group + 1);
}

/* The passes after the first are small, so one block holds the output of all but the last. */
static tv_index values_between_passes(tv_index rows, tv_index length)
{
    tv_index count = 0;
    while (length > TILE_LENGTH) {
        length = (length - 1) / TILE_LENGTH + 1;
        count += rows * length;
    }
    return count;
}

typedef struct {
    const char *kernel;
    int32_t parts;    /* numbers that a row sums to */
    tv_dtype partial; /* their type */
} sum_plan;

static tv_status run_sum_passes(tv_stream *stream, const tv_reduce_request *request, sum_plan plan,
                                uint64_t *scratch, void *result)
{
    const tv_program *program = programs[request->dtype];
    sum_args pass = {
        .tiles = tile_rows(operand_of(request->x), request->rows, request->length),
        .y = operand_of(request->y),
        .conjugates = request->reduction == TV_REDUCE_DOT_CONJUGATE,
    };
    for (;;) {
        const tv_index left = pass.tiles.tiles_per_row;
        pass.sums = left == 1 ? result : scratch;
        TV_TRY(
            tv_launch(stream, program, plan.kernel, groups_for(&pass.tiles), &pass, sizeof pass));
        if (left == 1)
            return TV_OK;
        /* Each part goes on as a row of its own. */
        pass.tiles = tile_dense_rows(scratch, request->rows * plan.parts, left);
        scratch += pass.tiles.rows * left;
        program = programs[plan.partial];
        plan.kernel = "plain";
    }
}

static tv_status sum(tv_stream *stream, const tv_reduce_request *request, sum_plan plan,
                     void *result)
{
    const tv_index count = values_between_passes(request->rows * plan.parts, request->length);
    void *scratch = NULL;
    TV_TRY(tv_alloc(stream, count * (tv_index)sizeof(uint64_t), &scratch));
    const tv_status status = run_sum_passes(stream, request, plan, scratch, result);
    tv_free(stream, scratch);
    return status;
}

static tv_status sum_into_result(tv_stream *stream, const tv_reduce_request *request,
                                 const char *kernel)
{
    const tv_dtype dtype = tv_reduce_dtype(request->reduction, request->dtype);
    const sum_plan plan =
        dtype == TV_COMPLEX128 ? (sum_plan){kernel, 2, TV_FLOAT64} : (sum_plan){kernel, 1, dtype};
    return sum(stream, request, plan, request->result);
}

static tv_status norm(tv_stream *stream, const tv_reduce_request *request)
{
    /* The squares of every other type fit a double as they are. */
    const sum_plan plan = request->dtype == TV_FLOAT64 || request->dtype == TV_COMPLEX128
                              ? (sum_plan){"scaled_squares", NORM_PARTS, TV_FLOAT64}
                              : (sum_plan){"squares", 1, TV_FLOAT64};
    void *squares = NULL;
    TV_TRY(tv_alloc(stream, request->rows * plan.parts * (tv_index)sizeof(double), &squares));
    tv_status status = sum(stream, request, plan, squares);
    if (status == TV_OK)
        status = TV_LAUNCH(stream, &tv_reduce_f64_program, root, tv_items(request->rows),
                           .squares = squares, .norms = request->result, .parts = plan.parts);
    tv_free(stream, squares);
    return status;
}

static tv_status run_search_passes(tv_stream *stream, const tv_reduce_request *request,
                                   char *values, int64_t *indices)
{
    const tv_reduction reduction = request->reduction;
    const bool gives_value = reduction == TV_REDUCE_MIN || reduction == TV_REDUCE_MAX;
    extreme_args pass = {
        .tiles = tile_rows(operand_of(request->x), request->rows, request->length),
        .seeks_least = reduction == TV_REDUCE_MIN || reduction == TV_REDUCE_ARGMIN ||
                       reduction == TV_REDUCE_ARGMIN_ABS,
        .by_magnitude = reduction == TV_REDUCE_ARGMIN_ABS || reduction == TV_REDUCE_ARGMAX_ABS,
    };
    for (;;) {
        const tv_index left = pass.tiles.tiles_per_row;
        pass.values = values;
        pass.indices = indices;
        if (left == 1) {
            pass.values = gives_value ? request->result : NULL;
            pass.indices = gives_value ? NULL : request->result;
        }
        TV_TRY(tv_launch(stream, programs[request->dtype], "extreme", groups_for(&pass.tiles),
                         &pass, sizeof pass));
        if (left == 1)
            return TV_OK;
        pass.tiles = tile_dense_rows(values, request->rows, left);
        pass.origins = indices;
        values += request->rows * left * tv_dtype_size(request->dtype);
        indices += request->rows * left;
    }
}

static tv_status search(tv_stream *stream, const tv_reduce_request *request)
{
    const tv_index count = values_between_passes(request->rows, request->length);
    void *values = NULL;
    void *indices = NULL;
    tv_status status = tv_alloc(stream, count * tv_dtype_size(request->dtype), &values);
    if (status == TV_OK)
        status = tv_alloc(stream, count * (tv_index)sizeof(int64_t), &indices);
    if (status == TV_OK)
        status = run_search_passes(stream, request, values, indices);
    tv_free(stream, indices);
    tv_free(stream, values);
    return status;
}

static tv_status portable_reduce(tv_stream *stream, const tv_reduce_request *request)
{
    if ((size_t)request->dtype >= TV_COUNT(programs))
        return tv_fail(TV_ERR_UNSUPPORTED, "this backend predates the type %s",
                       tv_dtype_name(request->dtype));
    switch (request->reduction) {
    case TV_REDUCE_SUM:
        return sum_into_result(stream, request, "plain");
    case TV_REDUCE_SUM_SQUARES:
        return sum_into_result(stream, request, "squares");
    case TV_REDUCE_SUM_ABS:
        return sum_into_result(stream, request, "magnitudes");
    case TV_REDUCE_DOT:
    case TV_REDUCE_DOT_CONJUGATE:
        return sum_into_result(stream, request, "products");
    case TV_REDUCE_NORM:
        return norm(stream, request);
    case TV_REDUCE_MIN:
    case TV_REDUCE_MAX:
    case TV_REDUCE_ARGMIN:
    case TV_REDUCE_ARGMAX:
    case TV_REDUCE_ARGMIN_ABS:
    case TV_REDUCE_ARGMAX_ABS:
        return search(stream, request);
    }
    return tv_fail(TV_ERR_UNSUPPORTED, "this backend predates reduction %d",
                   (int)request->reduction);
}

const tv_reduce_vtable tv_portable_reduce = {
    .struct_size = sizeof(tv_reduce_vtable),
    .run = portable_reduce,
};
