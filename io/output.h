/** Output files that appear whole or not at all.
 *
 *  Open every output before the work, so that a bad path fails early; commit them together after
 *  it; and always close them. Until the commit, earlier files of the same names are untouched. */
#ifndef IO_OUTPUT_H
#define IO_OUTPUT_H

#include <stdio.h>
#include <trivet/base.h>

typedef struct io_output io_output;

/** Creates a temporary file beside `path`, or beside the file that `path` links to. A file that is
 *  replaced passes on its permissions. A device or a pipe is written directly. */
tv_status io_output_open(const char *path, io_output **output);

/** The same for a file that must outlast a crash: it is on the disk before it gets its name. The
 *  temporary name is always `.NAME.part`, so that the next run clears what a killed one left. */
tv_status io_output_open_durable(const char *path, io_output **output);

/** Removes the temporary file unless it was committed. Accepts null. */
void io_output_close(io_output *output);

/** The path as given to io_output_open. */
const char *io_output_path(const io_output *output);

/** The file that is being written, for a library that opens its own. Null for a device or a pipe.
 */
const char *io_output_temporary_path(const io_output *output);

/** Whether a commit would replace the file that `path` names, or will name. */
bool io_output_replaces(const io_output *output, const char *path);

tv_status io_output_write(io_output *output, const void *bytes, size_t size);

/** For stdio calls, which need no checks of their own: a failed one fails the commit. */
FILE *io_output_file(io_output *output);

/** Finishes writing all of them and only then gives each its name. Skips null entries. */
tv_status io_output_commit(io_output *const *outputs, size_t count);

#endif
