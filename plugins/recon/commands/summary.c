#include "summary.h"

#include <assert.h>
#include <inttypes.h>
#include <stdarg.h>

static char *new_line(summary *facts, const char *key)
{
    assert(facts->count < SUMMARY_MAX_LINES);
    char *text = facts->texts[facts->count];
    facts->lines[facts->count++] = (report_setting){key, text};
    return text;
}

TV_PRINTF(3, 4) static void add_text(summary *facts, const char *key, const char *format, ...)
{
    char *text = new_line(facts, key);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, SUMMARY_MAX_TEXT, format, arguments);
    va_end(arguments);
    tv_report_text(facts->context, key, "%s", text);
}

static void add_number(summary *facts, const char *key, double number, const char *unit)
{
    (void)snprintf(new_line(facts, key), SUMMARY_MAX_TEXT, "%.10g%s%s", number, unit ? " " : "",
                   unit ? unit : "");
    tv_report_number(facts->context, key, number, unit);
}

void summary_add_table(summary *facts, const io_particles *table)
{
    add_text(facts, "table", "%s (%s)", table->path, table->format);
    add_number(facts, "rows", (double)table->count, NULL);
    if (table->disabled_count > 0)
        add_number(facts, "disabled_rows", (double)table->disabled_count, NULL);
}

static void add_particles(summary *facts, const dataset *set)
{
    const recon_job *job = set->job;
    if (job->subset != 0)
        add_number(facts, "subset", job->subset, NULL);
    if (job->class_number != JOB_ALL_CLASSES)
        add_number(facts, "class", (double)job->class_number, NULL);
    if (set->part.count > 0)
        add_text(facts, "part", "%d of %d", set->part.number, set->part.count);
    add_number(facts, "particles", (double)set->count, NULL);
    int32_t stacks = 0;
    for (int32_t i = 0; i < set->table.stack_count; i++)
        stacks += set->stacks[i].path != NULL;
    add_number(facts, "stacks", stacks, NULL);
    if (!set->table.has_shifts)
        add_text(facts, "shifts", "none in the table");
    if (job->weigh_by_merit)
        add_text(facts, "particle_weights", "from the table");
    if (job->invert_contrast)
        add_text(facts, "contrast", "inverted");
}

static void add_geometry(summary *facts, const dataset *set)
{
    const tv_recon_options *options = &set->options;
    add_number(facts, "box", (double)options->box, NULL);
    add_number(facts, "pixel_size", options->pixel_angstrom, "A");
    if (set->job->parts.count > 0)
        add_text(facts, "pixel_size_source", "the parts");
    else if (options->pixel_angstrom == set->table.pixel_angstrom)
        add_text(facts, "pixel_size_source", "%s", set->table.pixel_source);
    else
        add_text(facts, "pixel_size_source", "--angpix; the images have %.10g A (%s)",
                 set->table.pixel_angstrom, set->table.pixel_source);
    if (set->job->fallback_pixel_is_guess &&
        options->pixel_angstrom == set->job->fallback_pixel_angstrom)
        tv_log(facts->context, TV_LOG_WARNING,
               "the map's header will say %g A a pixel; if that is wrong, give --sampling",
               options->pixel_angstrom);
    if (options->max_resolution_angstrom > 0)
        add_number(facts, "resolution_limit", options->max_resolution_angstrom, "A");
    add_number(facts, "padding", options->padding, NULL);
    add_text(facts, "symmetry", "%s", options->symmetry ? options->symmetry : "C1");
    if (options->helical_units > 1)
        add_text(facts, "helical_symmetry", "%d units, twist %g degrees, rise %g A",
                 options->helical_units, options->helical_twist_deg,
                 options->helical_rise_angstrom);
    else if (options->helical_twist_deg != 0 || options->helical_rise_angstrom != 0)
        tv_log(facts->context, TV_LOG_WARNING,
               "the helical twist and rise have no effect with one helical unit");
}

static void add_ctf(summary *facts, const dataset *set)
{
    static const char *const modes[] = {
        [TV_RECON_CTF_FULL] = "phases and amplitudes corrected",
        [TV_RECON_CTF_PHASE_FLIPPED] = "amplitudes corrected, as the images are phase-flipped",
        [TV_RECON_CTF_FLIP_ONLY] = "phases flipped, amplitudes left",
    };
    const tv_recon_options *options = &set->options;
    if (options->ctf != TV_RECON_CTF_NONE) {
        add_text(facts, "ctf", "%s%s", modes[options->ctf],
                 options->ctf_intact_first_peak ? ", past the first peak" : "");
    } else if (set->table.missing_ctf) {
        add_text(facts, "ctf", "not corrected: the table lacks %s", set->table.missing_ctf);
    } else {
        add_text(facts, "ctf", "not corrected");
        if (set->table.path)
            tv_log(facts->context, TV_LOG_WARNING, "the CTF columns of %s go unused",
                   set->table.path);
    }
}

static void add_ewald(summary *facts, const tv_recon_options *options)
{
    if (options->ewald)
        add_text(facts, "ewald_sphere", "corrected, diameter %g A%s%s%s",
                 options->ewald_mask_diameter_angstrom,
                 options->ewald_reverse_curvature ? ", curvature reversed" : "",
                 options->ewald_skip_mask ? ", no mask" : "",
                 options->ewald_skip_weighting ? ", no weighting" : "");
    else if (options->ewald_mask_diameter_angstrom > 0 || options->ewald_reverse_curvature ||
             options->ewald_skip_mask || options->ewald_skip_weighting)
        tv_log(facts->context, TV_LOG_WARNING,
               "the Ewald-sphere settings have no effect without --ewald");
}

static void add_method(summary *facts, const dataset *set)
{
    const tv_recon_options *options = &set->options;
    if (options->method == TV_RECON_BLOB)
        add_text(facts, "method", "blob (radius %g, order %d, alpha %g, minimum CTF %g)",
                 options->blob_radius, options->blob_order, options->blob_alpha, options->min_ctf);
    else
        add_text(facts, "method", "trilinear");
    if (options->weight_iterations > 0)
        add_number(facts, "weight_iterations", options->weight_iterations, NULL);
    if (set->job->weighting_fsc)
        add_text(facts, "fsc_weighting", "%s", set->job->weighting_fsc);
}

static void add_halves(summary *facts, const dataset *set)
{
    static const char *const origins[] = {
        [HALVES_NONE_IN_SUBSET] = "none, as one subset is chosen",
        [HALVES_ONE_IS_EMPTY] = "none, as one half is empty",
        [HALVES_FROM_TABLE] = "as in the table",
        [HALVES_BY_PARTICLE] = "taken alternately, as the table has no halves",
        [HALVES_BY_FILAMENT] = "whole filaments taken alternately, as the table has no halves",
        [HALVES_FROM_PARTS] = "as in the parts",
    };
    if (dataset_has_halves(set))
        add_text(facts, "halves", "%" PRId64 " and %" PRId64 " particles, %s", set->half_counts[0],
                 set->half_counts[1], origins[set->halves]);
    else if (set->halves != HALVES_NOT_WANTED)
        add_text(facts, "halves", "%s", origins[set->halves]);
    if (set->halves == HALVES_ONE_IS_EMPTY)
        tv_log(facts->context, TV_LOG_WARNING, "no half maps are written, as one half is empty");
    if (set->halves == HALVES_BY_PARTICLE && set->options.helical_units > 1)
        tv_log(facts->context, TV_LOG_WARNING,
               "%s names no filaments, so overlapping segments may fall in different halves and "
               "inflate the FSC",
               set->table.path);
}

static void add_settings(summary *facts, const dataset *set, const tv_device *device)
{
    add_geometry(facts, set);
    add_ctf(facts, set);
    add_ewald(facts, &set->options);
    add_method(facts, set);
    add_halves(facts, set);
    const tv_device_info *info = tv_device_get_info(device);
    add_text(facts, "backend", "%s", info->backend);
    add_text(facts, "device", "%s", info->name);
}

void summary_add_job(summary *facts, const dataset *set, const tv_device *device)
{
    add_particles(facts, set);
    add_settings(facts, set, device);
}

void summary_add_merge(summary *facts, const dataset *set, const tv_device *device)
{
    add_number(facts, "parts", (double)set->job->parts.count, NULL);
    add_number(facts, "particles", (double)set->count, NULL);
    add_settings(facts, set, device);
}

void summary_add_sharing(summary *facts, int32_t devices, int32_t ranks)
{
    if (devices > 1)
        add_number(facts, "devices", devices, NULL);
    if (ranks > 1)
        add_number(facts, "ranks", ranks, NULL);
}
