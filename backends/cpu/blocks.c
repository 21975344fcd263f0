#include "blocks.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <trivet/memory.h>
#include <unistd.h>

#if __has_include(<sanitizer/asan_interface.h>)
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)0)
#endif

enum {
    /* Smaller blocks come from malloc, which has a cache of its own. */
    MIN_MAPPED_BYTES = 256 << 10,
    HUGE_PAGE_BYTES = 2 << 20,
    MAX_CACHED_BYTES = 128 << 20,
};

/* Lies just before its block. A mapped block has a spare page on either side, and AddressSanitizer
 * is told that only `bytes` may be touched. */
typedef struct header {
    _Alignas(TV_ALIGNMENT) tv_index bytes;
    tv_index mapped_bytes; /* from the block's start; 0 if it came from malloc */
} header;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static void take_lock(void)
{
    pthread_mutex_lock(&lock);
}

static void drop_lock(void)
{
    pthread_mutex_unlock(&lock);
}

__attribute__((constructor)) static void watch_forks(void)
{
    pthread_atfork(take_lock, drop_lock, drop_lock);
}

static header read_header(void *block)
{
    header *place = (header *)block - 1;
    ASAN_UNPOISON_MEMORY_REGION(place, sizeof *place);
    const header value = *place;
    ASAN_POISON_MEMORY_REGION(place, sizeof *place);
    return value;
}

static void *hand_out(void *block, tv_index bytes, tv_index mapped_bytes)
{
    header *place = (header *)block - 1;
    ASAN_POISON_MEMORY_REGION(block, mapped_bytes);
    ASAN_UNPOISON_MEMORY_REGION(place, sizeof *place + bytes);
    *place = (header){bytes, mapped_bytes};
    ASAN_POISON_MEMORY_REGION(place, sizeof *place);
    return block;
}

static void *allocate_small(tv_index bytes, bool zeroed)
{
    void *start = NULL;
    if (posix_memalign(&start, TV_ALIGNMENT, sizeof(header) + bytes) != 0)
        return NULL;
    void *block = (header *)start + 1;
    if (zeroed)
        memset(block, 0, bytes);
    return hand_out(block, bytes, 0);
}

/* Fresh pages are zero. Huge ones take an eighth of the time at first touch, but need alignment. */
static void *map(tv_index bytes)
{
    const tv_index page = sysconf(_SC_PAGESIZE);
    const tv_index mapped_bytes = (bytes + page - 1) / page * page + page;
    const tv_index reserved = mapped_bytes + HUGE_PAGE_BYTES;
    char *start = mmap(NULL, reserved, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED)
        return NULL;
    const tv_index lead = HUGE_PAGE_BYTES - (tv_index)((uintptr_t)start % HUGE_PAGE_BYTES);
    char *block = start + lead;
    if (lead > page)
        munmap(start, lead - page);
    if (lead < HUGE_PAGE_BYTES)
        munmap(block + mapped_bytes, HUGE_PAGE_BYTES - lead);
    madvise(block - page, page + mapped_bytes, MADV_HUGEPAGE);
    return hand_out(block, bytes, mapped_bytes);
}

static void unmap(void *block)
{
    const tv_index page = sysconf(_SC_PAGESIZE);
    const tv_index length = page + read_header(block).mapped_bytes;
    char *start = (char *)block - page;
    ASAN_UNPOISON_MEMORY_REGION(start, length);
    munmap(start, length);
}

static void *remove_cached(block_cache *cache, int32_t slot)
{
    void *block = cache->blocks[slot];
    cache->bytes -= read_header(block).mapped_bytes;
    cache->count--;
    for (int32_t i = slot; i < cache->count; i++)
        cache->blocks[i] = cache->blocks[i + 1];
    return block;
}

/* The newest block that is large enough without wasting more than a quarter. */
static void *reuse(block_cache *cache, tv_index bytes)
{
    void *block = NULL;
    take_lock();
    for (int32_t slot = cache->count - 1; slot >= 0 && !block; slot--) {
        const tv_index mapped_bytes = read_header(cache->blocks[slot]).mapped_bytes;
        if (bytes < mapped_bytes && bytes >= mapped_bytes - mapped_bytes / 4)
            block = hand_out(remove_cached(cache, slot), bytes, mapped_bytes);
    }
    drop_lock();
    return block;
}

void *block_acquire(block_cache *cache, tv_index bytes, bool zeroed)
{
    if (bytes < MIN_MAPPED_BYTES)
        return allocate_small(bytes, zeroed);
    void *block = zeroed ? NULL : reuse(cache, bytes);
    if (!block)
        block = map(bytes);
    if (!block) {
        block_cache_clear(cache);
        block = map(bytes);
    }
    return block;
}

void block_release(block_cache *cache, void *block)
{
    const tv_index mapped_bytes = read_header(block).mapped_bytes;
    if (mapped_bytes == 0) {
        free((header *)block - 1);
    } else if (mapped_bytes > MAX_CACHED_BYTES) {
        unmap(block);
    } else {
        ASAN_POISON_MEMORY_REGION(block, mapped_bytes);
        take_lock();
        while (cache->count == BLOCK_CACHE_SLOTS || cache->bytes + mapped_bytes > MAX_CACHED_BYTES)
            unmap(remove_cached(cache, 0));
        cache->blocks[cache->count++] = block;
        cache->bytes += mapped_bytes;
        drop_lock();
    }
}

tv_index block_size(void *block)
{
    return read_header(block).bytes;
}

tv_index block_cache_bytes(const block_cache *cache)
{
    take_lock();
    const tv_index bytes = cache->bytes;
    drop_lock();
    return bytes;
}

void block_cache_clear(block_cache *cache)
{
    take_lock();
    while (cache->count > 0)
        unmap(remove_cached(cache, 0));
    drop_lock();
}
