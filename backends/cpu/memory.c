#include "cpu.h"

#include <host_limits.h>
#include <inttypes.h>
#include <stdatomic.h>
#include <string.h>

enum {
    /* Below this, one core finishes a copy or a fill before another has woken. */
    MIN_SHARED_BYTES = 1 << 20,
};

static tv_status acquire(tv_device *device, tv_index bytes, bool zeroed, void **pointer)
{
    /* The system would grant more than the limit, and kill the process when it is used. */
    const tv_index limit = tv_device_get_info(device)->memory_bytes;
    cpu_device *cpu = tv_device_state(device);
    *pointer = bytes <= limit ? block_acquire(&cpu->cache, bytes, zeroed) : NULL;
    if (!*pointer)
        return tv_fail(TV_ERR_MEMORY,
                       "out of memory: %" PRId64 " bytes are needed, and %" PRId64
                       " MiB of this process's %" PRId64 " MiB are available",
                       bytes, host_memory_limits().available_bytes >> 20, limit >> 20);
    return TV_OK;
}

static tv_status device_alloc(tv_stream *stream, tv_index bytes, bool zeroed, void **pointer)
{
    TV_TRY(acquire(tv_stream_device(stream), bytes, zeroed, pointer));
    atomic_fetch_add(&cpu_of(stream)->allocated_bytes, bytes);
    return TV_OK;
}

static void device_free(tv_stream *stream, void *pointer)
{
    cpu_device *cpu = cpu_of(stream);
    atomic_fetch_sub(&cpu->allocated_bytes, block_size(pointer));
    block_release(&cpu->cache, pointer);
}

static tv_status host_alloc(tv_device *device, tv_host_kind kind, tv_index bytes, void **pointer)
{
    (void)kind;
    return acquire(device, bytes, false, pointer);
}

static void host_free(tv_device *device, tv_host_kind kind, void *pointer)
{
    (void)kind;
    cpu_device *cpu = tv_device_state(device);
    block_release(&cpu->cache, pointer);
}

static tv_status host_register(tv_device *device, void *pointer, tv_index bytes)
{
    (void)device;
    (void)pointer;
    (void)bytes;
    return TV_OK;
}

static void host_unregister(tv_device *device, void *pointer)
{
    (void)device;
    (void)pointer;
}

static cpu_work over_bytes(pool_task task, tv_extent bytes)
{
    return (cpu_work){task, bytes, bytes.rows * bytes.columns < MIN_SHARED_BYTES};
}

typedef struct copy_args {
    char *to;
    const char *from;
    tv_index to_pitch, from_pitch;
} copy_args;

static void copy_chunk(const void *args, const tv_chunk *chunk)
{
    const copy_args *copy = args;
    for (tv_index row = chunk->row_begin; row < chunk->row_end; row++)
        memcpy(copy->to + row * copy->to_pitch + chunk->begin,
               copy->from + row * copy->from_pitch + chunk->begin, chunk->end - chunk->begin);
}

static tv_status copy_2d(tv_stream *stream, tv_copy_direction direction, void *to,
                         tv_index to_pitch, const void *from, tv_index from_pitch,
                         tv_index row_bytes, tv_index rows)
{
    (void)direction;
    const copy_args args = {to, from, to_pitch, from_pitch};
    return cpu_submit(stream, over_bytes(copy_chunk, tv_rows(rows, row_bytes)), &args, sizeof args);
}

typedef struct fill_args {
    char *to;
    uint8_t value;
} fill_args;

static void fill_chunk(const void *args, const tv_chunk *chunk)
{
    const fill_args *fill = args;
    memset(fill->to + chunk->begin, fill->value, chunk->end - chunk->begin);
}

static tv_status set_bytes(tv_stream *stream, void *pointer, uint8_t value, tv_index bytes)
{
    const fill_args args = {pointer, value};
    return cpu_submit(stream, over_bytes(fill_chunk, tv_items(bytes)), &args, sizeof args);
}

static tv_status query(tv_device *device, tv_memory_usage *usage)
{
    cpu_device *cpu = tv_device_state(device);
    const host_memory host = host_memory_limits();
    usage->total_bytes = host.total_bytes;
    usage->allocated_bytes = atomic_load(&cpu->allocated_bytes);
    usage->cached_bytes = block_cache_bytes(&cpu->cache);
    usage->free_bytes = host.available_bytes + usage->cached_bytes;
    /* The system still counts as available the pages that we hold but have not touched. */
    const tv_index unclaimed = host.total_bytes - usage->allocated_bytes;
    if (usage->free_bytes > unclaimed)
        usage->free_bytes = unclaimed > 0 ? unclaimed : 0;
    return TV_OK;
}

static tv_status trim(tv_device *device)
{
    cpu_device *cpu = tv_device_state(device);
    block_cache_clear(&cpu->cache);
    return TV_OK;
}

const tv_memory_vtable cpu_memory_vtable = {
    .struct_size = sizeof(tv_memory_vtable),
    .alloc = device_alloc,
    .free = device_free,
    .host_alloc = host_alloc,
    .host_free = host_free,
    .host_register = host_register,
    .host_unregister = host_unregister,
    .copy_2d = copy_2d,
    .set_bytes = set_bytes,
    .query = query,
    .trim = trim,
};
