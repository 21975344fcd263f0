/* The BLAS vtable: cuBLAS. */
#include "blas.h"

#include "driver.h"

static int on_device(vendor_device *device, int (*work)(void *data), void *data)
{
    return IN_CONTEXT(device, work(data), -1);
}

static gpu_blas cublas = {GPU_CUBLAS(CUDA_MAJOR), .on_device = on_device};

static const char *library(tv_device *device)
{
    return gpu_blas_library(&cublas, device);
}

static tv_status run(tv_stream *stream, const tv_blas_call *call)
{
    return gpu_blas_run(&cublas, stream, call);
}

const tv_blas_vtable gpu_blas_table = {
    .struct_size = sizeof(tv_blas_vtable),
    .library = library,
    .run = run,
};
