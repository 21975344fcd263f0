/* Memory. Pinned ranges are tracked, as only a copy from pageable memory reads its source at once.
 */
#include "emu.h"

#include <pthread.h>
#include <search.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum {
    DEVICE_ALIGNMENT = 256
};

typedef struct range {
    uintptr_t begin, end;
} range;

static pthread_mutex_t pinned_lock = PTHREAD_MUTEX_INITIALIZER;
static void *pinned; /* a tsearch tree of disjoint ranges */

tv_status vendor_alloc(vendor_device *device, size_t bytes, void **pointer)
{
    if (bytes > device->total_bytes)
        return TV_ERR_MEMORY;
    if (atomic_fetch_add(&device->used_bytes, bytes) + bytes <= device->total_bytes &&
        posix_memalign(pointer, DEVICE_ALIGNMENT, bytes) == 0)
        return TV_OK;
    device->used_bytes -= bytes;
    return TV_ERR_MEMORY;
}

void vendor_free(vendor_device *device, void *pointer, size_t bytes)
{
    free(pointer);
    device->used_bytes -= bytes;
}

tv_status vendor_free_bytes(vendor_device *device, size_t *bytes)
{
    *bytes = device->total_bytes - device->used_bytes;
    return TV_OK;
}

/* Ranges that overlap compare equal. */
static int compare_ranges(const void *a, const void *b)
{
    const range *first = a;
    const range *second = b;
    return (first->begin >= second->end) - (first->end <= second->begin);
}

static range range_of(const void *pointer, size_t bytes)
{
    return (range){(uintptr_t)pointer, (uintptr_t)pointer + bytes};
}

static range *find_pinned(const void *pointer)
{
    const range wanted = range_of(pointer, 1);
    range **node = tfind(&wanted, &pinned, compare_ranges);
    return node ? *node : NULL;
}

tv_status vendor_pin(vendor_device *device, void *pointer, size_t bytes)
{
    (void)device;
    range *added = malloc(sizeof *added);
    if (!added)
        return gpu_out_of_host_memory();
    *added = range_of(pointer, bytes);

    pthread_mutex_lock(&pinned_lock);
    range **node = tsearch(added, &pinned, compare_ranges);
    const bool is_added = node && *node == added;
    pthread_mutex_unlock(&pinned_lock);
    if (is_added)
        return TV_OK;
    free(added);
    return node ? tv_fail(TV_ERR_ARGUMENT, "the memory is already pinned")
                : gpu_out_of_host_memory();
}

void vendor_unpin(vendor_device *device, void *pointer)
{
    (void)device;
    pthread_mutex_lock(&pinned_lock);
    range *found = find_pinned(pointer);
    if (found)
        tdelete(found, &pinned, compare_ranges);
    pthread_mutex_unlock(&pinned_lock);
    free(found);
}

tv_status vendor_pinned_alloc(vendor_device *device, tv_host_kind kind, size_t bytes,
                              void **pointer)
{
    (void)kind;
    void *memory = NULL;
    if (posix_memalign(&memory, DEVICE_ALIGNMENT, bytes) != 0)
        return gpu_out_of_host_memory();
    const tv_status status = vendor_pin(device, memory, bytes);
    if (status == TV_OK)
        *pointer = memory;
    else
        free(memory);
    return status;
}

void vendor_pinned_free(vendor_device *device, void *pointer)
{
    vendor_unpin(device, pointer);
    free(pointer);
}

static bool is_pinned(const void *pointer)
{
    pthread_mutex_lock(&pinned_lock);
    const bool is_found = find_pinned(pointer) != NULL;
    pthread_mutex_unlock(&pinned_lock);
    return is_found;
}

static const char *run_copy(void *payload)
{
    const vendor_copy *copy = payload;
    for (size_t row = 0; row < copy->rows; row++)
        memcpy(copy->to + row * copy->to_pitch, copy->from + row * copy->from_pitch,
               copy->row_bytes);
    return NULL;
}

static const char *run_staged_row(void *payload)
{
    const vendor_copy *copy = payload;
    memcpy(copy->to, copy + 1, copy->row_bytes);
    return NULL;
}

tv_status vendor_queue_copy(vendor_device *device, void *stream, const vendor_copy *copy)
{
    (void)device;
    if (copy->direction != TV_HOST_TO_DEVICE || is_pinned(copy->from))
        return emu_queue(stream, run_copy, copy, sizeof *copy, NULL, 0);

    for (size_t row = 0; row < copy->rows; row++) {
        const vendor_copy staged = {.to = copy->to + row * copy->to_pitch,
                                    .row_bytes = copy->row_bytes};
        TV_TRY(emu_queue(stream, run_staged_row, &staged, sizeof staged,
                         copy->from + row * copy->from_pitch, copy->row_bytes));
    }
    return TV_OK;
}

typedef struct filling {
    void *pointer;
    size_t bytes;
    uint8_t value;
} filling;

static const char *run_set(void *payload)
{
    const filling *fill = payload;
    memset(fill->pointer, fill->value, fill->bytes);
    return NULL;
}

tv_status vendor_queue_set(vendor_device *device, void *stream, void *pointer, uint8_t value,
                           size_t bytes)
{
    (void)device;
    const filling fill = {pointer, bytes, value};
    return emu_queue(stream, run_set, &fill, sizeof fill, NULL, 0);
}
