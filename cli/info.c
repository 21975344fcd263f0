/* trivet info: gathers a tree of findings, which is printed as text or as JSON. */
#include "builtin.h"
#include "json.h"

#include <stdio.h>

typedef struct {
    tv_context *context;
    json_t *list;
} listing;

static void note_reason(json_t *entry)
{
    json_object_set_new(entry, "unavailable", json_text(tv_last_error()));
}

static tv_status describe_device(tv_context *context, const char *backend, int32_t index,
                                 json_t **entry)
{
    tv_device *device = NULL;
    const tv_status status = tv_device_open(context, backend, index, &device);
    if (status != TV_OK) {
        note_reason(*entry = json_object());
        return status;
    }
    const tv_device_info *info = tv_device_get_info(device);
    *entry = json_pack(
        "{so si so so ss si si sI}", "backend", json_text(info->backend), "index", info->index,
        "name", json_text(info->name), "architecture", json_text(info->architecture), "family",
        info->family == TV_FAMILY_HOST ? "host" : "gpu", "compute_units", info->compute_units,
        "subgroup_size", info->subgroup_size, "memory_bytes", (json_int_t)info->memory_bytes);
    tv_device_close(device);
    return TV_OK;
}

static json_t *add_module(const listing *to, const char *name, const char *path,
                          const char *summary, const char *members)
{
    json_t *entry = json_pack("{so so so s[]}", "name", json_text(name), "summary",
                              json_text(summary), "module", json_text(path), members);
    json_array_append_new(to->list, entry);
    return entry;
}

static tv_status add_backend(void *user_data, const char *name, const char *path)
{
    const listing *to = user_data;
    const tv_backend *backend = NULL;
    int32_t count = 0;
    const bool loads = tv_backend_find(to->context, name, &backend) == TV_OK;
    json_t *entry =
        add_module(to, name, path, loads ? backend->summary : "does not load", "devices");
    if (!loads || tv_device_count(to->context, name, &count) != TV_OK)
        note_reason(entry);
    for (int32_t index = 0; index < count; index++) {
        json_t *device = NULL;
        describe_device(to->context, name, index, &device);
        json_array_append_new(json_object_get(entry, "devices"), device);
    }
    return TV_OK;
}

static tv_status add_plugin(void *user_data, const char *name, const char *path)
{
    const listing *to = user_data;
    const tv_plugin *plugin = NULL;
    if (tv_plugin_find(to->context, name, &plugin) != TV_OK) {
        note_reason(add_module(to, name, path, "does not load", "commands"));
        return TV_OK;
    }
    json_t *entry = add_module(to, name, path, plugin->summary, "commands");
    for (const tv_command *const *command = plugin->commands; *command; command++)
        json_array_append_new(json_object_get(entry, "commands"), json_text((*command)->name));
    return TV_OK;
}

static tv_status add_setting(void *list, const tv_setting *setting)
{
    json_array_append_new(list,
                          json_pack("{so so so so}", "section", json_text(setting->section), "key",
                                    json_text(setting->key), "value", json_text(setting->value),
                                    "origin", json_text(setting->origin)));
    return TV_OK;
}

static json_t *add_list(json_t *tree, const char *name)
{
    json_object_set_new(tree, name, json_array());
    return json_object_get(tree, name);
}

static tv_status gather(tv_context *context, json_t *tree)
{
    json_object_set_new(tree, "version", json_text(tv_version()));
    json_object_set_new(tree, "configuration_file", json_text(tv_context_config_path(context)));
    TV_TRY(tv_module_list(context, TV_MODULE_BACKEND, add_backend,
                          &(listing){context, add_list(tree, "backends")}));
    TV_TRY(tv_module_list(context, TV_MODULE_PLUGIN, add_plugin,
                          &(listing){context, add_list(tree, "plugins")}));
    TV_TRY(tv_setting_list(context, add_setting, add_list(tree, "settings")));
    json_t *selected = NULL;
    const tv_status status = describe_device(context, NULL, TV_DEVICE_CONFIGURED, &selected);
    json_object_set_new(tree, "selected", selected);
    return status;
}

static const char *text_of(const json_t *entry, const char *key)
{
    const char *text = json_string_value(json_object_get(entry, key));
    return text ? text : "none";
}

static double number_of(const json_t *entry, const char *key)
{
    return json_number_value(json_object_get(entry, key));
}

static bool print_reason(const char *indent, const json_t *entry)
{
    const bool has_one = json_object_get(entry, "unavailable");
    if (has_one)
        printf("%sunavailable: %s\n", indent, text_of(entry, "unavailable"));
    return has_one;
}

static void print_device(const json_t *device)
{
    const bool host = *text_of(device, "family") == 'h';
    printf("%s (%s), %.0f %s", text_of(device, "name"), text_of(device, "architecture"),
           number_of(device, "compute_units"), host ? "worker threads" : "compute units");
    if (!host)
        printf(", subgroups of %.0f", number_of(device, "subgroup_size"));
    printf(", %.1f GiB\n", number_of(device, "memory_bytes") / (1 << 30));
}

static void print_module(const json_t *module)
{
    const json_t *commands = json_object_get(module, "commands"), *each = NULL;
    size_t i = 0;
    printf("  %s: %s\n    module: %s\n", text_of(module, "name"), text_of(module, "summary"),
           text_of(module, "module"));
    if (print_reason("    ", module))
        return;
    json_array_foreach(json_object_get(module, "devices"), i, each) {
        printf("    device %zu: ", i);
        if (!print_reason("", each))
            print_device(each);
    }
    if (!commands)
        return;
    printf("    commands:");
    json_array_foreach(commands, i, each)
        printf(" %s", json_string_value(each));
    putchar('\n');
}

static void print_tree(const json_t *tree)
{
    const json_t *selected = json_object_get(tree, "selected"), *each = NULL;
    size_t i = 0;
    printf("trivet %s\nconfiguration file: %s\n\nBackends:\n", text_of(tree, "version"),
           text_of(tree, "configuration_file"));
    json_array_foreach(json_object_get(tree, "backends"), i, each)
        print_module(each);
    puts("\nPlugins:");
    json_array_foreach(json_object_get(tree, "plugins"), i, each)
        print_module(each);
    puts("\nSettings:");
    json_array_foreach(json_object_get(tree, "settings"), i, each) {
        const int width = printf("  %s.%s = %s", text_of(each, "section"), text_of(each, "key"),
                                 text_of(each, "value"));
        printf("%*s (%s)\n", width < 44 ? 44 - width : 0, "", text_of(each, "origin"));
    }
    printf("\nSelected: ");
    if (!selected || print_reason("", selected))
        return;
    printf("%s device %.0f: ", text_of(selected, "backend"), number_of(selected, "index"));
    print_device(selected);
}

static tv_status run_info(tv_context *context, const void *arguments)
{
    (void)arguments;
    if (summary_object())
        return gather(context, summary_object());
    json_t *tree = json_object();
    const tv_status status = gather(context, tree);
    print_tree(tree);
    json_decref(tree);
    return status;
}

const tv_command info_command = {
    .struct_size = sizeof(tv_command),
    .name = "info",
    .summary = "list the backends, devices, plugins and settings",
    .description = "Lists each backend with its devices or the reason it has none, each plugin, "
                   "and each setting with its origin. Fails if the selected backend does not open.",
    .run = run_info,
};
