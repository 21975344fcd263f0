/* The final inverse transform on a CPU, where a kernel can divide, transform and crop in its cache.
 */
#include "insert/kernels/host_transform.h"
#include "insert/finish.h"
#include "insert/kernels/tiles.h"
#include "insert/programs.h"

#include <math.h>

tv_status host_block_fft(tv_scope *scope, int32_t length, const tv_block_fft **fft)
{
    int32_t *lanes;
    TV_TRY(TV_HOST_ARRAY(scope, 1, &lanes));
    TV_TRY(TV_LAUNCH(tv_scope_stream(scope), &recon_make_tiles_program, count_lanes, tv_groups(1),
                     .lanes = lanes));
    TV_TRY(tv_stream_sync(tv_scope_stream(scope)));
    return tv_scope_block_fft(scope, length, *lanes, fft);
}

tv_index most_block_bytes(tv_index length, tv_index lanes)
{
    return 2 * length * lanes * (tv_index)sizeof(tv_c32) + 4096;
}

static int32_t strip_count(const plan_settings *settings, int32_t radius2, int32_t lanes)
{
    return span_within_sphere(radius2, settings->padded_box).high / lanes + 1;
}

static tv_index worker_bytes(tv_index box, tv_index strips, tv_index lanes, tv_index block_bytes)
{
    const tv_index plane_and_rows = strips * lanes + 1 + lanes;
    const tv_index bytes = tv_round_up(box, lanes) * plane_and_rows * (tv_index)sizeof(tv_c32);
    return tv_index_max(strips * block_pitch(block_bytes),
                        block_bytes + tv_round_up(bytes, TV_ALIGNMENT));
}

/* Returns the slots in a row of the half-done transform. `spans` may be null. */
static tv_index list_spans(const plan_settings *settings, int32_t radius2, int32_t lanes,
                           column_span *spans)
{
    tv_index slots = 0;
    for (int32_t i = 0; i < strip_count(settings, radius2, lanes); i++) {
        const column_span span =
            span_within_sphere(radius2 - i * lanes * i * lanes, settings->padded_box);
        if (spans)
            spans[i] = (column_span){span.low, span.high, slots};
        slots += span.high + 1 - span.low;
    }
    return slots;
}

static tv_index half_done_bytes(const plan_settings *settings)
{
    const int32_t radius2 = settings->grid.radius * settings->grid.radius;
    return settings->given.box * list_spans(settings, radius2, MOST_LANES, NULL) * MOST_LANES *
           (tv_index)sizeof(tv_c32);
}

tv_index host_transform_scratch_bytes(const plan_settings *settings)
{
    const int32_t radius2 = settings->grid.radius * settings->grid.radius;
    tv_index most = 0;
    for (int32_t lanes = 4; lanes <= MOST_LANES; lanes *= 2)
        most = tv_index_max(most,
                            worker_bytes(settings->given.box, strip_count(settings, radius2, lanes),
                                         lanes, most_block_bytes(settings->padded_box, lanes)));
    return half_done_bytes(settings) + settings->compute_units * most;
}

static tv_status tabulate(tv_scope *scope, const plan_settings *settings, host_transform_job *job)
{
    const int32_t lanes = job->fft->lanes, padded = settings->padded_box;
    column_span *spans;
    int32_t *slots;
    float *highest_floor;
    TV_TRY(TV_HOST_ARRAY(scope, job->strips + 1, &spans));
    TV_TRY(TV_HOST_ARRAY(scope, tv_round_up(job->box, lanes), &slots));
    TV_TRY(TV_HOST_ARRAY(scope, (job->radius2 >> FLOOR_STEP_BITS) + 1, &highest_floor));
    spans[job->strips].first = list_spans(settings, job->radius2, lanes, spans);
    for (int32_t i = 0; i < job->box; i++) /* the inverse is the forward transform at -r */
        slots[i] = job->fft->slots[(job->box / 2 - i + padded) % padded];
    float highest = 0;
    for (int32_t radius2 = job->radius2; radius2 >= 0; radius2--)
        highest_floor[radius2 >> FLOOR_STEP_BITS] = highest =
            fmaxf(highest, job->by.floor[radius2]);
    job->spans = spans;
    job->slots = slots;
    job->highest_floor = highest_floor;
    return TV_OK;
}

tv_status host_transform(tv_scope *scope, const plan_settings *settings, grid_pair grids,
                         division by, void *scratch, float *map)
{
    tv_stream *const stream = tv_scope_stream(scope);
    host_transform_job job = {
        .grids = grids,
        .by = by,
        .radius2 = settings->grid.radius * settings->grid.radius - (by.factors ? 1 : 0),
        .scale = (float)(1 / (pow(settings->padding, 3) * (double)settings->given.box)),
        .box = (int32_t)settings->given.box,
        .half_done = scratch,
        .scratch = (char *)scratch + half_done_bytes(settings),
    };
    job.map = map;
    TV_TRY(host_block_fft(scope, settings->padded_box, &job.fft)); /* and waits for the floors */
    job.strips = strip_count(settings, job.radius2, job.fft->lanes);
    job.scratch_bytes = worker_bytes(job.box, job.strips, job.fft->lanes, job.fft->block_bytes);
    TV_TRY(tabulate(scope, settings, &job));
    TV_TRY(tv_launch(stream, &recon_host_transform_program, "divide_along_y",
                     tv_groups(job.spans[0].high + 1 - job.spans[0].low), &job, sizeof job));
    return tv_launch(stream, &recon_host_transform_program, "invert_along_z_and_x",
                     tv_groups(job.box), &job, sizeof job);
}
