#include "commands/map_outputs.h"

#include "api.h"
#include "commands/fsc_table.h"
#include "commands/map_companions.h"
#include "commands/map_file.h"

#include <string.h>

/* The particles of one class, or all of them. */
typedef struct map_group {
    int32_t class_number; /* as in a sum's label */
    tv_index particles;
    tv_io_output *maps[HALF_LABELS]; /* the map, and both halves or neither */
    tv_io_output *fsc_table;
    fsc_curve fsc;
} map_group;

/* A map in host memory, and the thread that touches or writes it. */
typedef struct held_map {
    tv_array voxels;
    double pixel_angstrom;
    tv_io_output *output;
    char label[MAP_LABEL_SIZE];
    tv_task *task;
} held_map;

struct map_outputs {
    tv_scope *scope;
    const sum_contents *sums;
    map_names names;
    bool fsc_on_host;

    tv_io_outputs *outputs;
    map_group whole, *classes;
    report_group *panels; /* one for each class */
    tv_index class_count, map_count, made_count;
    tv_io_output *report;

    held_map held[MAX_HELD_MAPS]; /* by half, as in a group */
    post_job *post;
    tv_index post_bytes; /* what the budget leaves it, once the plan is gone */
    const summary *facts;
};

static int32_t shown_number(const map_outputs *files, const map_group *group)
{
    return group->class_number - files->sums->by_labels;
}

/* There may be more of them than a process can have open. */
static tv_status add_resting(map_outputs *files, const char *path, tv_io_output **output)
{
    TV_TRY(tv_io_outputs_add(files->outputs, path, output));
    return tv_io_output_rest(*output);
}

static tv_status add_companion(map_outputs *files, const char *map, companion kind, int32_t number,
                               tv_io_output **output)
{
    const char *path;
    TV_TRY(companion_name(files->scope, map, kind, number, &path));
    return add_resting(files, path, output);
}

/* `half_maps` is as in map_names, or null for no halves. */
static tv_status open_group(map_outputs *files, const char *map, const char *const *half_maps,
                            map_group *group)
{
    files->map_count += half_maps ? HALF_LABELS : 1;
    TV_TRY(add_resting(files, map, &group->maps[0]));
    if (!half_maps)
        return TV_OK;
    TV_TRY(TV_HOST_ARRAY(files->scope, files->sums->options.box / 2 + 1, &group->fsc.shells));
    for (int32_t half = 1; half <= 2; half++)
        TV_TRY(half_maps[0] ? add_resting(files, half_maps[half - 1], &group->maps[half])
                            : add_companion(files, map, COMPANION_HALF, half, &group->maps[half]));
    return half_maps[0] ? TV_OK : add_companion(files, map, COMPANION_FSC, 0, &group->fsc_table);
}

static tv_status open_class(map_outputs *files, int32_t class_number)
{
    tv_index counts[HALF_LABELS];
    for (int32_t half = 0; half < HALF_LABELS; half++)
        counts[half] = sum_contents_count(files->sums, (sum_label){half, class_number});
    if (counts[0] + counts[1] + counts[2] == 0)
        return TV_OK;
    map_group *group = &files->classes[files->class_count++];
    *group = (map_group){class_number, .particles = counts[0] + counts[1] + counts[2]};
    const bool wants_halves = halves_exist(&files->sums->halves);
    const bool has_halves = wants_halves && counts[1] > 0 && counts[2] > 0;
    if (wants_halves && !has_halves)
        tv_log(tv_scope_context(files->scope), TV_LOG_WARNING,
               "class %d gets no half maps, as one of its halves is empty",
               shown_number(files, group));
    const char *path;
    TV_TRY(companion_name(files->scope, files->names.map, COMPANION_CLASS,
                          shown_number(files, group), &path));
    return open_group(files, path, has_halves ? (const char *const[2]){NULL} : NULL, group);
}

static tv_status open_all(map_outputs *files)
{
    const map_names *names = &files->names;
    const sum_contents *sums = files->sums;
    TV_TRY(open_group(files, names->map, halves_exist(&sums->halves) ? names->half_maps : NULL,
                      &files->whole));
    TV_TRY(TV_HOST_ARRAY(files->scope, sums->options.sum_count, &files->classes));
    TV_TRY(TV_HOST_ARRAY(files->scope, sums->options.sum_count, &files->panels));
    for (int32_t number = 1; sums->per_class && number <= SUM_MAX_CLASS; number++)
        TV_TRY(open_class(files, number));
    const char *page;
    TV_TRY(companion_name(files->scope, names->map, COMPANION_REPORT, 0, &page));
    if (names->report)
        TV_TRY(tv_io_outputs_add(files->outputs, page, &files->report));
    const char *sharpened;
    TV_TRY(companion_name(files->scope, names->map, COMPANION_POST, 0, &sharpened));
    TV_TRY(post_job_create(files->scope, tv_scope_context(files->scope), files->outputs, sharpened,
                           &files->post));
    return companions_retire(files->scope, files->outputs, names->map);
}

static bool will_postprocess(const map_outputs *files)
{
    return files->names.postprocess && halves_exist(&files->sums->halves) &&
           files->sums->halves.flaw == FLAW_NONE;
}

static tv_status join_tasks(map_outputs *files, tv_status so_far)
{
    for (size_t i = 0; i < MAX_HELD_MAPS; i++)
        so_far = tv_task_join(&files->held[i].task, so_far);
    return so_far;
}

/* A GPU's copy into fresh pages takes ten times as long, and the host has cores to spare. */
static tv_status touch_map(void *argument)
{
    const held_map *map = argument;
    memset(map->voxels.data, 0, (size_t)tv_array_bytes(&map->voxels));
    return TV_OK;
}

static void free_maps(void *argument)
{
    map_outputs *files = argument;
    (void)join_tasks(files, TV_OK);
    for (size_t i = 0; i < MAX_HELD_MAPS; i++)
        tv_host_free(tv_scope_device(files->scope), TV_HOST_PAGEABLE, files->held[i].voxels.data);
}

tv_status map_outputs_open(const budget *memory, const map_names *names, tv_io_outputs *outputs,
                           map_outputs **made)
{
    tv_scope *scope = memory->request.on_device;
    const sum_contents *sums = memory->request.sums;
    const tv_index box = sums->options.box;
    map_outputs *files;
    TV_TRY(TV_HOST_ARRAY(scope, 1, &files));
    *files = (map_outputs){scope, sums, *names, memory->fsc_on_host, .outputs = outputs};
    tv_device *device = tv_scope_device(scope);
    const bool on_host = tv_device_get_info(device)->family == TV_FAMILY_HOST;
    /* The backend's memory comes in huge pages, which a host array does not. */
    TV_TRY(tv_scope_adopt(scope, files, free_maps));
    for (held_map *map = files->held; map < files->held + sum_contents_held_maps(sums); map++) {
        map->voxels = tv_array_dense(NULL, NULL, TV_FLOAT32, 3, (const tv_index[]){box, box, box});
        map->pixel_angstrom = sums->options.pixel_angstrom;
        TV_TRY(tv_host_alloc(device, TV_HOST_PAGEABLE, tv_array_bytes(&map->voxels),
                             &map->voxels.data));
        if (!on_host)
            TV_TRY(tv_task_start(touch_map, map, &map->task));
    }
    const tv_index held_bytes =
        on_host ? MAX_HELD_MAPS * tv_array_bytes(&files->held[0].voxels) : 0;
    files->post_bytes = tv_index_max(memory->free_bytes - held_bytes, 1);
    if (will_postprocess(files))
        maps_expect_postprocess(device);
    *made = files;
    return open_all(files);
}

static tv_status write_map(void *argument)
{
    const held_map *map = argument;
    return map_file_write(map->output, &map->voxels, map->pixel_angstrom, map->label);
}

static const char finishing[] = "Finishing maps";

static tv_status make_map(map_outputs *files, tv_recon_plan *plan, const map_group *group,
                          int32_t half)
{
    const sum_contents *sums = files->sums;
    held_map *map = &files->held[half];
    TV_TRY(tv_progress(tv_scope_context(files->scope), finishing, files->made_count++,
                       files->map_count));
    TV_TRY(tv_task_join(&map->task, TV_OK));
    TV_TRY(sum_contents_finish(sums, plan, (sum_label){half, group->class_number}, &map->voxels));
    const int32_t subset = group == &files->whole && half == 0 ? files->names.subset : 0;
    const map_label label = {
        .half = half + subset,
        .class_number = shown_number(files, group),
        .is_class = group != &files->whole,
        .last_shell = group->fsc.last_shell,
        .box = sums->options.box,
        .flaw = sums->halves.flaw,
        .stands_alone = subset != 0,
    };
    map_label_format(&label, map->label);
    map->output = group->maps[half];
    return tv_task_start(write_map, map, &map->task);
}

static tv_status compare_halves(map_outputs *files, map_group *group)
{
    if (!group->maps[1])
        return TV_OK;
    tv_scope *scope = files->scope;
    if (files->fsc_on_host)
        TV_TRY(tv_scope_open_host(files->scope, tv_scope_context(files->scope), &scope));
    TV_TRY(recon_api.fsc(tv_scope_stream(scope), &files->held[1].voxels, &files->held[2].voxels,
                         NULL, group->fsc.shells));
    if (files->fsc_on_host)
        tv_scope_destroy(scope);
    fsc_clear_unmeasured(&group->fsc);
    if (!group->fsc_table)
        return TV_OK;
    TV_TRY(fsc_table_write(files->scope, group->fsc_table, FSC_TABLE_SIGNATURE, &group->fsc));
    return tv_io_output_rest(group->fsc_table);
}

static tv_status make_group(map_outputs *files, tv_recon_plan *plan, map_group *group)
{
    const sum_contents *sums = files->sums;
    TV_TRY(fsc_curve_describe(&sums->options, sums->nyquist_angstrom, &group->fsc));
    group->fsc.flaw = sums->halves.flaw;
    for (int32_t half = 0; half < HALF_LABELS && group->maps[half]; half++)
        TV_TRY(make_map(files, plan, group, half));
    return TV_OK;
}

/* While the class's map is held. */
static tv_status make_panel(const map_outputs *files, const map_group *group, report_group *panel)
{
    const tv_index box = files->sums->options.box;
    float *slices;
    TV_TRY(TV_HOST_ARRAY(files->scope, REPORT_AXES * box * box, &slices));
    report_cut_slices(files->held[0].voxels.data, box, slices);
    *panel = (report_group){NULL, group->particles, group->maps[1] ? &group->fsc : NULL, slices};
    return tv_scope_format(files->scope, &panel->name, "Class %d", shown_number(files, group));
}

static tv_status make_all(map_outputs *files, tv_recon_plan *plan, summary *facts)
{
    TV_TRY(sum_contents_require_images(files->sums));
    summary_add_left_out(facts, files->sums);
    files->facts = facts;
    for (tv_index i = 0; i < files->class_count; i++) {
        TV_TRY(make_group(files, plan, &files->classes[i]));
        TV_TRY(compare_halves(files, &files->classes[i]));
        if (files->report)
            TV_TRY(make_panel(files, &files->classes[i], &files->panels[i]));
    }
    /* The full map and its halves come last, and so are still held for the commit. */
    TV_TRY(make_group(files, plan, &files->whole));
    return tv_progress(facts->context, finishing, files->map_count, files->map_count);
}

tv_status map_outputs_make(map_outputs *files, tv_recon_plan *plan, summary *facts)
{
    const tv_status status = make_all(files, plan, facts);
    return status == TV_OK ? TV_OK : join_tasks(files, status);
}

static tv_status postprocess(map_outputs *files)
{
    post_job *post = files->post;
    if (!will_postprocess(files) ||
        fsc_resolution_at(&files->whole.fsc, FSC_HALF_MAP_THRESHOLD).shell == 0)
        return post_job_retire(post);
    for (int i = 0; i < 2; i++) {
        post->halves[i] = files->held[1 + i].voxels;
        post->half_paths[i] = tv_io_output_path(files->held[1 + i].output);
    }
    post->curve = files->whole.fsc;
    return post_job_try(post, files->scope, files->post_bytes);
}

static tv_status write_report(const map_outputs *files)
{
    const sum_contents *sums = files->sums;
    const recon_report report = {
        .context = files->facts->context,
        .title = tv_io_last_name(files->names.map),
        .map = files->held[0].voxels.data,
        .box = sums->options.box,
        .pixel_angstrom = sums->options.pixel_angstrom,
        .fsc = files->whole.maps[1] ? &files->whole.fsc : NULL,
        .post = files->post,
        .views = &sums->views,
        .groups = files->panels,
        .group_count = (size_t)files->class_count,
        .settings = files->facts->lines,
        .setting_count = files->facts->count,
    };
    return recon_report_write(files->scope, tv_io_output_file(files->report), &report);
}

static void list_halves(tv_context *context, const map_group *group, const char *suffix)
{
    const char *const names[] = {"half_map_1", "half_map_2", "fsc_table"};
    const tv_io_output *const outputs[] = {group->maps[1], group->maps[2], group->fsc_table};
    for (size_t i = 0; i < TV_COUNT(names); i++) {
        char key[48];
        (void)snprintf(key, sizeof key, "%s%s", names[i], suffix);
        if (outputs[i])
            tv_report_text(context, key, "%s", tv_io_output_path(outputs[i]));
    }
}

static void summarise_class(tv_context *context, const map_group *group, int32_t number)
{
    char suffix[24], key[48];
    (void)snprintf(suffix, sizeof suffix, "_class_%d", number);
    (void)snprintf(key, sizeof key, "particles%s", suffix);
    tv_report_number(context, key, (double)group->particles, NULL);
    if (group->maps[1])
        fsc_report_resolution(context, suffix, &group->fsc, FSC_HALF_MAP_THRESHOLD);
    (void)snprintf(key, sizeof key, "class_map_%d", number);
    tv_report_text(context, key, "%s", tv_io_output_path(group->maps[0]));
    list_halves(context, group, suffix);
}

tv_status map_outputs_commit(map_outputs *files)
{
    tv_context *context = tv_scope_context(files->scope);
    TV_TRY(join_tasks(files, compare_halves(files, &files->whole)));
    TV_TRY(postprocess(files));
    if (files->report)
        TV_TRY(write_report(files));
    TV_TRY(tv_io_outputs_commit(files->outputs));
    if (files->post->done)
        post_job_summarise(files->post);
    else if (files->whole.maps[1])
        fsc_report_resolution(context, "", &files->whole.fsc, FSC_HALF_MAP_THRESHOLD);
    tv_report_text(context, "map", "%s", files->names.map);
    list_halves(context, &files->whole, "");
    for (tv_index i = 0; i < files->class_count; i++)
        summarise_class(context, &files->classes[i], shown_number(files, &files->classes[i]));
    if (files->report)
        tv_report_text(context, "report", "%s", tv_io_output_path(files->report));
    return TV_OK;
}
