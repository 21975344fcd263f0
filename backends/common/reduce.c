/* A reduction has a stage for each run of adjacent axes, the last run first. A stage is a chain of
 * passes, each of which leaves one value for every tile of a line. */
#include "kernels/reduce_args.h"
#include "lines.h"

#include <stdlib.h>
#include <string.h>

static const tv_program *const programs[] = {EVERY_TYPE(BY_TYPE, tv_reduce)};
static const tv_program *const across_programs[] = {EVERY_TYPE(BY_TYPE, tv_across)};

typedef struct {
    tv_scope *scope;
    tv_reduction reduction;
    tv_dtype dtype;
    lines first;
    line_operand y;
    line_shape later[TV_MAX_RANK / 2]; /* the stages after the first, whose input is dense */
    int32_t later_count;
    void *result;
} job;

/* A GPU's group reads as many tiles side by side as leave enough groups to fill the device, but at
 * least 8 (a 32-byte sector of floats) if there are that many. */
static int32_t width_across(const tv_scope *scope, tv_index tiles, tv_index inner)
{
    int32_t side_log2 = log2_above(tv_index_min(inner, TILE_LANES));
    while (side_log2 > 3 && tiles >> side_log2 < 8 * (tv_index)device_of(scope)->compute_units)
        side_log2--;
    return log2_above(TILE_LANES) - side_log2;
}

static tiling tile_lines(const tv_scope *scope, lines input)
{
    const line_shape shape = input.shape;
    tiling tiles = {
        .x = input.x,
        .shape = shape,
        .tiles_per_line = tv_divide_up(shape.length, TILE_LENGTH),
        .width_log2 =
            log2_above(tv_divide_up(tv_index_min(shape.length, TILE_LENGTH), ITEM_LENGTH)),
    };
    tiles.count = shape.outer * tiles.tiles_per_line * shape.inner;
    if (shape.inner > 1 && !is_on_host(scope)) {
        const int32_t widest = width_across(scope, tiles.count, shape.inner);
        tiles.rounds_log2 = (int32_t)tv_index_clamp(tiles.width_log2 - widest, 0, MOST_ROUNDS_LOG2);
        tiles.width_log2 -= tiles.rounds_log2;
    }
    tiles.span = TILE_LANES >> tiles.width_log2;
    if (shape.inner >= FEWEST_ACROSS && is_on_host(scope))
        tiles.span = host_span(scope, tiles.count, MOST_ACROSS);
    return tiles;
}

static const tv_program *program_of(tv_dtype dtype, const char *kernel, bool is_across)
{
    if (dtype == TV_FLOAT64 && strcmp(kernel, "plain") == 0)
        return is_across ? &tv_totals_across_program : &tv_totals_program;
    return (is_across ? across_programs : programs)[dtype];
}

/* `args` starts with its tiling. */
static tv_status launch_pass(tv_scope *scope, tv_dtype dtype, const char *kernel, const void *args,
                             size_t size)
{
    const tiling *tiles = args;
    const bool is_across = tiles->shape.inner > 1 && !is_on_host(scope);
    return tv_launch(tv_scope_stream(scope), program_of(dtype, kernel, is_across), kernel,
                     tv_groups(tv_divide_up(tiles->count, tiles->span)), args, size);
}

typedef struct {
    const char *kernel;
    int32_t parts;    /* numbers that a line sums to */
    tv_dtype partial; /* their type */
} sum_plan;

static tv_status sum(const job *work, sum_plan plan, void *result)
{
    sum_args pass = {.tiles = tile_lines(work->scope, work->first),
                     .y = work->y,
                     .conjugates = work->reduction == TV_REDUCE_DOT_CONJUGATE};
    tv_dtype dtype = work->dtype;
    for (int32_t stage = 0, parts = plan.parts;; parts = 1) {
        const bool is_last = pass.tiles.tiles_per_line == 1 && stage == work->later_count;
        pass.sums = result;
        if (!is_last)
            TV_TRY(TV_DEVICE_ARRAY(work->scope, pass.tiles.count * parts, &pass.sums));
        TV_TRY(launch_pass(work->scope, dtype, plan.kernel, &pass, sizeof pass));
        if (is_last)
            return TV_OK;
        /* Each part goes on as a line of its own. */
        line_shape next = pass.tiles.shape;
        next.length = pass.tiles.tiles_per_line;
        *(next.inner > 1 ? &next.inner : &next.outer) *= parts;
        if (next.length == 1) {
            next = work->later[stage++];
            next.inner *= plan.parts;
        }
        pass.tiles = tile_lines(work->scope, dense_lines(pass.sums, next));
        dtype = plan.partial;
        plan.kernel = "plain";
    }
}

static tv_status sum_into_result(const job *work, const char *kernel)
{
    const tv_dtype dtype = tv_reduce_dtype(work->reduction, work->dtype);
    const sum_plan plan =
        dtype == TV_COMPLEX128 ? (sum_plan){kernel, 2, TV_FLOAT64} : (sum_plan){kernel, 1, dtype};
    return sum(work, plan, work->result);
}

static tv_status norm(const job *work)
{
    /* The squares of every other type fit a double as they are. */
    const sum_plan plan = work->dtype == TV_FLOAT64 || work->dtype == TV_COMPLEX128
                              ? (sum_plan){"scaled_squares", NORM_PARTS, TV_FLOAT64}
                              : (sum_plan){"squares", 1, TV_FLOAT64};
    const line_shape last =
        work->later_count ? work->later[work->later_count - 1] : work->first.shape;
    const tv_index count = last.outer * last.inner;
    double *squares = NULL;
    TV_TRY(TV_DEVICE_ARRAY(work->scope, count * plan.parts, &squares));
    TV_TRY(sum(work, plan, squares));
    return TV_LAUNCH(tv_scope_stream(work->scope), &tv_reduce_f64_program, root, tv_items(count),
                     .squares = squares, .norms = work->result, .parts = plan.parts);
}

static tv_status search(const job *work)
{
    const tv_reduction reduction = work->reduction;
    const bool gives_value = reduction == TV_REDUCE_MIN || reduction == TV_REDUCE_MAX;
    extreme_args pass = {
        .tiles = tile_lines(work->scope, work->first),
        .seeks_least = reduction == TV_REDUCE_MIN || reduction == TV_REDUCE_ARGMIN ||
                       reduction == TV_REDUCE_ARGMIN_ABS,
        .by_magnitude = reduction == TV_REDUCE_ARGMIN_ABS || reduction == TV_REDUCE_ARGMAX_ABS,
    };
    tv_index searched = work->first.shape.length;
    for (int32_t stage = 0;;) {
        const bool is_last = pass.tiles.tiles_per_line == 1 && stage == work->later_count;
        pass.values = gives_value ? work->result : NULL;
        pass.indices = gives_value ? NULL : work->result;
        if (!is_last)
            TV_TRY(tv_scope_alloc(work->scope, TV_STORAGE_DEVICE, pass.tiles.count,
                                  (size_t)tv_dtype_size(work->dtype), &pass.values));
        if (!is_last && !gives_value)
            TV_TRY(TV_DEVICE_ARRAY(work->scope, pass.tiles.count, &pass.indices));
        TV_TRY(launch_pass(work->scope, work->dtype, "extreme", &pass, sizeof pass));
        if (is_last)
            return TV_OK;
        line_shape next = pass.tiles.shape;
        next.length = pass.tiles.tiles_per_line;
        pass.origins = pass.indices;
        pass.origin_step = 0;
        if (next.length == 1) {
            next = work->later[stage++];
            pass.origin_step = searched;
            searched *= next.length;
        }
        pass.tiles = tile_lines(work->scope, dense_lines(pass.values, next));
    }
}

static tv_status run_job(job *work)
{
    /* Lines that lie closer to each other than their elements do are read side by side. */
    line_shape *shape = &work->first.shape;
    line_operand *x = &work->first.x;
    if (shape->inner == 1 && llabs(x->outer_stride) < llabs(x->stride)) {
        *shape = (line_shape){1, shape->length, shape->outer};
        x->inner_stride = x->outer_stride;
        work->y.inner_stride = work->y.outer_stride;
    }
    switch (work->reduction) {
    case TV_REDUCE_SUM:
        return sum_into_result(work, "plain");
    case TV_REDUCE_SUM_SQUARES:
        return sum_into_result(work, "squares");
    case TV_REDUCE_SUM_ABS:
        return sum_into_result(work, "magnitudes");
    case TV_REDUCE_DOT:
    case TV_REDUCE_DOT_CONJUGATE:
        return sum_into_result(work, "products");
    case TV_REDUCE_NORM:
        return norm(work);
    case TV_REDUCE_MIN:
    case TV_REDUCE_MAX:
    case TV_REDUCE_ARGMIN:
    case TV_REDUCE_ARGMAX:
    case TV_REDUCE_ARGMIN_ABS:
    case TV_REDUCE_ARGMAX_ABS:
        return search(work);
    }
    return tv_fail(TV_ERR_UNSUPPORTED, "this backend predates reduction %d", (int)work->reduction);
}

static line_operand operand_of(tv_reduce_operand operand)
{
    return (line_operand){operand.data, operand.row_stride, operand.stride, 1};
}

tv_status portable_reduce_rows(tv_stream *stream, const tv_reduce_request *request)
{
    job work = {.reduction = request->reduction,
                .dtype = request->dtype,
                .first = {{request->rows, request->length, 1}, operand_of(request->x)},
                .y = operand_of(request->y),
                .result = request->result};
    TV_TRY(begin_call(stream, work.dtype, &work.scope));
    return tv_scope_end(work.scope, run_job(&work));
}

static tv_status plan_stages(job *work, const tv_array *x, const tv_array *y, tv_axes axes)
{
    int32_t begin = 0, end = 0;
    last_run(x, axes, x->rank, &begin, &end);
    if (y) {
        TV_TRY(lines_along(work->scope, y, begin, end, &work->first));
        work->y = work->first.x;
    }
    TV_TRY(lines_along(work->scope, x, begin, end, &work->first));
    line_shape shape = work->first.shape;
    for (int32_t limit = begin; last_run(x, axes, limit, &begin, &end); limit = begin) {
        shape.length = 1;
        for (int32_t axis = begin; axis < limit; axis++) {
            *(axis < end ? &shape.length : &shape.inner) *= x->shape[axis];
            shape.outer /= x->shape[axis];
        }
        work->later[work->later_count++] = shape;
    }
    return TV_OK;
}

tv_status portable_reduce_axes(tv_stream *stream, tv_reduction reduction, const tv_array *x,
                               const tv_array *y, tv_axes axes, const tv_array *result)
{
    job work = {.reduction = reduction, .dtype = x->dtype, .result = result->data};
    TV_TRY(begin_call(stream, work.dtype, &work.scope));
    const tv_status status = plan_stages(&work, x, y, axes);
    return tv_scope_end(work.scope, status == TV_OK ? run_job(&work) : status);
}
