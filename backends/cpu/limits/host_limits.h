/** What the machine, its control groups and the resource limits leave to this process.
 *
 *  Link the static library `host_limits`. */
#ifndef HOST_LIMITS_H
#define HOST_LIMITS_H

#include <trivet/types.h>

typedef struct host_memory {
    tv_index total_bytes;
    tv_index available_bytes; /**< that can still be used without swapping or being killed */
} host_memory;

host_memory host_memory_limits(void);

/** The cores of the affinity mask, or fewer under a CPU quota. At least 1. */
int32_t host_core_limit(void);

#endif
