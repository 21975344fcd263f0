/* The search path, and which modules are on it. */
#include "config.h"
#include "error.h"
#include "loader.h"
#include "schema.h"

#include <dirent.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct candidate {
    struct candidate *next;
    char name[MODULE_NAME_SIZE];
    char path[];
} candidate;

const char *module_kind_name(tv_module_kind kind)
{
    return kind == TV_MODULE_BACKEND ? "backend" : "plugin";
}

static tv_status configured_folders(tv_context *context, option_values *values)
{
    return config_fill(context, (config_scope){.group = CORE_GROUP}, &core_schema, values);
}

static tv_option_list folders_in(const option_values *values)
{
    return ((const core_settings *)values->fields)->module_path;
}

/* Keeps the list in order of name. A name found earlier on the path hides this one. */
static tv_status add_candidate(candidate **list, const char *name, const char *folder,
                               const char *file)
{
    while (*list && strcmp((*list)->name, name) < 0)
        list = &(*list)->next;
    if (*list && strcmp((*list)->name, name) == 0)
        return TV_OK;
    const size_t path_size = strlen(folder) + strlen(file) + 2;
    candidate *added = malloc(sizeof *added + path_size);
    if (!added)
        return fail_memory();
    snprintf(added->name, sizeof added->name, "%s", name);
    snprintf(added->path, path_size, "%s/%s", folder, file);
    added->next = *list;
    *list = added;
    return TV_OK;
}

/* Whether `file` is KIND_NAME.so. */
static bool parse_file_name(const char *file, tv_module_kind kind, char name[MODULE_NAME_SIZE])
{
    const size_t prefix = strlen(module_kind_name(kind));
    if (strncmp(file, module_kind_name(kind), prefix) != 0 || file[prefix] != '_')
        return false;
    file += prefix + 1;
    const int length = (int)strspn(file, "abcdefghijklmnopqrstuvwxyz0123456789_-");
    snprintf(name, MODULE_NAME_SIZE, "%.*s", length, file);
    return length > 0 && length < MODULE_NAME_SIZE && strcmp(file + length, ".so") == 0;
}

static tv_status scan_folder(const char *folder, tv_module_kind kind, candidate **list)
{
    char absolute[PATH_MAX], name[MODULE_NAME_SIZE];
    DIR *listing = realpath(folder, absolute) ? opendir(absolute) : NULL;
    if (!listing)
        return TV_OK;
    tv_status status = TV_OK;
    for (const struct dirent *file; status == TV_OK && (file = readdir(listing));)
        if (parse_file_name(file->d_name, kind, name))
            status = add_candidate(list, name, absolute, file->d_name);
    closedir(listing);
    return status;
}

static tv_status scan_search_path(const tv_context *context, tv_option_list configured,
                                  tv_module_kind kind, candidate **list)
{
    for (tv_index i = 0; i < configured.count; i++)
        TV_TRY(scan_folder(((const char *const *)configured.items)[i], kind, list));
    char folder[PATH_MAX];
    for (const char *rest = getenv("TRIVET_MODULE_PATH"); rest && *rest;) {
        const int length = (int)strcspn(rest, ":");
        /* An empty or relative entry would run code from the current directory. */
        if (*rest == '/' && snprintf(folder, sizeof folder, "%.*s", length, rest) < PATH_MAX)
            TV_TRY(scan_folder(folder, kind, list));
        rest += length + (rest[length] == ':');
    }
    snprintf(folder, sizeof folder, "%s/trivet", context->library_folder);
    return scan_folder(folder, kind, list);
}

tv_status tv_module_list(tv_context *context, tv_module_kind kind, tv_module_visitor visit,
                         void *user_data)
{
    REQUIRE(context);
    REQUIRE(visit);
    if (kind != TV_MODULE_BACKEND && kind != TV_MODULE_PLUGIN)
        return tv_fail(TV_ERR_ARGUMENT, "%d is no kind of module", (int)kind);
    candidate *list = NULL;
    option_values values;
    tv_status status = configured_folders(context, &values);
    if (status == TV_OK)
        status = scan_search_path(context, folders_in(&values), kind, &list);
    values_free(&values);
    while (list) {
        candidate *next = list->next;
        if (status == TV_OK)
            status = visit(user_data, list->name, list->path);
        free(list);
        list = next;
    }
    return status;
}

typedef struct {
    nearest_name nearest;
    char *path;
} module_search;

static tv_status match_name(void *user_data, const char *name, const char *path)
{
    module_search *search = user_data;
    nearest_offer(&search->nearest, name);
    if (search->path || !name_equal_any_case(name, search->nearest.wanted))
        return TV_OK;
    search->path = strdup(path);
    return search->path ? TV_OK : fail_memory();
}

tv_status loader_locate(tv_context *context, tv_module_kind kind, const char *name, char **path)
{
    module_search search = {.nearest.wanted = name};
    const tv_status status = tv_module_list(context, kind, match_name, &search);
    *path = search.path;
    if (status != TV_OK || *path)
        return status;
    const char *what = module_kind_name(kind);
    if (nearest_is_typo(&search.nearest))
        return fail_unknown(TV_ERR_UNAVAILABLE, what, &search.nearest);
    return tv_fail(TV_ERR_UNAVAILABLE,
                   "the %s '%s' is not installed: there is no %s_%s.so in module_path, "
                   "TRIVET_MODULE_PATH or %s/trivet",
                   what, name, what, name, context->library_folder);
}

static tv_status offer_name(void *nearest, const char *name, const char *path)
{
    (void)path;
    nearest_offer(nearest, name);
    return TV_OK;
}

tv_status loader_offer_names(tv_context *context, tv_module_kind kind, nearest_name *nearest)
{
    return tv_module_list(context, kind, offer_name, nearest);
}

tv_status loader_refuse_typo(tv_context *context, tv_module_kind kind, const char *name)
{
    nearest_name nearest = {.wanted = name};
    TV_TRY(loader_offer_names(context, kind, &nearest));
    if (nearest.distance > 0 && nearest_is_typo(&nearest))
        return fail_unknown(TV_ERR_ARGUMENT, module_kind_name(kind), &nearest);
    return TV_OK;
}

tv_status loader_warn_of_missing_folders(tv_context *context)
{
    option_values values;
    const tv_status status = configured_folders(context, &values);
    for (tv_index i = 0; status == TV_OK && i < folders_in(&values).count; i++) {
        const char *folder = ((const char *const *)folders_in(&values).items)[i];
        if (access(folder, F_OK) != 0)
            tv_log(context, TV_LOG_WARNING, "module_path: there is no folder '%s'", folder);
    }
    values_free(&values);
    return status;
}
