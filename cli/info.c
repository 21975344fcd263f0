#include "builtin.h"

#include <stdio.h>

static void print_device(const tv_device_info *info)
{
    const bool host = info->family == TV_FAMILY_HOST;
    printf("%s (%s), %d %s", info->name, info->architecture, info->compute_units,
           host ? "worker threads" : "compute units");
    if (!host)
        printf(", subgroups of %d", info->subgroup_size);
    printf(", %.1f GiB\n", (double)info->memory_bytes / (1 << 30));
}

/* Ends the line with the device, or with the reason why it does not open. */
static tv_status try_device(tv_context *context, const char *backend, int32_t index)
{
    tv_device *device = NULL;
    const tv_status status = tv_device_open(context, backend, index, &device);
    if (status != TV_OK) {
        printf("unavailable: %s\n", tv_last_error());
        return status;
    }
    const tv_device_info *info = tv_device_get_info(device);
    if (!backend)
        printf("%s device %d: ", info->backend, info->index);
    print_device(info);
    tv_device_close(device);
    return TV_OK;
}

static tv_status print_backend(void *context, const char *name, const char *path)
{
    const tv_backend *backend = NULL;
    int32_t count = 0;
    const bool loads = tv_backend_find(context, name, &backend) == TV_OK;
    printf("  %s: %s\n    module: %s\n", name, loads ? backend->summary : "does not load", path);
    if (!loads || tv_device_count(context, name, &count) != TV_OK)
        printf("    unavailable: %s\n", tv_last_error());
    for (int32_t index = 0; index < count; index++) {
        printf("    device %d: ", index);
        try_device(context, name, index);
    }
    return TV_OK;
}

static tv_status print_plugin(void *context, const char *name, const char *path)
{
    const tv_plugin *plugin = NULL;
    const bool loads = tv_plugin_find(context, name, &plugin) == TV_OK;
    printf("  %s: %s\n    module: %s\n", name, loads ? plugin->summary : "does not load", path);
    if (!loads) {
        printf("    unavailable: %s\n", tv_last_error());
        return TV_OK;
    }
    printf("    commands:");
    for (const tv_command *const *command = plugin->commands; *command; command++)
        printf(" %s", (*command)->name);
    putchar('\n');
    return TV_OK;
}

static tv_status print_setting(void *user_data, const tv_setting *setting)
{
    (void)user_data;
    const int width = printf("  %s.%s = %s", setting->section, setting->key, setting->value);
    printf("%*s (%s)\n", width < 44 ? 44 - width : 0, "", setting->origin);
    return TV_OK;
}

static tv_status run_info(tv_context *context, const void *arguments)
{
    (void)arguments;
    const char *config = tv_context_config_path(context);
    printf("trivet %s\nconfiguration file: %s\n", tv_version(), config ? config : "none");
    puts("\nBackends:");
    TV_TRY(tv_module_list(context, TV_MODULE_BACKEND, print_backend, context));
    puts("\nPlugins:");
    TV_TRY(tv_module_list(context, TV_MODULE_PLUGIN, print_plugin, context));
    puts("\nSettings:");
    TV_TRY(tv_setting_list(context, print_setting, NULL));
    printf("\nSelected: ");
    return try_device(context, NULL, TV_DEVICE_CONFIGURED);
}

const tv_command info_command = {
    .struct_size = sizeof(tv_command),
    .name = "info",
    .summary = "list the backends, devices, plugins and settings",
    .description = "Lists each backend with its devices or the reason it has none, each plugin, "
                   "and each setting with its origin. Fails if the selected backend does not open.",
    .run = run_info,
};
