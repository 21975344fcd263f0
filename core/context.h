#ifndef CORE_CONTEXT_H
#define CORE_CONTEXT_H

#include "warnings.h"

#include <pthread.h>
#include <stdatomic.h>
#include <trivet/host.h>

struct tv_context {
    atomic_int references;
    tv_context_options options;
    tv_team team;
    char *config_path;
    char *config_folder;  /**< absolute */
    char *library_folder; /**< where libtrivet is; absolute */
    warning_list warnings;
    atomic_bool has_checked_cache;
    /** Guards what follows. Recursive, as checking a setting may load a module. */
    pthread_mutex_t lock;
    struct setting *settings;
    int64_t top_layer;
    struct module *modules;
    struct trace_file *trace;
};

/** Drops a reference, and says whether the caller must now tear the object down. The count then
 *  stays at one, so that calls made during the teardown cannot start another. */
static inline bool release_is_last(atomic_int *references)
{
    if (atomic_fetch_sub(references, 1) != 1)
        return false;
    atomic_store(references, 1);
    return true;
}

#endif
