/* Modules are shared libraries, loaded from memory so that the cache's checksum covers what runs.
 */
#include "emu.h"
#include "threads.h"

#include <dlfcn.h>
#include <errno.h>
#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

typedef struct emu_module {
    int file; /* stays open, as the loader knows a library by its path, and so by this number */
    void *library;
    tv_emulated_thread *thread;
} emu_module;

/* The kernel's arguments follow. */
typedef struct queued_launch {
    alignas(TV_ALIGNMENT) emu_launch launch;
} queued_launch;

void vendor_module_unload(vendor_device *device, void *module)
{
    (void)device;
    emu_module *loaded = module;
    if (loaded->library)
        dlclose(loaded->library);
    if (loaded->file >= 0)
        close(loaded->file);
    free(loaded);
}

static tv_status open_module(emu_module *module, const vendor_code *code)
{
    module->file = memfd_create("trivet-kernels", MFD_CLOEXEC);
    if (module->file < 0 || write(module->file, code->bytes, code->size) != (ssize_t)code->size)
        return tv_fail(TV_ERR_DEVICE, "cannot make a file in memory: %s", strerror(errno));

    char path[64];
    snprintf(path, sizeof path, "/proc/%ld/fd/%d", (long)getpid(), module->file);
    module->library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (module->library)
        module->thread = dlsym(module->library, "tv_thread");
    return module->thread ? TV_OK : tv_fail(TV_ERR_COMPILE, "%s", dlerror());
}

tv_status vendor_module_load(vendor_device *device, const vendor_code *code, void **result)
{
    emu_module *module = calloc(1, sizeof *module);
    if (!module)
        return gpu_out_of_host_memory();
    const tv_status status = open_module(module, code);
    if (status == TV_OK)
        *result = module;
    else
        vendor_module_unload(device, module);
    return status;
}

tv_status vendor_find_kernel(vendor_device *device, void *module, const char *symbol, void **kernel)
{
    (void)device;
    *kernel = dlsym(((emu_module *)module)->library, symbol);
    return TV_OK;
}

size_t vendor_args_size(vendor_device *device, void *module, const char *symbol)
{
    (void)device;
    const size_t *size = dlsym(((emu_module *)module)->library, symbol);
    return size ? *size : 0;
}

static const char *run_launch(void *payload)
{
    queued_launch *queued = payload;
    queued->launch.shape.args = queued + 1;
    return emu_threads_run(&queued->launch);
}

tv_status vendor_queue_launch(vendor_device *device, void *stream, void *module, void *kernel,
                              const vendor_launch *launch)
{
    const queued_launch queued = {{.shape = *launch,
                                   .kernel = (tv_emulated_kernel *)kernel,
                                   .thread = ((emu_module *)module)->thread,
                                   .subgroup_size = device->subgroup_size}};
    return emu_queue(stream, run_launch, &queued, sizeof queued, launch->args, launch->args_size);
}
