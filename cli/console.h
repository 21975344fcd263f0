/* What a run shows and hears: facts, messages, the progress line and signals. */
#ifndef CLI_CONSOLE_H
#define CLI_CONSOLE_H

#include <trivet/context.h>

/** Call before opening any file. If a standard stream is closed, the next file opened would take
 *  its descriptor, and with it whatever is printed. */
void console_reserve_streams(void);

/** Starts catching signals, and gives the callbacks of a context that shows messages up to `level`.
 *  At TV_LOG_WARNING it shows no facts or progress either. */
tv_context_options console_open(tv_log_level level);

/** Shows the failure, if any, and gives the exit code. A cancelled run ends by its signal. */
int console_close(tv_status status);

#endif
