/** Finding the files that a table names. */
#ifndef IO_SEARCH_H
#define IO_SEARCH_H

#include <trivet/base.h>

/* Both replace `*path`, which is null or owned. A failure lists the places tried. */

/** Tries the working directory, then the folder of `table_path` and each of its ancestors. */
tv_status io_search_near(const char *name, const char *table_path, char **path);

/** Tries `name` in `folder`, then ever shorter tails of it, down to the one that starts at
 *  `name[shortest_tail]`. */
tv_status io_search_in(const char *name, size_t shortest_tail, const char *folder, char **path);

/** The file in Xmipp's and RELION's `block@file`, or else all of `name`. */
const char *io_without_block(const char *name);

#endif
