/* The commands that belong to no plugin. */
#ifndef CLI_BUILTIN_H
#define CLI_BUILTIN_H

#include <trivet/host.h>

/** Their `run` receives the `argument_list` of their flags, not a filled struct. */
extern const tv_command info_command, compile_command;

#endif
