/* Every kind of memory is aligned host memory. A header before each block keeps its size. */
#include "simple.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static tv_index *header_of(void *block)
{
    return (tv_index *)((char *)block - TV_ALIGNMENT);
}

static tv_status host_alloc(tv_device *device, tv_host_kind kind, tv_index bytes, void **pointer)
{
    (void)kind;
    const size_t padded = ((size_t)bytes / TV_ALIGNMENT + 2) * TV_ALIGNMENT;
    char *start = bytes < tv_device_get_info(device)->memory_bytes
                      ? aligned_alloc(TV_ALIGNMENT, padded)
                      : NULL;
    if (!start)
        return tv_fail(TV_ERR_MEMORY, "not enough memory for %" PRId64 " bytes", bytes);
    *pointer = start + TV_ALIGNMENT;
    *header_of(*pointer) = bytes;
    return TV_OK;
}

static void host_free(tv_device *device, tv_host_kind kind, void *pointer)
{
    (void)device, (void)kind;
    free(header_of(pointer));
}

static tv_status device_alloc(tv_stream *stream, tv_index bytes, bool zeroed, void **pointer)
{
    simple_device *device = tv_device_state(tv_stream_device(stream));
    TV_TRY(host_alloc(tv_stream_device(stream), TV_HOST_PAGEABLE, bytes, pointer));
    if (zeroed)
        memset(*pointer, 0, (size_t)bytes);
    device->allocated_bytes += bytes;
    return TV_OK;
}

static void device_free(tv_stream *stream, void *pointer)
{
    simple_device *device = tv_device_state(tv_stream_device(stream));
    device->allocated_bytes -= *header_of(pointer);
    free(header_of(pointer));
}

static tv_status host_register(tv_device *device, void *pointer, tv_index bytes)
{
    (void)device, (void)pointer, (void)bytes;
    return TV_OK;
}

static tv_status copy_2d(tv_stream *stream, tv_copy_direction direction, void *to,
                         tv_index to_pitch, const void *from, tv_index from_pitch,
                         tv_index row_bytes, tv_index rows)
{
    (void)stream, (void)direction;
    for (tv_index row = 0; row < rows; row++)
        memcpy((char *)to + row * to_pitch, (const char *)from + row * from_pitch,
               (size_t)row_bytes);
    return TV_OK;
}

static tv_status set_bytes(tv_stream *stream, void *pointer, uint8_t value, tv_index bytes)
{
    (void)stream;
    memset(pointer, value, (size_t)bytes);
    return TV_OK;
}

static tv_status query(tv_device *device, tv_memory_usage *usage)
{
    usage->total_bytes = tv_device_get_info(device)->memory_bytes;
    usage->free_bytes = sysconf(_SC_AVPHYS_PAGES) * sysconf(_SC_PAGESIZE);
    usage->allocated_bytes = ((simple_device *)tv_device_state(device))->allocated_bytes;
    usage->cached_bytes = 0;
    return TV_OK;
}

static tv_status trim(tv_device *device)
{
    (void)device;
    return TV_OK;
}

/* A slot that only releases, such as host_unregister, may stay null if it has nothing to do. */
const tv_memory_vtable simple_memory = {
    .struct_size = sizeof(tv_memory_vtable),
    .alloc = device_alloc,
    .free = device_free,
    .host_alloc = host_alloc,
    .host_free = host_free,
    .host_register = host_register,
    .copy_2d = copy_2d,
    .set_bytes = set_bytes,
    .query = query,
    .trim = trim,
};
