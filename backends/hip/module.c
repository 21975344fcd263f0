/* Modules and launches. */
#include "runtime.h"

#include <stdlib.h>
#include <string.h>

/* AMD's runtime may read the image again when it first launches a kernel, so it is kept. */
typedef struct hip_module {
    hipModule_t handle;
    char *image;
} hip_module;

static void release(hip_module *module)
{
    free(module->image);
    free(module);
}

tv_status vendor_module_load(vendor_device *device, const vendor_code *code, void **result)
{
    hip_module *module = calloc(1, sizeof *module);
    if (!module)
        return gpu_out_of_host_memory();
    module->image = malloc(code->size);
    const tv_status status = module->image
                                 ? RUNTIME_CALL(device, hipModuleLoadData, &module->handle,
                                                memcpy(module->image, code->bytes, code->size))
                                 : gpu_out_of_host_memory();
    if (status == TV_OK)
        *result = module;
    else
        release(module);
    return status;
}

static hipModule_t handle_of(const hip_module *module)
{
    return module->handle;
}

void vendor_module_unload(vendor_device *device, void *module)
{
    (void)RUNTIME_RESULT(device, hipModuleUnload, handle_of(module));
    release(module);
}

tv_status vendor_find_kernel(vendor_device *device, void *module, const char *symbol, void **kernel)
{
    hipFunction_t function = NULL;
    const hipError_t result =
        RUNTIME_RESULT(device, hipModuleGetFunction, &function, handle_of(module), symbol);
    *kernel = result == hipSuccess ? function : NULL;
    return result == hipErrorNotFound ? TV_OK : runtime_check(result, "hipModuleGetFunction");
}

size_t vendor_args_size(vendor_device *device, void *module, const char *symbol)
{
    hipDeviceptr_t address = 0;
    size_t size = 0;
    const hipError_t result =
        RUNTIME_RESULT(device, hipModuleGetGlobal, &address, &size, handle_of(module), symbol);
    return result == hipSuccess ? size : 0;
}

tv_status vendor_queue_launch(vendor_device *device, void *stream, void *module, void *kernel,
                              const vendor_launch *launch)
{
    (void)module;
    tv_extent extent = launch->extent;
    void *parameters[] = {(void *)launch->args, &extent.rows, &extent.columns};
    return RUNTIME_CALL(device, hipModuleLaunchKernel, kernel, launch->grid[0], launch->grid[1], 1,
                        launch->block[0], launch->block[1], 1, 0, stream, parameters, NULL);
}
