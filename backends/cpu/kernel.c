/* Kernels are compiled ahead of time: a module is one of a program's host forms. */
#include "cpu.h"

#include <string.h>

static tv_status load_program(tv_device *device, const tv_program *program, void **module)
{
    if (program->host_form_count == 0)
        return tv_fail(TV_ERR_UNSUPPORTED, "the program %s runs only on a GPU", program->name);
    const size_t isa = ((const cpu_device *)tv_device_state(device))->isa;
    const size_t widest_built = program->host_form_count - 1;
    *module = (void *)program->host_forms[isa < widest_built ? isa : widest_built];
    return TV_OK;
}

static void unload_program(tv_device *device, void *module)
{
    (void)device;
    (void)module;
}

static tv_status find_kernel(tv_device *device, void *module, const char *name, size_t args_size,
                             void **kernel)
{
    (void)device;
    const tv_host_form *form = module;
    for (const tv_host_kernel *const *entry = form->begin; entry != form->end; entry++) {
        if (strcmp((*entry)->name, name) != 0)
            continue;
        if ((*entry)->args_size != args_size)
            return tv_fail(TV_ERR_ARGUMENT, "the kernel %s takes %zu bytes of arguments, not %zu",
                           name, (*entry)->args_size, args_size);
        *kernel = (void *)*entry;
        return TV_OK;
    }
    return tv_fail(TV_ERR_ARGUMENT, "there is no kernel named %s", name);
}

static tv_status launch_kernel(tv_stream *stream, void *kernel, const tv_extent *extent,
                               const void *args, size_t args_size)
{
    const cpu_work work = {.task = ((const tv_host_kernel *)kernel)->run, .extent = *extent};
    return cpu_submit(stream, work, args, args_size);
}

const tv_kernel_vtable cpu_kernel_vtable = {
    .struct_size = sizeof(tv_kernel_vtable),
    .load = load_program,
    .unload = unload_program,
    .find = find_kernel,
    .launch = launch_kernel,
};
