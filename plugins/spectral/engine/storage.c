#include "engine/storage.h"

#include <stdlib.h>
#include <string.h>

tv_status storage_allocate(tv_index count, size_t element_size, void *pointer)
{
    void *const block = calloc(count > 0 ? (size_t)count : 1, element_size);
    memcpy(pointer, &block, sizeof block);
    if (block)
        return TV_OK;
    tv_fail(TV_ERR_MEMORY, "cannot allocate %.0f bytes of host memory",
            (double)count * (double)element_size);
    return TV_ERR_MEMORY;
}

tv_status storage_copy_text(const char *text, const char **copy)
{
    *copy = strdup(text);
    return *copy ? TV_OK : tv_fail(TV_ERR_MEMORY, "out of host memory");
}

tv_status storage_upload(tv_stream *stream, const void *host, tv_index bytes, void **copy)
{
    TV_TRY(tv_alloc(stream, bytes, copy));
    return tv_copy(stream, TV_HOST_TO_DEVICE, *copy, host, bytes);
}

tv_status storage_send_reals(tv_stream *stream, double *host, tv_index count, tv_dtype precision,
                             void *device_data)
{
    for (tv_index i = 0; i < count && precision == TV_FLOAT32; i++) {
        const float narrow = (float)host[i];
        memcpy((char *)host + (size_t)i * sizeof narrow, &narrow, sizeof narrow);
    }
    return tv_copy(stream, TV_HOST_TO_DEVICE, device_data, host, count * tv_dtype_size(precision));
}
