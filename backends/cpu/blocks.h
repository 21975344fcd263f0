/** Aligned blocks of memory, and a small cache of released ones. Thread-safe and fork-safe. */
#ifndef CPU_BLOCKS_H
#define CPU_BLOCKS_H

#include <trivet/base.h>

enum {
    BLOCK_CACHE_SLOTS = 16,
};

/** All zeros is an empty cache. */
typedef struct block_cache {
    void *blocks[BLOCK_CACHE_SLOTS]; /**< oldest first */
    int32_t count;
    tv_index bytes;
} block_cache;

/** Null if the system has no more. */
void *block_acquire(block_cache *cache, tv_index bytes, bool zeroed);
void block_release(block_cache *cache, void *block);
/** The bytes that were asked for. */
tv_index block_size(void *block);

tv_index block_cache_bytes(const block_cache *cache);
void block_cache_clear(block_cache *cache);

#endif
