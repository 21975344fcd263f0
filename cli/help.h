#ifndef CLI_HELP_H
#define CLI_HELP_H

#include <trivet/host.h>

/** Without a context, the plugins are left out. */
tv_status help_program(tv_context *context);
void help_plugin(const tv_plugin *plugin);
/** `plugin` is null for a built-in command. */
void help_command(const char *plugin, const tv_command *command);

#endif
