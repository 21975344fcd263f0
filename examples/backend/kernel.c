/* A program brings its kernels compiled. We take the baseline form and run a launch as one chunk.
 */
#include "simple.h"

#include <string.h>

static tv_status load(tv_device *device, const tv_program *program, void **module)
{
    (void)device;
    if (program->host_form_count == 0)
        return tv_fail(TV_ERR_UNSUPPORTED, "the program %s has no host form", program->name);
    *module = (void *)program->host_forms[TV_ISA_BASELINE];
    return TV_OK;
}

static tv_status find(tv_device *device, void *module, const char *name, size_t args_size,
                      void **kernel)
{
    (void)device;
    const tv_host_form *form = module;
    for (const tv_host_kernel *const *entry = form->begin; entry < form->end; entry++) {
        if (strcmp((*entry)->name, name) == 0 && (*entry)->args_size == args_size) {
            *kernel = (void *)*entry;
            return TV_OK;
        }
    }
    return tv_fail(TV_ERR_ARGUMENT, "no kernel named %s takes %zu bytes", name, args_size);
}

static tv_status launch(tv_stream *stream, void *kernel, const tv_extent *extent, const void *args,
                        size_t args_size)
{
    (void)stream, (void)args_size;
    const tv_chunk everything = {.row_end = extent->rows, .end = extent->columns};
    ((const tv_host_kernel *)kernel)->run(args, &everything);
    return TV_OK;
}

const tv_kernel_vtable simple_kernel = {
    .struct_size = sizeof(tv_kernel_vtable),
    .load = load,
    .find = find,
    .launch = launch,
};
