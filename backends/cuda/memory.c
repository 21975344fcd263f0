/* Memory and copies. With unified addressing, a mapped block has one address on both sides. */
#include "driver.h"

tv_status vendor_alloc(vendor_device *device, size_t bytes, void **pointer)
{
    CUdeviceptr address = 0;
    TV_TRY(DRIVER_CALL(device, cuMemAlloc, &address, bytes));
    *pointer = (void *)address; /* NOLINT(performance-no-int-to-ptr): the driver's type */
    return TV_OK;
}

void vendor_free(vendor_device *device, void *pointer, size_t bytes)
{
    (void)bytes;
    (void)DRIVER_RESULT(device, cuMemFree, (CUdeviceptr)pointer);
}

tv_status vendor_free_bytes(vendor_device *device, size_t *bytes)
{
    size_t total = 0;
    return DRIVER_CALL(device, cuMemGetInfo, bytes, &total);
}

tv_status vendor_pinned_alloc(vendor_device *device, tv_host_kind kind, size_t bytes,
                              void **pointer)
{
    const unsigned flags = kind == TV_HOST_MAPPED           ? CU_MEMHOSTALLOC_DEVICEMAP
                           : kind == TV_HOST_PORTABLE       ? CU_MEMHOSTALLOC_PORTABLE
                           : kind == TV_HOST_WRITE_COMBINED ? CU_MEMHOSTALLOC_WRITECOMBINED
                                                            : 0;
    return DRIVER_CALL(device, cuMemHostAlloc, pointer, bytes, flags);
}

void vendor_pinned_free(vendor_device *device, void *pointer)
{
    (void)DRIVER_RESULT(device, cuMemFreeHost, pointer);
}

tv_status vendor_pin(vendor_device *device, void *pointer, size_t bytes)
{
    return DRIVER_CALL(device, cuMemHostRegister, pointer, bytes, CU_MEMHOSTREGISTER_PORTABLE);
}

void vendor_unpin(vendor_device *device, void *pointer)
{
    (void)DRIVER_RESULT(device, cuMemHostUnregister, pointer);
}

/* In three dimensions, as the 2-D copy may refuse a pitch that the driver did not choose. */
static tv_status copy_rows(vendor_device *device, CUstream stream, const vendor_copy *copy)
{
    /* Of each pair of addresses, the driver reads the one that the memory type names. */
    const CUDA_MEMCPY3D request = {
        .srcMemoryType =
            copy->direction == TV_HOST_TO_DEVICE ? CU_MEMORYTYPE_HOST : CU_MEMORYTYPE_DEVICE,
        .srcHost = copy->from,
        .srcDevice = (CUdeviceptr)copy->from,
        .srcPitch = copy->from_pitch,
        .dstMemoryType =
            copy->direction == TV_DEVICE_TO_HOST ? CU_MEMORYTYPE_HOST : CU_MEMORYTYPE_DEVICE,
        .dstHost = copy->to,
        .dstDevice = (CUdeviceptr)copy->to,
        .dstPitch = copy->to_pitch,
        .WidthInBytes = copy->row_bytes,
        .Height = copy->rows,
        .Depth = 1,
    };
    return DRIVER_CALL(device, cuMemcpy3DAsync, &request, stream);
}

tv_status vendor_queue_copy(vendor_device *device, void *stream, const vendor_copy *copy)
{
    const CUdeviceptr to = (CUdeviceptr)copy->to;
    const CUdeviceptr from = (CUdeviceptr)copy->from;
    if (copy->rows > 1)
        return copy_rows(device, stream, copy);
    if (copy->direction == TV_HOST_TO_DEVICE)
        return DRIVER_CALL(device, cuMemcpyHtoDAsync, to, copy->from, copy->row_bytes, stream);
    if (copy->direction == TV_DEVICE_TO_HOST)
        return DRIVER_CALL(device, cuMemcpyDtoHAsync, copy->to, from, copy->row_bytes, stream);
    return DRIVER_CALL(device, cuMemcpyDtoDAsync, to, from, copy->row_bytes, stream);
}

tv_status vendor_queue_set(vendor_device *device, void *stream, void *pointer, uint8_t value,
                           size_t bytes)
{
    return DRIVER_CALL(device, cuMemsetD8Async, (CUdeviceptr)pointer, value, bytes, stream);
}
