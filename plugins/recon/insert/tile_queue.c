#include "insert/tile_queue.h"

#include "insert/placement.h"
#include "insert/plan.h"
#include "insert/programs.h"
#include "model/pose.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#define MOST_CHUNK_IMAGES 256
/* A tile is listed at most twice in a pass. */
#define ENTRY_BYTES_PER_TILE (2 * (tv_index)sizeof(uint32_t))
/* Fresh memory can cost more to touch than several passes do. So the queue keeps to the first part
 * of its room until it has been filled so many times. */
#define FILLS_BEFORE_GROWING 8

static tv_index entry_bytes(tv_index tile_count)
{
    return tv_round_up(tile_count * ENTRY_BYTES_PER_TILE, TV_ALIGNMENT);
}

static tv_index piece_bytes(tv_index tile_count)
{
    return piece_tiles(tile_count) * (tv_index)sizeof(tile);
}

tv_index tile_queue_image_bytes(const plan_settings *settings, tv_index box)
{
    const tv_index tiles = (box / TILE_SIDE + 1) * (box / 2 / TILE_SIDE + 1);
    return slices_per_image(settings) * (SLICE_PIECES * piece_bytes(tiles) + entry_bytes(tiles));
}

static tv_index worker_bytes(tv_index reach, tv_index lanes, tv_index block_bytes)
{
    const tv_index slot_bytes = lanes * (tv_index)sizeof(tv_c32);
    return tile_columns(reach) * (COLUMN_TABLE_BYTES + COLUMN_ARRAYS * slot_bytes) +
           (reach / lanes + 2) * block_bytes;
}

static tv_index side_band_samples(const plan_settings *settings, tv_index box, slice_layout layout)
{
    return settings->given.ewald ? 2 * settings_spectra(settings, box).capacity * layout.size : 0;
}

tv_index tile_queue_bytes(const plan_settings *settings, tv_index box)
{
    const slice_layout whole = slices_layout(settings, (int32_t)box, INFINITY, 1);
    return settings->compute_units *
               worker_bytes(box / 2, MOST_LANES, most_block_bytes(box, MOST_LANES)) +
           side_band_samples(settings, box, whole) * (tv_index)sizeof(sample) +
           tile_sorter_bytes(settings);
}

/* The most that any optics group of a box asks of the queue. */
static void survey_optics(const tv_recon_plan *plan, tv_index box, double *radius2,
                          double *tile_reach)
{
    *radius2 = *tile_reach = 0;
    for (const optics_group *group = plan->optics; group < plan->optics + plan->optics_count;
         group++) {
        if (group->given.box != box)
            continue;
        const placement place = placement_of(&plan->settings, group);
        const quadratic_form m = group->shared.magnified;
        const double flat = place.scale * (TILE_SIDE - 1) / 2 * sqrt(m.xx + fabs(m.xy) + m.yy);
        const double slope = 2 * place.curvature * (plan->settings.grid.radius + flat);
        *radius2 = fmax(*radius2, floor(place.radius2));
        *tile_reach = fmax(*tile_reach, flat * hypot(1, slope));
    }
}

bool tile_queue_takes(tv_recon_plan *plan, tv_index box)
{
    tile_queue *const queue = &plan->tiles;
    if (queue->box != box)
        return false;
    if (queue->optics_count == plan->optics_count)
        return true;
    double radius2, tile_reach;
    survey_optics(plan, box, &radius2, &tile_reach);
    queue->optics_count = plan->optics_count;
    return radius2 <= queue->radius2 && tile_reach <= queue->tile_reach;
}

/* Tiles end with the column kx = reach, so that no kernel reads a spectrum beyond it. */
static tv_status lay_out_tiles(tv_scope *scope, slice_layout samples, tile_layout *layout)
{
    enum {
        BAND = MOST_LANES / TILE_SIDE
    };
    const int32_t reach = layout->reach = samples.reach;
    layout->radius2 = samples.radius2;
    layout->columns = 2 * reach / TILE_SIDE + 1;
    layout->first_kx = reach + 1 - layout->columns * TILE_SIDE;
    const int32_t band_tiles = BAND * layout->columns, most = (reach / MOST_LANES + 1) * band_tiles;
    int32_t *numbers;
    float *kx_of, *ky_of;
    TV_TRY(TV_HOST_ARRAY(scope, most, &numbers));
    TV_TRY(TV_HOST_ARRAY(scope, most, &kx_of));
    TV_TRY(TV_HOST_ARRAY(scope, most, &ky_of));
    for (int32_t i = 0; i < most; i++) {
        const int32_t row = i / band_tiles * BAND + i % BAND, column = i % band_tiles / BAND;
        const int32_t kx = layout->first_kx + column * TILE_SIDE, ky = row * TILE_SIDE;
        const tv_index nearest = tv_index_clamp(0, kx, kx + TILE_SIDE - 1);
        const bool holds_samples = ky <= reach && nearest * nearest <= samples.radius2 - ky * ky;
        numbers[row * layout->columns + column] = holds_samples ? layout->tile_count : -1;
        if (holds_samples) {
            kx_of[layout->tile_count] = (float)kx + (TILE_SIDE - 1) / 2.0f;
            ky_of[layout->tile_count++] = (float)ky + (TILE_SIDE - 1) / 2.0f;
        }
    }
    layout->numbers = numbers;
    layout->kx_of = kx_of;
    layout->ky_of = ky_of;
    return TV_OK;
}

static tv_status prepare_making(tv_recon_plan *plan, int32_t box)
{
    const plan_settings *const settings = &plan->settings;
    tv_scope *const scope = plan->scratch;
    tile_queue *const queue = &plan->tiles;
    make_tiles_args *const making = &queue->making;
    making->rules = ctf_rules_for(settings->given.ctf, settings->given.ctf_intact_first_peak);
    making->side_band_layout = slices_layout(settings, box, queue->radius2, 1);
    making->layout.box = box;
    TV_TRY(lay_out_tiles(scope, making->side_band_layout, &making->layout));
    TV_TRY(host_block_fft(scope, box, &making->fft));
    const tv_index lanes = making->fft->lanes;
    making->block_bytes = /* a narrow image still fills a whole strip of columns */
        tv_index_max(making->fft->block_bytes, 2 * lanes * lanes * (tv_index)sizeof(tv_c32));
    making->scratch_bytes = worker_bytes(making->layout.reach, lanes, making->block_bytes);
    TV_TRY(tv_scope_alloc(scope, TV_STORAGE_DEVICE_ZEROS, settings->compute_units,
                          (size_t)making->scratch_bytes, (void **)&making->scratch));
    TV_TRY(TV_HOST_ARRAY(scope, 1, &making->bad_image));
    *making->bad_image = UINT64_MAX;
    TV_TRY(TV_HOST_ARRAY(scope, MOST_CHUNK_IMAGES, &queue->optics));
    if (!settings->given.ewald)
        return TV_OK;
    return TV_DEVICE_ARRAY(scope, side_band_samples(settings, box, making->side_band_layout),
                           &queue->side_bands);
}

/* A fifth of a grid is rows that miss the sphere, between the last row of a plane that meets it and
 * the first of the next. Tiles there cost no memory, and make for fewer passes. */
static tv_index list_gaps(const tv_recon_plan *plan, tv_index bytes, tv_index most, tile **places)
{
    const grid_shape shape = plan->settings.grid;
    const int32_t edge = shape.radius + 1;
    tv_index count = 0;
    for (int32_t sum = 0; sum < plan->settings.given.sum_count && count < most; sum++) {
        char *const grids = (char *)plan->grids;
        const tv_index first_voxel = sum * grid_voxels(shape);
        tv_index start = first_voxel;
        for (int32_t z = -edge; z <= edge; z++) {
            const int32_t y = (int32_t)sqrt((edge + 1) * (edge + 1) - 1 - z * z);
            /* Insertion adds a zero to the voxel before a row. */
            const tv_index end = first_voxel + VOXEL_INDEX(shape, -1, -y, z);
            for (tv_index at = tv_round_up(start * (tv_index)sizeof(voxel), TV_ALIGNMENT);
                 at + bytes <= end * (tv_index)sizeof(voxel) && count < most; at += bytes)
                places[count++] = (tile *)(grids + at);
            start = first_voxel + VOXEL_INDEX(shape, 0, y + 1, z);
        }
    }
    return count;
}

/* The workspace has the pieces that find no gap, and then the entries of a pass. */
static tv_status find_room(tv_recon_plan *plan, uint32_t **entries)
{
    const plan_settings *const settings = &plan->settings;
    tile_queue *const queue = &plan->tiles;
    const tv_index tiles = queue->making.layout.tile_count, each = piece_bytes(tiles);
    const tv_index slice_bytes = SLICE_PIECES * each + entry_bytes(tiles);
    const tv_index room = settings->shares.sample_bytes, least = slices_per_image(settings);
    const tv_index most = tv_index_min(settings->shares.slice_count, room / entry_bytes(tiles));
    TV_TRY(TV_HOST_ARRAY(plan->scratch, SLICE_PIECES * most, &queue->vacant));
    const tv_index in_gaps = list_gaps(plan, each, SLICE_PIECES * most, queue->vacant);
    const tv_index capacity = tv_index_min((room + in_gaps * each) / slice_bytes, most);
    if (capacity < least)
        return tv_fail(TV_ERR_UNSUPPORTED,
                       "one image's samples take %" PRId64 " bytes, but this plan holds %" PRId64
                       ": use smaller images, less padding or more memory",
                       least * slice_bytes, room);
    char *next = plan->workspace;
    for (tv_index i = in_gaps; i < SLICE_PIECES * capacity; i++, next += each)
        queue->vacant[i] = (tile *)next;
    *entries = (uint32_t *)next;
    queue->capacity = (int32_t)capacity;
    queue->first_capacity = (int32_t)tv_index_clamp(
        (footprint_first_sample_bytes(settings) + in_gaps * each) / slice_bytes, least, capacity);
    return TV_OK;
}

tv_status tile_queue_init(tv_recon_plan *plan, tv_index box)
{
    tv_scope *const scope = plan->scratch;
    tile_queue *const queue = &plan->tiles;
    *queue = (tile_queue){.box = (int32_t)box, .optics_count = plan->optics_count};
    survey_optics(plan, box, &queue->radius2, &queue->tile_reach);
    TV_TRY(prepare_making(plan, queue->box));
    uint32_t *entries = NULL;
    TV_TRY(find_room(plan, &entries));
    TV_TRY(TV_HOST_ARRAY(scope, queue->capacity, &queue->waiting));
    TV_TRY(TV_HOST_ARRAY(scope, queue->capacity, &queue->passing));
    TV_TRY(TV_HOST_ARRAY(scope, plan->settings.given.sum_count, &queue->count_of_sum));
    return tile_sorter_init(scope, &plan->settings, queue->making.layout, queue->tile_reach,
                            entries, &queue->sorter);
}

static tv_status insert_fullest_sum(tv_recon_plan *plan)
{
    tile_queue *const queue = &plan->tiles;
    int32_t sum = queue->waiting[0].sum, passing = 0, staying = 0;
    for (int32_t i = 1; i < queue->count; i++)
        if (queue->count_of_sum[queue->waiting[i].sum] > queue->count_of_sum[sum])
            sum = queue->waiting[i].sum;
    for (int32_t i = 0; i < queue->count; i++) {
        const tiled_slice next = queue->waiting[i];
        if (next.sum == sum) {
            memcpy(&queue->vacant[(tv_index)SLICE_PIECES * (queue->count - 1 - passing)],
                   next.pieces, sizeof next.pieces);
            queue->passing[passing++] = next;
        } else {
            queue->waiting[staying++] = next;
        }
    }
    queue->count = staying;
    queue->count_of_sum[sum] = 0;
    return tile_pass_run(plan, queue->passing, passing);
}

/* A pass costs much the same for few slices as for many, so the emptier sums wait on. */
static tv_status insert_until(tv_recon_plan *plan, int32_t left)
{
    tile_queue *const queue = &plan->tiles;
    if (queue->count > 0 && *queue->making.bad_image != UINT64_MAX)
        return plan_fail_on_image(plan, (tv_index)*queue->making.bad_image);
    while (queue->count > left)
        TV_TRY(insert_fullest_sum(plan));
    return TV_OK;
}

tv_status tile_queue_insert(tv_recon_plan *plan)
{
    return insert_until(plan, 0);
}

static tv_index images_that_fit(const tv_recon_plan *plan)
{
    const tile_queue *const queue = &plan->tiles;
    const tv_index each = slices_per_image(&plan->settings);
    const tv_index short_job = FILLS_BEFORE_GROWING * (queue->first_capacity / each);
    if (plan->image_count >= short_job)
        return (queue->capacity - queue->count) / each;
    return tv_index_min((queue->first_capacity - queue->count) / each,
                        short_job - plan->image_count);
}

static void add_slice(tv_recon_plan *plan, tiled_slice added)
{
    tile_queue *const queue = &plan->tiles;
    memcpy(added.pieces, &queue->vacant[(tv_index)SLICE_PIECES * queue->count],
           sizeof added.pieces);
    queue->waiting[queue->count++] = added;
    queue->count_of_sum[added.sum]++;
}

/* Returns its optics. The rows of a pose are the image's axes and its view, in the map's frame. */
static image_optics place_image(tv_recon_plan *plan, const tv_recon_particle *particle)
{
    const optics_group *const group = &plan->optics[particle->optics];
    const placement place = placement_of(&plan->settings, group);
    const rotation pose = particle_rotation(particle);
    const double(*m)[2] = group->given.magnification;
    tiled_slice s = {
        .curvature = (float)place.curvature, .spacing = (float)place.spacing, .sum = particle->sum};
    for (int axis = 0; axis < 3; axis++) {
        const double x = pose.m[0][axis], y = pose.m[1][axis];
        s.step_x[axis] = (float)(place.scale * (m[0][0] * x + m[1][0] * y));
        s.step_y[axis] = (float)(place.scale * (m[0][1] * x + m[1][1] * y));
        s.normal[axis] = (float)pose.m[2][axis];
    }
    for (int32_t band = 0; band < slices_per_image(&plan->settings); band++) {
        add_slice(plan, s);
        s.curvature = -s.curvature;
    }
    return placed_optics(&plan->settings, group, particle, place);
}

static double mask_radius_at(const tv_recon_plan *plan, const tv_recon_batch *batch, tv_index index)
{
    return side_bands_mask_radius(&plan->settings, &plan->optics[particle_at(batch, index).optics]);
}

/* Side bands are made for spectra that share a mask. */
static tv_index side_band_count(const tv_recon_plan *plan, const tv_recon_batch *batch,
                                tv_index first, tv_index most)
{
    tv_index count = 1;
    while (count < most &&
           mask_radius_at(plan, batch, first + count) == mask_radius_at(plan, batch, first))
        count++;
    return count;
}

static tv_status make_side_bands(tv_recon_plan *plan, const tv_c32 *spectra, tv_index count,
                                 double mask_radius)
{
    const tile_queue *const queue = &plan->tiles;
    const slice_layout layout = queue->making.side_band_layout;
    const prepare_job job = {
        .spectra = spectra,
        .optics = queue->optics,
        .samples = queue->side_bands,
        .layout = layout,
        .box = queue->box,
        .groups_per_image = (int32_t)tv_divide_up(layout.size / layout.pitch, PREPARE_ROWS),
        .rules = queue->making.rules,
    };
    return side_bands_prepare(plan, job, count, mask_radius);
}

/* The array from image `first` on; null if there is none. */
static const void *from_image(const tv_array *array, tv_index first)
{
    return array ? (const char *)array->data + first * (tv_array_bytes(array) / array->shape[0])
                 : NULL;
}

tv_status tile_queue_add(tv_recon_plan *plan, const tv_recon_batch *batch, tv_index first,
                         tv_index *count)
{
    tile_queue *const queue = &plan->tiles;
    /* Only when full, so that rounding does not depend on how the images were cut into batches. */
    while (images_that_fit(plan) == 0)
        TV_TRY(insert_until(plan, queue->count / 2));
    *count = tv_index_min(tv_index_min(batch->images->shape[0] - first, MOST_CHUNK_IMAGES),
                          images_that_fit(plan));
    /* The kernel reads float32 images and spectra where they lie. All else is transformed first. */
    const bool ewald = plan->settings.given.ewald;
    const bool fetches = ewald || is_narrow_pixel(batch->images->dtype);
    if (fetches)
        *count = tv_index_min(*count, plan->spectra.shape.capacity);
    if (ewald)
        *count = side_band_count(plan, batch, first, *count);

    make_tiles_args args = queue->making;
    args.slices = &queue->waiting[queue->count];
    args.optics = queue->optics;
    args.first_image = plan->image_count;
    for (tv_index i = 0; i < *count; i++) {
        const tv_recon_particle particle = particle_at(batch, first + i);
        queue->optics[i] = place_image(plan, &particle);
    }
    args.ctf = from_image(batch->ctf, first);
    args.modulators = from_image(batch->modulators, first);
    spectra_chunk fetched = {0};
    if (fetches)
        TV_TRY(image_spectra_fetch(&plan->spectra, batch, first, *count, &fetched));
    if (ewald)
        TV_TRY(
            make_side_bands(plan, fetched.transforms, *count, mask_radius_at(plan, batch, first)));
    args.side_bands = queue->side_bands;
    if (batch->images->dtype == TV_FLOAT32 && !fetches)
        args.pixels = from_image(batch->images, first);
    else
        args.spectra = fetches ? fetched.transforms : from_image(batch->images, first);
    TV_TRY(tv_launch(plan->stream, &recon_make_tiles_program, "make_tiles", tv_groups(*count),
                     &args, sizeof args));
    plan->image_count += *count;
    return tv_stream_sync(plan->stream);
}
