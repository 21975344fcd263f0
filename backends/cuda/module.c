/* Modules and launches. */
#include "driver.h"

tv_status vendor_module_load(vendor_device *device, const vendor_code *code, void **result)
{
    CUmodule module = NULL;
    TV_TRY(DRIVER_CALL(device, cuModuleLoadData, &module, code->bytes));
    *result = module;
    return TV_OK;
}

void vendor_module_unload(vendor_device *device, void *module)
{
    (void)DRIVER_RESULT(device, cuModuleUnload, module);
}

tv_status vendor_find_kernel(vendor_device *device, void *module, const char *symbol, void **kernel)
{
    CUfunction function = NULL;
    const CUresult result = DRIVER_RESULT(device, cuModuleGetFunction, &function, module, symbol);
    *kernel = result == CUDA_SUCCESS ? function : NULL;
    return result == CUDA_ERROR_NOT_FOUND ? TV_OK : driver_check(result, "cuModuleGetFunction");
}

size_t vendor_args_size(vendor_device *device, void *module, const char *symbol)
{
    CUdeviceptr address = 0;
    size_t size = 0;
    const CUresult result =
        DRIVER_RESULT(device, cuModuleGetGlobal, &address, &size, module, symbol);
    return result == CUDA_SUCCESS ? size : 0;
}

tv_status vendor_queue_launch(vendor_device *device, void *stream, void *module, void *kernel,
                              const vendor_launch *launch)
{
    (void)module;
    tv_extent extent = launch->extent;
    void *parameters[] = {(void *)launch->args, &extent.rows, &extent.columns};
    return DRIVER_CALL(device, cuLaunchKernel, kernel, launch->grid[0], launch->grid[1], 1,
                       launch->block[0], launch->block[1], 1, 0, stream, parameters, NULL);
}
