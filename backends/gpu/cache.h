/** The disk cache of compiled kernels. It takes no locks, and a fault in it is only a miss. */
#ifndef GPU_CACHE_H
#define GPU_CACHE_H

#include "vendor.h"

typedef struct gpu_cache_key {
    uint64_t high, low;
} gpu_cache_key;

/** The folder that a `kernel_cache` setting means, for the caller to free; null for none. */
char *gpu_cache_folder(const char *setting);

/** Makes the private folders above a file. Whatever fails here shows when that is created. */
void gpu_cache_make_parents(char *path);

/** Covers the sources, the architecture, and the compiler with its options. */
tv_status gpu_cache_key_of(const vendor_job *job, gpu_cache_key *key);

bool gpu_cache_read(const char *folder, gpu_cache_key key, vendor_code *code);
/* If either of these fails, errno says why. The second writes an entry, and removes it. */
bool gpu_cache_write(const char *folder, gpu_cache_key key, const vendor_code *code);
bool gpu_cache_takes_entries(const char *folder);

#endif
