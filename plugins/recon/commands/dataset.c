#include "dataset.h"

#include "io/fsc_table.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

static void replace_pixel_size(io_particles *table, double pixel_angstrom)
{
    for (tv_index i = 0; i < table->count; i++) {
        tv_recon_particle *particle = &table->rows[i].particle;
        const double ratio = pixel_angstrom / table->optics[particle->optics].optics.pixel_angstrom;
        particle->origin_angstrom[0] *= ratio;
        particle->origin_angstrom[1] *= ratio;
    }
    for (int32_t i = 0; i < table->optics_count; i++)
        table->optics[i].optics.pixel_angstrom = pixel_angstrom;
    table->pixel_angstrom = pixel_angstrom;
    table->pixel_source = "given";
}

tv_status dataset_read_table(dataset *set)
{
    const recon_job *job = set->job;
    const char **passthrough = calloc((size_t)job->passthrough.count + 1, sizeof *passthrough);
    if (!passthrough)
        return tv_fail(TV_ERR_MEMORY, "out of memory");
    for (tv_index i = 0; i < job->passthrough.count; i++)
        passthrough[i] = ((const char *const *)job->passthrough.items)[i];

    const bool replace = job->image_pixel_angstrom > 0;
    const io_particles_options options = {
        .passthrough = passthrough,
        .pixel_angstrom = replace ? job->image_pixel_angstrom : job->fallback_pixel_angstrom,
        .stack_folder = job->stack_folder,
    };
    const tv_status status = io_particles_read(set->context, job->table, &options, &set->table);
    free((void *)passthrough);
    if (status == TV_OK && replace)
        replace_pixel_size(&set->table, job->image_pixel_angstrom);
    return status;
}

static tv_status require_column(const dataset *set, bool wanted, bool present, const char *what)
{
    if (wanted && !present)
        return tv_fail(TV_ERR_DATA, "%s has no %s", set->table.path, what);
    return TV_OK;
}

static tv_status require_columns(const dataset *set)
{
    const recon_job *job = set->job;
    const io_particles *table = &set->table;
    const bool lacks_only_pixel_size =
        table->missing_pixel_size && !table->missing_images && !table->missing_poses;
    TV_TRY(job_advise(io_particles_require(table, set->options.ctf != TV_RECON_CTF_NONE),
                      lacks_only_pixel_size ? job->remedies.pixel_size : NULL));
    TV_TRY(require_column(set, job->subset != 0, table->has_halves,
                          "half sets (rlnRandomSubset or alignments3D/split) to choose from"));
    TV_TRY(require_column(set, job->class_number != JOB_ALL_CLASSES || job->per_class,
                          table->has_classes, "classes (rlnClassNumber or alignments3D/class)"));
    return require_column(set, job->weigh_by_merit, table->has_merit,
                          "weights (rlnParticleFigureOfMerit, or Xmipp's weight)");
}

static bool is_chosen(const recon_job *job, const io_particle *row)
{
    return (job->subset == 0 || row->half == job->subset) &&
           (job->class_number == JOB_ALL_CLASSES || row->class_number == job->class_number);
}

static tv_status fail_empty_choice(const dataset *set)
{
    const recon_job *job = set->job;
    const char *path = set->table.path;
    if (job->class_number == JOB_ALL_CLASSES)
        return tv_fail(TV_ERR_DATA, "%s has no particles in subset %d", path, job->subset);
    if (job->subset == 0)
        return tv_fail(TV_ERR_DATA, "%s has no particles in class %" PRId64, path,
                       job->class_number);
    return tv_fail(TV_ERR_DATA, "%s has no particles in subset %d of class %" PRId64, path,
                   job->subset, job->class_number);
}

static tv_status weigh_row(const dataset *set, io_particle *row)
{
    if (set->job->invert_contrast)
        row->particle.image_scale = -row->particle.image_scale;
    if (!set->job->weigh_by_merit)
        return TV_OK;
    if (row->merit < 0)
        return tv_fail(TV_ERR_DATA, "the weight is %g, but must not be negative", row->merit);
    row->particle.weight = row->merit;
    return TV_OK;
}

static tv_status choose_rows(dataset *set)
{
    io_particles *table = &set->table;
    set->order = calloc((size_t)table->count, sizeof *set->order);
    if (!set->order)
        return tv_fail(TV_ERR_MEMORY, "too little memory to list %" PRId64 " rows", table->count);
    bool any_weight = false;
    for (int32_t i = 0; i < table->count; i++) {
        io_particle *row = &table->rows[i];
        if (!is_chosen(set->job, row))
            continue;
        const tv_status status = weigh_row(set, row);
        if (status != TV_OK)
            return io_particles_fail_within(status, table, row);
        any_weight |= row->particle.weight > 0;
        set->order[set->count++] = (image_place){row->stack, row->image, i};
    }
    if (set->count == 0)
        return fail_empty_choice(set);
    if (!any_weight)
        return tv_fail(TV_ERR_DATA, "%s: every particle's weight is 0", table->path);
    return TV_OK;
}

static void follow_phase_flips(dataset *set)
{
    const io_particles *table = &set->table;
    int32_t flipped = 0;
    for (int32_t i = 0; i < table->optics_count; i++)
        flipped += table->optics[i].phase_flipped;
    const tv_recon_ctf mode = set->options.ctf;
    if (flipped == 0 || mode == TV_RECON_CTF_NONE || mode == TV_RECON_CTF_PHASE_FLIPPED)
        return;
    if (set->job->ctf_follows_table && flipped == table->optics_count)
        set->options.ctf = TV_RECON_CTF_PHASE_FLIPPED;
    else
        tv_log(set->context, TV_LOG_WARNING,
               "%s marks images as phase-flipped, but they are treated as if they were not",
               table->path);
}

static void settle_ctf(dataset *set)
{
    if (set->job->ctf_follows_table && set->table.missing_ctf)
        set->options.ctf = TV_RECON_CTF_NONE;
    follow_phase_flips(set);
}

/* As in RELION, the table's first row sets the box even if it is not chosen, so that all the maps
 * made from one table can be compared. */
static tv_index default_box(const dataset *set, int32_t first_chosen_stack)
{
    const io_particle *first = &set->table.rows[0];
    const tv_index stated = set->table.optics[first->particle.optics].optics.box;
    if (stated > 0)
        return stated;
    const stack_file *stack = &set->stacks[first->stack];
    return stack->path ? stack->box : set->stacks[first_chosen_stack].box;
}

static void settle_geometry(dataset *set, int32_t first_chosen_stack)
{
    tv_recon_options *options = &set->options;
    if (options->box == 0)
        options->box = default_box(set, first_chosen_stack);
    if (options->pixel_angstrom == 0)
        options->pixel_angstrom = set->table.pixel_angstrom;
    /* The last shell is rounded up, so a limit that falls on a shell must not land just past it. */
    const double cycles = set->job->max_cycles_per_pixel;
    if (cycles > 0 && cycles < 0.5)
        options->max_resolution_angstrom = options->pixel_angstrom / cycles * (1 + 1e-12);
}

static tv_status read_weighting_fsc(dataset *set)
{
    if (!set->job->weighting_fsc)
        return TV_OK;
    TV_TRY(io_fsc_read(set->job->weighting_fsc, &set->weighting_fsc, &set->options.fsc_count));
    set->options.fsc = set->weighting_fsc;
    return TV_OK;
}

static void survey_images(dataset *set)
{
    const io_particles *table = &set->table;
    set->nyquist_angstrom = INFINITY;
    for (int32_t i = 0; i < table->optics_count; i++)
        set->nyquist_angstrom =
            fmin(set->nyquist_angstrom, 2 * table->optics[i].optics.pixel_angstrom);
    for (tv_index i = 0; (set->job->report || set->part.count > 0) && i < set->count; i++) {
        const tv_recon_particle *particle = &table->rows[set->order[i].row].particle;
        view_histogram_add(&set->views, particle->rot_deg, particle->tilt_deg);
    }
}

tv_status dataset_prepare(dataset *set)
{
    TV_TRY(dataset_read_part(set));
    set->options = set->job->method;
    settle_ctf(set);
    TV_TRY(require_columns(set));
    TV_TRY(read_weighting_fsc(set));
    TV_TRY(choose_rows(set));
    const int32_t first_chosen_stack = set->order[0].stack;
    TV_TRY(dataset_locate_images(set));
    settle_geometry(set, first_chosen_stack);
    TV_TRY(dataset_assign_sums(set));
    TV_TRY(dataset_keep_part(set));
    survey_images(set);
    return TV_OK;
}

tv_status refuse_replacing(const io_output *output, const char *path, const char *role)
{
    if (path && io_output_replaces(output, path))
        return tv_fail(TV_ERR_ARGUMENT, "the output %s would replace %s %s; choose another name",
                       io_output_path(output), role, path);
    return TV_OK;
}

tv_status dataset_refuse_replacing(const dataset *set, const io_output *output)
{
    static const char role[] = "the input";
    const tv_option_list lists[] = {set->job->passthrough, set->job->parts};
    TV_TRY(refuse_replacing(output, set->table.path, role));
    TV_TRY(refuse_replacing(output, set->job->weighting_fsc, role));
    for (const tv_option_list *list = lists; list < lists + TV_COUNT(lists); list++)
        for (tv_index i = 0; i < list->count; i++)
            TV_TRY(refuse_replacing(output, ((const char *const *)list->items)[i], role));
    for (int32_t i = 0; i < set->table.stack_count; i++)
        TV_TRY(refuse_replacing(output, set->stacks[i].path, role));
    return TV_OK;
}

void dataset_free(dataset *set)
{
    for (int32_t i = 0; set->stacks && i < set->table.stack_count; i++)
        free(set->stacks[i].path);
    free(set->stacks);
    free(set->order);
    free(set->sums);
    free(set->weighting_fsc);
    io_particles_free(&set->table);
}
