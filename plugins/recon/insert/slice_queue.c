#include "insert/slice_queue.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>
#include <trivet/expect.h>

#include "insert/plan.h"
#include "insert/programs.h"

#define PARCEL_BYTES_PER_SLICE                                                                     \
    ((tv_index)(sizeof(spectrum_slice) + sizeof(slice) + sizeof(slice_plane)))

tv_index slice_queue_sample_size(const plan_settings *settings)
{
    return settings->on_gpu ? GPU_SAMPLE_BYTES : HOST_SAMPLE_BYTES;
}

static int32_t brick_kinds(const plan_settings *settings)
{
    return !settings->on_gpu ? 0 : settings->blobs ? AXES : 1;
}

static tv_index scratch_bytes(const plan_settings *settings)
{
    return settings->on_gpu ? MAX_BANDS * (tv_index)sizeof(band_bound)
                            : settings->compute_units * blobs_scratch_bytes(settings->blob);
}

tv_index slice_queue_bytes(const plan_settings *settings)
{
    tv_index bytes =
        scratch_bytes(settings) + (brick_kinds(settings) == AXES ? BLOB_GATHER_BYTES : 0) +
        settings->given.sum_count * (tv_index)sizeof(origin_sum) + (tv_index)sizeof(uint64_t) +
        settings->shares.slice_count *
            (2 * PARCEL_BYTES_PER_SLICE + (tv_index)sizeof(image_optics));
    for (int32_t axis = 0; axis < brick_kinds(settings); axis++)
        bytes += bricks_bytes(settings, axis);
    return bytes;
}

/* A GPU starts to compile, side by side, what every plan launches. */
static void expect_programs(const tv_recon_plan *plan)
{
    tv_device *const device = tv_stream_device(plan->stream);
    const tv_program *const inserting =
        plan->settings.blobs ? &recon_insert_blobs_program : fixed_point_program(plan);
    tv_device_expect(device, (const tv_program *const[]){
                                 inserting, &recon_prepare_program, &recon_weights_program,
                                 &recon_transform_program, &recon_mask_program, NULL});
    if (plan->settings.blobs)
        tv_device_expect(device, (const tv_program *const[]){&recon_prepare_blobs_program, NULL});
    tv_device_expect_builtin(
        device, (const char *const[]){"tv_totals", "tv_totals_across", "gpu_fft", NULL});
}

tv_status slice_queue_init(tv_recon_plan *plan)
{
    const plan_settings *const settings = &plan->settings;
    slice_queue *const queue = &plan->queue;
    tv_scope *const scope = plan->scope;
    expect_programs(plan);
    queue->sample_capacity = settings->shares.sample_bytes / slice_queue_sample_size(settings);
    queue->capacity = settings->shares.slice_count;

    TV_TRY(TV_HOST_ARRAY(scope, queue->capacity, &queue->arrived));
    TV_TRY(TV_HOST_ARRAY(scope, queue->capacity, &queue->keys));
    TV_TRY(TV_HOST_ARRAY(scope, AXES * settings->given.sum_count + 2, &queue->key_starts));
    for (size_t i = 0; i < TV_COUNT(queue->parcel_places); i++)
        TV_TRY(TV_DEVICE_ARRAY(scope, PARCEL_BYTES_PER_SLICE * queue->capacity,
                               &queue->parcel_places[i]));
    TV_TRY(TV_DEVICE_ARRAY(scope, queue->capacity, &queue->optics));
    TV_TRY(TV_DEVICE_ARRAY(scope, 1, &queue->bad_image));
    TV_TRY(tv_scope_alloc(scope, TV_STORAGE_DEVICE_ZEROS, scratch_bytes(settings), 1,
                          &queue->scratch));
    TV_TRY(TV_PINNED_ARRAY(scope, PARCEL_BYTES_PER_SLICE * queue->capacity, &queue->parcel));
    TV_TRY(TV_PINNED_ARRAY(scope, queue->capacity, &queue->host_optics));
    TV_TRY(TV_PINNED_ARRAY(scope, 1, &queue->host_bad_image));
    TV_TRY(tv_scope_event(scope, &queue->copied));
    TV_TRY(tv_scope_event(scope, &queue->prepared));
    tv_scope *copying;
    TV_TRY(tv_scope_on_device(scope, tv_scope_device(scope), &copying));
    queue->copying = tv_scope_stream(copying);
    /* This orders the copies after the allocations. */
    TV_TRY(tv_event_record(queue->prepared, plan->stream));
    TV_TRY(tv_stream_wait(queue->copying, queue->prepared));
    for (int32_t axis = 0; axis < brick_kinds(settings); axis++)
        TV_TRY(bricks_create(scope, settings, axis, &queue->bricks[axis]));
    if (settings->blobs)
        TV_TRY(blobs_init(scope, settings, &queue->blob));
    return TV_OK;
}

static void forget_slices(slice_queue *queue)
{
    queue->count = queue->image_count = 0;
    queue->sample_count = 0;
    queue->source.spectra = NULL;
    queue->least_spacing = INFINITY;
}

tv_status slice_queue_reset(tv_recon_plan *plan)
{
    TV_TRY(tv_stream_sync(plan->queue.copying)); /* a failure may have left a copy under way */
    forget_slices(&plan->queue);
    return tv_set_bytes(plan->stream, plan->queue.bad_image, 0xff, sizeof(uint64_t));
}

static tv_index images_that_fit(const slice_queue *queue, tv_index samples, int32_t slices)
{
    return tv_index_min((queue->sample_capacity - queue->sample_count) / samples,
                        (queue->capacity - queue->count) / slices);
}

tv_status slice_queue_reserve(tv_recon_plan *plan, tv_index samples_per_image,
                              int32_t slices_per_image, tv_index *image_count,
                              slice_queue_room *room)
{
    slice_queue *const queue = &plan->queue;
    /* Only when full, so that rounding does not depend on how the images were cut into chunks. */
    if (images_that_fit(queue, samples_per_image, slices_per_image) == 0)
        TV_TRY(slice_queue_insert(plan));
    *image_count =
        tv_index_min(*image_count, images_that_fit(queue, samples_per_image, slices_per_image));
    if (*image_count == 0)
        return tv_fail(TV_ERR_UNSUPPORTED,
                       "one image gives %" PRId64 " samples, but this plan holds %" PRId64
                       ": use smaller images, less padding or more memory",
                       samples_per_image, queue->sample_capacity);
    room->first_sample = queue->sample_count;
    room->samples = (sample *)((char *)plan->workspace +
                               room->first_sample * slice_queue_sample_size(&plan->settings));
    room->optics = queue->optics + queue->image_count;
    room->host_optics = queue->host_optics + queue->image_count;
    queue->image_count += (int32_t)*image_count;
    queue->sample_count += *image_count * samples_per_image;
    return TV_OK;
}

static int32_t nearest_axis(const float *normal)
{
    const int32_t of_two = fabsf(normal[1]) > fabsf(normal[0]);
    return fabsf(normal[2]) > fabsf(normal[of_two]) ? 2 : of_two;
}

void slice_queue_add(tv_recon_plan *plan, slice added, int32_t sum)
{
    slice_queue *const queue = &plan->queue;
    queue->arrived[queue->count] = added;
    queue->keys[queue->count++] =
        AXES * sum + (brick_kinds(&plan->settings) == AXES ? nearest_axis(added.plane.normal) : 0);
    queue->least_spacing = fminf(queue->least_spacing, added.spacing);
}

/* A counting sort, after which the slices of a key start at key_starts[key]. */
static void sort_slices(slice_queue *queue, int32_t key_count)
{
    slice_plane *const planes = (slice_plane *)(queue->sorted + queue->count);
    int32_t *const next = queue->key_starts + 1;
    memset(queue->key_starts, 0, (size_t)(key_count + 2) * sizeof(int32_t));
    for (int32_t i = 0; i < queue->count; i++)
        next[queue->keys[i] + 1]++;
    for (int32_t key = 0; key < key_count; key++)
        next[key + 1] += next[key];
    for (int32_t i = 0; i < queue->count; i++) {
        const int32_t place = next[queue->keys[i]]++;
        queue->sorted[place] = queue->arrived[i];
        planes[place] = queue->arrived[i].plane;
    }
}

static tv_status insert_job_of(const tv_recon_plan *plan, insert_job job, int32_t key, int32_t slab)
{
    const plan_settings *const settings = &plan->settings;
    const slice_queue *const queue = &plan->queue;
    if (!settings->on_gpu)
        return blobs_scatter(plan->stream, &queue->blob, job, queue->scratch);
    const int32_t sum = key / AXES, axis = key % AXES;
    const brick_list *const list = &queue->bricks[axis];
    const tv_index brick_count = list->slab_starts[slab + 1] - list->slab_starts[slab];
    job.bricks = list->bricks + list->slab_starts[slab];
    if (settings->blobs)
        return blobs_gather(plan->stream, &queue->blob, job,
                            &queue->sorted[job.slices - queue->slices], axis, brick_count);
    return fixed_point_insert(plan, job, brick_count,
                              slab == slab_of_plane(settings, 0) ? &plan->origins[sum] : NULL);
}

static tv_status insert_key(const tv_recon_plan *plan, int32_t key, int32_t slab)
{
    const plan_settings *const settings = &plan->settings;
    const slice_queue *const queue = &plan->queue;
    const int32_t *const starts = &queue->key_starts[key];
    const tv_index count = starts[1] - starts[0];
    const tv_index most = settings->blobs         ? BLOB_SLICES_PER_LAUNCH
                          : settings->given.ewald ? SLICES_PER_LAUNCH / 2
                                                  : SLICES_PER_LAUNCH;
    const tv_index launches = tv_divide_up(count, most);
    for (tv_index launch = 0; launch < launches; launch++) {
        const tv_index first = starts[0] + count * launch / launches;
        const insert_job job = {
            .grid = plan->host ? plan->grids : plan_grid(plan, key / AXES),
            .shape = slab_shape(settings, slab),
            .samples = plan->workspace,
            .slices = queue->slices + first,
            .planes = queue->planes + first,
            .slice_count = (int32_t)(starts[0] + count * (launch + 1) / launches - first),
        };
        TV_TRY(insert_job_of(plan, job, key, slab));
    }
    return TV_OK;
}

static tv_status insert_sum(tv_recon_plan *plan, int32_t sum)
{
    const int32_t first_key = AXES * sum, *const starts = &plan->queue.key_starts[first_key];
    for (int32_t slab = 0; starts[AXES] > starts[0] && slab < slab_count(&plan->settings); slab++) {
        if (plan->host)
            TV_TRY(slab_clear(plan));
        for (int32_t axis = 0; axis < AXES; axis++)
            TV_TRY(insert_key(plan, first_key + axis, slab));
        if (plan->host)
            TV_TRY(slab_send(plan, slab, sum));
    }
    return TV_OK;
}

/* Copies go on a stream of their own, during the insertion before. The one before that, which last
 * read this place, had ended when check_images returned. */
static tv_status send_parcel(tv_recon_plan *plan)
{
    slice_queue *const queue = &plan->queue;
    const tv_index described =
        queue->source.spectra ? queue->count * (tv_index)sizeof(spectrum_slice) : 0;
    char *const place = queue->parcel_places[queue->next_place];
    queue->next_place = 1 - queue->next_place;
    queue->source.slices = (spectrum_slice *)place;
    queue->slices = (slice *)(place + described);
    queue->planes = (slice_plane *)(queue->slices + queue->count);
    queue->sorted = (slice *)(queue->parcel + described);
    sort_slices(queue, AXES * plan->settings.given.sum_count);
    TV_TRY(tv_copy(queue->copying, TV_HOST_TO_DEVICE, place, queue->parcel,
                   (char *)(queue->planes + queue->count) - place));
    TV_TRY(tv_event_record(queue->copied, queue->copying));
    TV_TRY(tv_stream_wait(plan->stream, queue->copied));

    TV_TRY(tv_event_record(queue->prepared, plan->stream));
    TV_TRY(tv_stream_wait(queue->copying, queue->prepared));
    return tv_copy(queue->copying, TV_DEVICE_TO_HOST, queue->host_bad_image, queue->bad_image,
                   sizeof(uint64_t));
}

static tv_status check_images(tv_recon_plan *plan)
{
    TV_TRY(tv_stream_sync(plan->queue.copying));
    const uint64_t first_bad = *plan->queue.host_bad_image;
    return first_bad == UINT64_MAX ? TV_OK : plan_fail_on_image(plan, (tv_index)first_bad);
}

tv_status slice_queue_insert(tv_recon_plan *plan)
{
    slice_queue *const queue = &plan->queue;
    if (queue->count == 0)
        return TV_OK;
    const int32_t sum_count = plan->settings.given.sum_count;
    TV_TRY(send_parcel(plan));
    for (int32_t sum = 0; sum < sum_count; sum++)
        TV_TRY(insert_sum(plan, sum));
    TV_TRY(check_images(plan)); /* last, so that a GPU has work while the host waits */
    forget_slices(queue);
    return TV_OK;
}

tv_status slice_queue_insert_spectra(tv_recon_plan *plan, const tv_c32 *spectra, int32_t count,
                                     shared_optics optics)
{
    slice_queue *const queue = &plan->queue;
    TV_TRY(slice_queue_insert(plan));
    for (int32_t i = 0; i < count; i++) {
        direct_slice *const one = &queue->direct[i];
        const float *const x = one->placed.step_x, *const y = one->placed.step_y;
        ((spectrum_slice *)queue->parcel)[i] =
            (spectrum_slice){{x[0], x[1], x[2]}, {y[0], y[1], y[2]}, one->weight, one->optics};
        one->placed.centre = i;
        slice_queue_add(plan, one->placed, one->sum);
    }
    const int32_t box = plan->spectra.side;
    queue->source = (spectra_source){
        spectra, NULL, box, box / 2 + 1, (uint32_t)spectrum_size(box) * (uint32_t)sizeof *spectra,
        optics};
    return slice_queue_insert(plan);
}
