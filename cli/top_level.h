#ifndef CLI_TOP_LEVEL_H
#define CLI_TOP_LEVEL_H

#include <trivet/host.h>

typedef void (*top_level_visitor)(void *user_data, const tv_plugin *plugin,
                                  const tv_command *command);

/** Visits the commands that plugins offer as `trivet COMMAND`, passing over any plugin that does
 *  not load. */
tv_status top_level_list(tv_context *context, top_level_visitor visit, void *user_data);

#endif
