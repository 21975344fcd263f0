#include "conformance.h"

#include <stdlib.h>

bool is_gpu_family(void)
{
    return tv_device_get_info(test_device())->family == TV_FAMILY_GPU;
}

void *host_zeros(tv_index count, size_t size)
{
    void *block = calloc((size_t)count + 1, size);
    cr_assert_not_null(block);
    return block;
}

void *device_zeros(tv_index count, size_t size)
{
    void *block = NULL;
    assert_ok(tv_alloc_zeroed(test_stream(), count * (tv_index)size, &block));
    return block;
}

void take_back(void *host, void *device, size_t bytes)
{
    test_download(host, device, (tv_index)bytes);
    tv_free(test_stream(), device);
}

tv_array device_vector(void *data, tv_dtype dtype, tv_index length)
{
    return tv_array_dense(data, test_device(), dtype, 1, &length);
}

uint64_t fingerprint(const void *bytes, size_t size)
{
    uint64_t hash = 0xCBF29CE484222325U;
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * 0x100000001B3U;
    return hash;
}
