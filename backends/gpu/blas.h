/** The BLAS vtable's slots for cuBLAS and hipBLAS, which differ only in names and constants. Both
 *  are opened on first use, and neither's header is needed to build. */
#ifndef GPU_BLAS_H
#define GPU_BLAS_H

#include "../common/blas.h"
#include "vendor.h"

typedef struct gpu_blas {
    const char *title;
    const char *const *files; /**< in order of preference; ends with null */
    const char *prefix, *suffix;
    /** The library's constants, indexed by ours. */
    int ops[TV_ADJOINT + 1], triangles[TV_LOWER + 1], sides[TV_RIGHT + 1];
    /** The result of `work` with the device current; not 0 if it cannot be made so. */
    int (*on_device)(vendor_device *device, int (*work)(void *data), void *data);

    /* Filled on first use. */
    _Atomic bool was_sought;
    blas_function create, destroy, set_stream;
    blas_function routines[BLAS_ROUTINE_LIMIT][BLAS_TYPE_LIMIT];
} gpu_blas;

/** The fields of a gpu_blas for the cuBLAS of a major version of CUDA. */
#define GPU_CUBLAS(major_text)                                                                     \
    .title = "cuBLAS", .files = (const char *const[]){"libcublas.so." major_text, NULL},           \
    .prefix = "cublas", .suffix = "_v2", .ops = {0, 1, 2},                                         \
    .triangles = {[TV_UPPER] = 1, [TV_LOWER] = 0}, .sides = {[TV_LEFT] = 0, [TV_RIGHT] = 1}

/** A stream's handle, made by its first call. */
typedef struct gpu_blas_handle {
    const gpu_blas *library;
    void *handle;
} gpu_blas_handle;

const char *gpu_blas_library(gpu_blas *library, tv_device *device);
tv_status gpu_blas_run(const gpu_blas *library, tv_stream *stream, const tv_blas_call *call);
void gpu_blas_release(vendor_device *device, gpu_blas_handle *handle);

#endif
