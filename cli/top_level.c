#include "top_level.h"

typedef struct {
    tv_context *context;
    top_level_visitor visit;
    void *user_data;
} listing;

static tv_status list_plugin(void *user_data, const char *name, const char *path)
{
    (void)path;
    const listing *list = user_data;
    const tv_plugin *plugin = NULL;
    if (tv_plugin_find(list->context, name, &plugin) != TV_OK)
        return TV_OK;
    for (const tv_command *const *command = plugin->commands; *command; command++)
        if ((*command)->flags & TV_COMMAND_TOP_LEVEL)
            list->visit(list->user_data, plugin, *command);
    return TV_OK;
}

tv_status top_level_list(tv_context *context, top_level_visitor visit, void *user_data)
{
    return tv_module_list(context, TV_MODULE_PLUGIN, list_plugin,
                          &(listing){context, visit, user_data});
}
