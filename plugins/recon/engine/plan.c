#include "engine/plan.h"

#include <inttypes.h>
#include <stdlib.h>

#include "engine/buffers.h"
#include "engine/slices.h"
#include "engine/to_map.h"

#define GIGABYTE 1e9

static tv_index workspace_bytes(const plan_settings *settings)
{
    const tv_index spare_grid =
        settings_symmetrises_grids(settings) ? grid_bytes(settings->grid) : 0;
    return larger(larger(pending_sample_bytes(settings), spare_grid),
                  to_map_scratch_bytes(settings));
}

static tv_recon_memory memory_for(const plan_settings *settings, tv_index image_box)
{
    const tv_index box = settings->given.box;
    const tv_index grids = settings->given.sum_count * grid_bytes(settings->grid);
    const tv_index inserting = intake_bytes(settings, image_box) +
                               side_bands_bytes(settings, image_box) + pending_bytes(settings);
    const tv_index finishing = (settings->on_gpu ? box * box * box * (tv_index)sizeof(float) : 0) +
                               (settings->given.sum_count > 2 ? grid_bytes(settings->grid) : 0) +
                               weighting_bytes(settings);
    return (tv_recon_memory){
        .struct_size = sizeof(tv_recon_memory),
        .device_bytes = grids + workspace_bytes(settings) + larger(inserting, finishing),
        .grid_bytes = grids,
    };
}

tv_status plan_estimate(tv_device *device, const tv_recon_options *options, tv_index image_box,
                        tv_recon_memory *memory)
{
    if (!memory)
        return tv_fail(TV_ERR_ARGUMENT, "the estimate has nowhere to go");
    if (image_box < 2 || image_box > TV_RECON_MAX_BOX)
        return tv_fail(TV_ERR_ARGUMENT, "the image box is %" PRId64 "; it must be 2 to %d",
                       image_box, TV_RECON_MAX_BOX);
    plan_settings settings;
    const tv_status status = settings_init(device, options, &settings);
    if (status == TV_OK) {
        const tv_recon_memory needed = memory_for(&settings, image_box);
        tv_struct_copy(memory, &needed);
    }
    settings_release(&settings);
    return status;
}

static tv_status check_room(tv_device *device, const plan_settings *settings)
{
    tv_memory_usage usage = {.struct_size = sizeof usage};
    TV_TRY(tv_memory_query(device, &usage));
    const tv_recon_memory needed = memory_for(settings, settings->given.box);
    if (needed.device_bytes <= usage.free_bytes)
        return TV_OK;
    return tv_fail(TV_ERR_MEMORY,
                   "box %" PRId64 " at padding %g needs %.3g GB of memory, but %s has %.3g GB free",
                   settings->given.box, settings->given.padding,
                   (double)needed.device_bytes / GIGABYTE, tv_device_get_info(device)->name,
                   (double)usage.free_bytes / GIGABYTE);
}

static tv_status plan_init(tv_recon_plan *plan, const tv_recon_options *options)
{
    tv_device *const device = tv_stream_device(plan->stream);
    TV_TRY(settings_init(device, options, &plan->settings));
    TV_TRY(check_room(device, &plan->settings));

    const tv_index bytes = plan->settings.given.sum_count * grid_bytes(plan->settings.grid);
    TV_TRY(device_array(plan->stream, bytes, 1, &plan->grids));
    /* Written, not left as lazy zeros: a page that is first read and then written faults twice. */
    TV_TRY(tv_set_bytes(plan->stream, plan->grids, 0, bytes));
    TV_TRY(tv_alloc_zeroed(plan->stream,
                           plan->settings.given.sum_count * (tv_index)sizeof(origin_sum),
                           (void **)&plan->origins));
    TV_TRY(stored_form_init(plan->settings.grid, &plan->stored));
    TV_TRY(tv_alloc(plan->stream, workspace_bytes(&plan->settings), &plan->workspace));
    return pending_init(plan);
}

tv_status plan_create(tv_stream *stream, const tv_recon_options *options, tv_recon_plan **plan)
{
    if (!stream || !plan)
        return tv_fail(TV_ERR_ARGUMENT, "a plan needs a stream and a place to be stored");
    TV_TRY(host_array(1, sizeof **plan, plan));
    (*plan)->stream = tv_stream_retain(stream);
    (*plan)->bad_image = -1;
    const tv_status status = plan_init(*plan, options);
    if (status != TV_OK) {
        plan_destroy(*plan);
        *plan = NULL;
    }
    return status;
}

void plan_destroy(tv_recon_plan *plan)
{
    if (!plan)
        return;
    intake_release(plan->stream, &plan->intake);
    side_bands_release(plan->stream, &plan->side_bands);
    pending_release(plan->stream, &plan->pending);
    stored_form_release(tv_stream_device(plan->stream), &plan->stored);
    shell_weights_release(&plan->shells);
    for (int32_t i = 0; i < plan->optics_count; i++)
        optics_group_release(plan->stream, &plan->optics[i]);
    free(plan->optics);
    tv_free(plan->stream, plan->workspace);
    tv_free(plan->stream, plan->origins);
    tv_free(plan->stream, plan->grids);
    settings_release(&plan->settings);
    tv_stream_destroy(plan->stream);
    free(plan);
}

tv_status plan_check(const tv_recon_plan *plan)
{
    if (!plan)
        return tv_fail(TV_ERR_ARGUMENT, "the plan is null");
    if (plan->spoilt)
        return tv_fail(plan->bad_image >= 0 ? TV_ERR_DATA : TV_ERR_ARGUMENT,
                       "an earlier failure spoilt this plan: destroy it");
    return TV_OK;
}

tv_status plan_note(tv_recon_plan *plan, tv_status status)
{
    plan->spoilt |= status != TV_OK;
    return status;
}

static tv_status make_room_for_optics(tv_recon_plan *plan)
{
    if (plan->optics_count < plan->optics_capacity)
        return TV_OK;
    const tv_index capacity = 2 * (tv_index)plan->optics_capacity + 4;
    optics_group *const grown =
        capacity <= INT32_MAX ? realloc(plan->optics, (size_t)capacity * sizeof *grown) : NULL;
    if (!grown)
        return tv_fail(TV_ERR_MEMORY, "no memory for %" PRId64 " optics groups", capacity);
    plan->optics = grown;
    plan->optics_capacity = (int32_t)capacity;
    return TV_OK;
}

tv_status plan_add_optics(tv_recon_plan *plan, const tv_recon_optics *optics, int32_t *index)
{
    TV_TRY(plan_check(plan));
    TV_TRY(make_room_for_optics(plan));
    optics_group *const group = &plan->optics[plan->optics_count];
    tv_status status = optics_group_init(plan->stream, optics, group);
    if (status == TV_OK)
        status = slices_check_optics(&plan->settings, group);
    if (status != TV_OK) {
        optics_group_release(plan->stream, group);
        return status;
    }
    if (index)
        *index = plan->optics_count;
    plan->optics_count++;
    return TV_OK;
}

tv_status plan_flush(tv_recon_plan *plan)
{
    TV_TRY(plan_check(plan));
    TV_TRY(plan_note(plan, pending_insert(plan)));
    return plan_note(plan, tv_stream_sync(plan->stream));
}

tv_index plan_bad_image(const tv_recon_plan *plan)
{
    return plan ? plan->bad_image : -1;
}
