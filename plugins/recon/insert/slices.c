#include "insert/slices.h"

#include "insert/placement.h"
#include "insert/plan.h"
#include "insert/programs.h"
#include "model/pose.h"

#include <float.h>
#include <math.h>

/* Enough to fill a GPU many times over, while the host places the next ones. */
#define MAX_IMAGES_IN_PLACE 2048
/* Spectra that are inserted where they lie save the making of samples, but cannot wait for more.
 * Each sum's pass over its grid is paid for by so many for each voxel of its radius. */
#define SPECTRA_PER_RADIUS 4
#define LEAST_SPECTRA 512
#define DESCRIBING_THREADS 3

_Static_assert(HOST_ROW_QUANTUM <= SPECTRA_SLACK, "a CPU reads whole vectors past a chunk's end");

slice_layout slices_layout(const plan_settings *settings, int32_t box, double radius2,
                           double spacing)
{
    slice_layout layout = {.radius2 = (int32_t)fmin(radius2, (double)box * box / 2)};
    layout.reach = (int32_t)tv_index_min((tv_index)sqrt(layout.radius2), box / 2);
    if (settings->blobs && settings->on_gpu)
        layout.margin = blobs_margin(settings->blob, spacing);
    const int32_t edge = layout.reach + layout.margin;
    const int32_t columns = layout.margin + edge + 1;
    if (!settings->on_gpu && settings->blobs) /* whole vectors may start at kx = 1 */
        layout.pitch = columns + HOST_ROW_QUANTUM;
    else if (!settings->on_gpu)
        layout.pitch = (int32_t)tv_round_up(columns, HOST_ROW_QUANTUM);
    else /* a gather's patch of 3 x 3 samples then spreads over the cache's eight banks */
        layout.pitch = settings->blobs ? (columns + 4) / 8 * 8 + 3 : columns + columns % 2;
    layout.centre = edge * layout.pitch + layout.margin;
    layout.size = (2 * edge + 1) * layout.pitch;
    return layout;
}

int32_t slices_per_image(const plan_settings *settings)
{
    return settings->blobs ? settings->symmetry.order : settings->given.ewald ? 2 : 1;
}

static tv_index samples_per_image(const plan_settings *settings, slice_layout layout)
{
    return (tv_index)layout.size * (settings->given.ewald ? 2 : 1);
}

tv_index slices_image_bytes(const plan_settings *settings, tv_index box)
{
    const slice_layout layout =
        slices_layout(settings, settings_transform_box(settings, box), INFINITY, 0.5);
    return samples_per_image(settings, layout) * slice_queue_sample_size(settings);
}

/* Images that share a layout and a launch. */
typedef struct chunk {
    tv_index first, count;
    slice_layout layout;
    bool plain; /* the CTF is a bare sine, or absent */
    double mask_radius;
} chunk;

static bool is_plain_batch(const plan_settings *settings, const tv_recon_batch *batch)
{
    return settings->given.ctf <= TV_RECON_CTF_FULL && !settings->given.ctf_intact_first_peak &&
           !batch->ctf && !batch->modulators;
}

static bool is_plain_particle(const optics_group *group, const tv_recon_particle *particle)
{
    return !group->shared.has_aberrations && !group->shared.gain && particle->ctf_bfactor == 0 &&
           particle->ctf_scale == 1;
}

static chunk survey(const tv_recon_plan *plan, const tv_recon_batch *batch, tv_index first)
{
    const tv_recon_options *const o = &plan->settings.given;
    const bool in_place = !o->ewald && image_spectra_in_place(&plan->spectra, batch);
    const tv_index most =
        tv_index_min(batch->images->shape[0] - first,
                     in_place ? MAX_IMAGES_IN_PLACE : plan->spectra.shape.capacity);
    chunk found = {.first = first, .plain = is_plain_batch(&plan->settings, batch)};
    double radius2 = 0, spacing = INFINITY;
    for (; found.count < most; found.count++) {
        const tv_recon_particle particle = particle_at(batch, first + found.count);
        const optics_group *const group = &plan->optics[particle.optics];
        const double mask_radius = side_bands_mask_radius(&plan->settings, group);
        if (found.count > 0 && mask_radius != found.mask_radius)
            break;
        const placement place = placement_of(&plan->settings, group);
        radius2 = fmax(radius2, place.radius2);
        spacing = fmin(spacing, place.spacing);
        found.mask_radius = mask_radius;
        found.plain &= is_plain_particle(group, &particle);
    }
    found.layout = slices_layout(&plan->settings, plan->spectra.side, radius2, spacing);
    return found;
}

/* The rows of `pose` are the image's axes and the viewing direction, in the map's frame. */
static slice place_slice(const optics_group *group, placement place, const rotation *pose,
                         slice_layout layout, tv_index first_sample)
{
    const double(*m)[2] = group->given.magnification;
    const double per_area = 1 / (place.scale * (m[0][0] * m[1][1] - m[0][1] * m[1][0]));
    slice s = {
        .plane.curvature = (float)place.curvature,
        .centre = (int32_t)first_sample + layout.centre,
        .pitch = layout.pitch,
        .reach = layout.reach,
        .radius2 = layout.radius2,
        .spacing = (float)place.spacing,
    };
    for (int axis = 0; axis < 3; axis++) {
        const double x = pose->m[0][axis], y = pose->m[1][axis];
        s.plane.normal[axis] = (float)pose->m[2][axis];
        s.step_x[axis] = (float)(place.scale * (m[0][0] * x + m[1][0] * y));
        s.step_y[axis] = (float)(place.scale * (m[0][1] * x + m[1][1] * y));
        s.dual_x[axis] = (float)(per_area * (m[1][1] * x - m[0][1] * y));
        s.dual_y[axis] = (float)(per_area * (m[0][0] * y - m[1][0] * x));
        const float step = fabsf(s.step_x[axis]) > 1e-12f ? s.step_x[axis] : 1e-12f;
        s.widths_per_voxel[axis] = 1 / (step * (float)(2 * layout.reach + 1));
    }
    return s;
}

static void place_image(tv_recon_plan *plan, const tv_recon_particle *particle, placement place,
                        slice_layout layout, tv_index first_sample)
{
    const plan_settings *const settings = &plan->settings;
    const optics_group *const group = &plan->optics[particle->optics];
    const rotation pose = particle_rotation(particle);
    for (int32_t i = 0; i < (settings->blobs ? settings->symmetry.order : 1); i++) {
        const rotation turned = rotation_product(&pose, &settings->symmetry.members[i]);
        slice_queue_add(plan, place_slice(group, place, &turned, layout, first_sample),
                        particle->sum);
    }
    if (settings->given.ewald) {
        place.curvature = -place.curvature;
        slice_queue_add(plan, place_slice(group, place, &pose, layout, first_sample + layout.size),
                        particle->sum);
    }
}

static tv_status place_chunk(tv_recon_plan *plan, const tv_recon_batch *batch, const chunk *images,
                             slice_queue_room room)
{
    const plan_settings *const settings = &plan->settings;
    for (tv_index i = 0; i < images->count; i++) {
        const tv_recon_particle particle = particle_at(batch, images->first + i);
        const optics_group *const group = &plan->optics[particle.optics];
        const placement place = placement_of(settings, group);
        room.host_optics[i] = placed_optics(settings, group, &particle, place);
        place_image(plan, &particle, place, images->layout,
                    room.first_sample + i * samples_per_image(settings, images->layout));
    }
    return tv_copy(plan->stream, TV_HOST_TO_DEVICE, room.optics, room.host_optics,
                   images->count * (tv_index)sizeof(image_optics));
}

static tv_status prepare_samples(tv_recon_plan *plan, const chunk *images, prepare_job job)
{
    const plan_settings *const settings = &plan->settings;
    if (settings->given.ewald)
        return side_bands_prepare(plan, job, images->count, images->mask_radius);
    const tv_extent groups = tv_groups(images->count * job.groups_per_image);
    if (settings->blobs) {
        const prepare_plain_blob_args args = {
            job, settings->as_xmipp ? fmaxf((float)settings->given.min_ctf, FLT_EPSILON) : 0};
        return tv_launch(plan->stream, &recon_prepare_blobs_program,
                         images->plain ? "prepare_plain_blob" : "prepare_full_blob", groups, &args,
                         sizeof args);
    }
    if (images->plain)
        return TV_LAUNCH(plan->stream, &recon_prepare_program, prepare_plain, groups, .job = job);
    return TV_LAUNCH(plan->stream, &recon_prepare_full_program, prepare_full, groups, .job = job);
}

static tv_status look_for_bad_image(tv_recon_plan *plan, const tv_c32 *spectra, tv_index count)
{
    plan->image_count += count;
    return TV_LAUNCH(plan->stream, &recon_prepare_program, find_bad_image, tv_items(count),
                     .spectra = spectra, .spectrum_size = spectrum_size(plan->spectra.side),
                     .first_image = plan->image_count - count, .bad_image = plan->queue.bad_image);
}

static bool shares_optics(shared_optics a, shared_optics b)
{
    return a.spherical == b.spherical && a.phase == b.phase && a.amplitude == b.amplitude;
}

/* The spectra `begin` to `end` of those from `first` on. */
typedef struct spectra_part {
    const tv_recon_plan *plan;
    const tv_recon_batch *batch;
    tv_index first, begin, end;
    tv_index described_end;
    shared_optics shared;
} spectra_part;

/* Describes them for as long as they are plain and alike. */
static tv_status describe_part(void *argument)
{
    spectra_part *const part = argument;
    const tv_recon_plan *const plan = part->plan;
    const plan_settings *const settings = &plan->settings;
    const int32_t box = plan->spectra.side;
    const optics_group *group = NULL;
    placement place = {0};
    slice_layout layout = {0};
    tv_index i = part->begin;
    for (; i < part->end; i++) {
        const tv_recon_particle particle = particle_at(part->batch, part->first + i);
        if (group != &plan->optics[particle.optics]) {
            group = &plan->optics[particle.optics];
            place = placement_of(settings, group);
            layout = slices_layout(settings, box, place.rim, place.spacing);
        }
        const image_optics optics = particle_optics(group, &particle, box);
        direct_slice *const made = &plan->queue.direct[i];
        shared_optics its;
        if (!is_plain_particle(group, &particle) || optics.premultiplied ||
            !round_optics_of(&optics, box, settings->given.ctf != TV_RECON_CTF_NONE, &its,
                             &made->optics) ||
            (i > part->begin && !shares_optics(its, part->shared)))
            break;
        if (i == part->begin)
            part->shared = its;
        const rotation pose = particle_rotation(&particle);
        made->placed = place_slice(group, place, &pose, layout, 0);
        made->weight = fabsf(particle.weight); /* not -0, as kernels compare bits */
        made->sum = particle.sum;
    }
    part->described_end = i;
    return TV_OK;
}

/* One thread takes nearly as long to describe a spectrum as a GPU does to insert it. */
static tv_status describe_spectra(spectra_part *all)
{
    spectra_part parts[DESCRIBING_THREADS];
    tv_task *beside[DESCRIBING_THREADS] = {0};
    tv_status status = TV_OK;
    for (int i = DESCRIBING_THREADS - 1; i >= 0 && status == TV_OK; i--) {
        parts[i] = *all;
        parts[i].begin = all->end * i / DESCRIBING_THREADS;
        parts[i].end = all->end * (i + 1) / DESCRIBING_THREADS;
        status = i > 0 ? tv_task_start(describe_part, &parts[i], &beside[i]) : describe_part(parts);
    }
    for (int i = 1; i < DESCRIBING_THREADS; i++)
        status = tv_task_join(&beside[i], status);
    TV_TRY(status);
    all->shared = parts->shared;
    for (const spectra_part *part = parts; part < parts + DESCRIBING_THREADS; part++)
        if (part->begin == all->described_end && shares_optics(part->shared, all->shared))
            all->described_end = part->described_end;
    return TV_OK;
}

/* Inserts spectra from `first` on where they lie, if that pays, and says how many; often none. */
static tv_status insert_spectra(tv_recon_plan *plan, const tv_recon_batch *batch, tv_index first,
                                tv_index *count)
{
    const plan_settings *const settings = &plan->settings;
    const tv_index most = tv_index_min(batch->images->shape[0] - first, plan->queue.capacity);
    const tv_index least = settings->given.sum_count *
                           tv_index_max(SPECTRA_PER_RADIUS * settings->grid.radius, LEAST_SPECTRA);
    *count = 0;
    if (most < least || settings->blobs || settings->given.ewald || plan->host ||
        !is_plain_batch(settings, batch) || !image_spectra_in_place(&plan->spectra, batch))
        return TV_OK;
    if (!plan->queue.direct)
        TV_TRY(TV_HOST_ARRAY(plan->scope, plan->queue.capacity, &plan->queue.direct));
    spectra_part all = {.plan = plan, .batch = batch, .first = first, .end = most};
    TV_TRY(describe_spectra(&all));
    const tv_index described = all.described_end;
    if (described < least)
        return TV_OK;
    *count = described;
    spectra_chunk fetched;
    TV_TRY(image_spectra_fetch(&plan->spectra, batch, first, described, &fetched));
    TV_TRY(look_for_bad_image(plan, fetched.transforms, described));
    return slice_queue_insert_spectra(plan, fetched.transforms, (int32_t)described, all.shared);
}

tv_status slices_add_chunk(tv_recon_plan *plan, const tv_recon_batch *batch, tv_index first,
                           tv_index *count)
{
    TV_TRY(insert_spectra(plan, batch, first, count));
    if (*count > 0)
        return TV_OK;

    const plan_settings *const settings = &plan->settings;
    chunk images = survey(plan, batch, first);
    slice_queue_room room;
    TV_TRY(slice_queue_reserve(plan, samples_per_image(settings, images.layout),
                               slices_per_image(settings), &images.count, &room));
    const int32_t box = plan->spectra.side;
    spectra_chunk fetched;
    TV_TRY(image_spectra_fetch(&plan->spectra, batch, first, images.count, &fetched));
    TV_TRY(place_chunk(plan, batch, &images, room)); /* while the images are on their way */
    const prepare_job job = {
        .spectra = fetched.transforms,
        .ctf = fetched.ctf,
        .modulators = fetched.modulators,
        .optics = room.optics,
        .samples = room.samples,
        .layout = images.layout,
        .box = box,
        .groups_per_image =
            (int32_t)tv_divide_up(images.layout.size / images.layout.pitch, PREPARE_ROWS),
        .rules = ctf_rules_for(settings->given.ctf, settings->given.ctf_intact_first_peak),
    };

    *count = images.count;
    TV_TRY(look_for_bad_image(plan, job.spectra, images.count));
    return prepare_samples(plan, &images, job);
}
