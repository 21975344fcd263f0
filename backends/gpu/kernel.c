/* The kernel vtable: programs become modules, by way of the cache. */
#include "cache.h"
#include "compile_input.h"
#include "launch.h"
#include "state.h"

#include <errno.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_SYMBOL_BYTES = 512
};

typedef struct gpu_kernel {
    const struct gpu_module *module;
    void *handle;
    struct gpu_kernel *next;
} gpu_kernel;

typedef struct gpu_module {
    const tv_program *program;
    vendor_code code; /* until the driver has it */
    bool is_cached;
    void *handle;
    gpu_kernel *_Atomic kernels;
} gpu_module;

static tv_status compile_job(const char *name, const vendor_job *job, vendor_code *code)
{
    return tv_fail_within(vendor_compile(job, code), "cannot compile the program %s for %s", name,
                          job->architecture);
}

/* Where a job's code is kept. Each program has a folder, so that a reader can tell them apart. */
typedef struct cache_place {
    char folder[PATH_MAX]; /* empty if there is no cache */
    gpu_cache_key key;
} cache_place;

static tv_status find_place(const char *cache, const char *name, const vendor_job *job,
                            cache_place *place)
{
    *place = (cache_place){0};
    if (!cache)
        return TV_OK;
    snprintf(place->folder, sizeof place->folder, "%s/%s", cache, name);
    return gpu_cache_key_of(job, &place->key);
}

static bool keep(const cache_place *place, const vendor_code *code)
{
    return !place->folder[0] || gpu_cache_write(place->folder, place->key, code);
}

static tv_status obtain_code(tv_device *device, const vendor_job *job, bool from_cache,
                             gpu_module *module)
{
    const char *name = module->program->name, *cache = gpu_device_of(device)->cache_folder;
    tv_context *context = tv_device_context(device);
    cache_place place;
    TV_TRY(find_place(cache, name, job, &place));
    module->is_cached =
        from_cache && place.folder[0] && gpu_cache_read(place.folder, place.key, &module->code);
    if (module->is_cached)
        return TV_OK;
    TV_TRY(compile_job(name, job, &module->code));
    tv_log(context, TV_LOG_DEBUG, "compiled the program %s for %s", name, job->architecture);
    if (!keep(&place, &module->code))
        tv_log(context, TV_LOG_INFO, "cannot keep the program %s in the kernel cache %s: %s", name,
               cache, strerror(errno));
    return TV_OK;
}

static void unload(tv_device *device, void *state)
{
    gpu_module *module = state;
    if (module->handle)
        vendor_module_unload(gpu_vendor_of(device), module->handle);
    for (gpu_kernel *kernel = module->kernels, *next = NULL; kernel; kernel = next) {
        next = kernel->next;
        free(kernel);
    }
    free(module->code.bytes);
    free(module);
}

static tv_status make_module(tv_device *device, const tv_program *program, bool from_cache,
                             void **result)
{
    gpu_module *module = calloc(1, sizeof *module);
    if (!module)
        return gpu_out_of_host_memory();
    module->program = program;

    const tv_device_info *info = tv_device_get_info(device);
    vendor_job job;
    tv_status status = gpu_job_prepare(program, info->architecture, info->subgroup_size, &job);
    if (status == TV_OK)
        status = obtain_code(device, &job, from_cache, module);
    gpu_job_release(&job);
    if (status == TV_OK)
        *result = module;
    else
        unload(device, module);
    return status;
}

/* It leaves the driver alone: compute-sanitizer can hang if other threads load modules. */
static tv_status prepare(tv_device *device, const tv_program *program, void **result)
{
    return make_module(device, program, true, result);
}

/* A failure leaves no module. */
static tv_status give_to_driver(tv_device *device, void **result)
{
    gpu_module *module = *result;
    void *handle = NULL;
    const tv_status status =
        tv_fail_within(vendor_module_load(gpu_vendor_of(device), &module->code, &handle),
                       "cannot load the program %s", module->program->name);
    if (status != TV_OK) {
        unload(device, module);
        *result = NULL;
        return status;
    }
    module->handle = handle;
    free(module->code.bytes);
    module->code = (vendor_code){0};
    return TV_OK;
}

static tv_status load(tv_device *device, const tv_program *program, void **result)
{
    if (!*result)
        TV_TRY(prepare(device, program, result));
    if (!((const gpu_module *)*result)->is_cached)
        return give_to_driver(device, result);
    if (give_to_driver(device, result) == TV_OK) {
        tv_log(tv_device_context(device), TV_LOG_DEBUG, "found the program %s in the kernel cache",
               program->name);
        return TV_OK;
    }
    TV_TRY(make_module(device, program, false, result));
    return give_to_driver(device, result);
}

static tv_status find(tv_device *device, void *state, const char *name, size_t args_size,
                      void **result)
{
    gpu_module *module = state;
    vendor_device *vendor = gpu_vendor_of(device);
    char symbol[MAX_SYMBOL_BYTES];
    void *handle = NULL;
    if (snprintf(symbol, sizeof symbol, "tv_kernel_%s", name) < (int)sizeof symbol)
        TV_TRY(vendor_find_kernel(vendor, module->handle, symbol, &handle));
    if (!handle)
        return tv_fail(TV_ERR_ARGUMENT, "the program %s has no kernel %s", module->program->name,
                       name);

    snprintf(symbol, sizeof symbol, "tv_args_%s", name);
    const size_t wanted = vendor_args_size(vendor, module->handle, symbol);
    if (wanted != 0 && wanted != args_size)
        return tv_fail(TV_ERR_ARGUMENT, "the kernel %s takes %zu bytes of arguments, not %zu", name,
                       wanted, args_size);

    const vendor_checks *checks = gpu_device_of(device)->traits.checks;
    if (checks)
        TV_TRY(checks->inspect(vendor, module->program, name));

    gpu_kernel *kernel = malloc(sizeof *kernel);
    if (!kernel)
        return gpu_out_of_host_memory();
    *kernel = (gpu_kernel){.module = module, .handle = handle};
    kernel->next = atomic_exchange(&module->kernels, kernel);
    *result = kernel;
    return TV_OK;
}

static tv_status launch_kernel(tv_stream *stream, void *state, const tv_extent *extent,
                               const void *args, size_t args_size)
{
    const gpu_kernel *kernel = state;
    const gpu_stream *queue = gpu_stream_of(stream);
    const tv_program *program = kernel->module->program;
    vendor_launch launch = {
        .extent = *extent, .args = args, .args_size = args_size, .program = program->name};
    gpu_shape_launch(tv_device_get_info(tv_stream_device(stream)), program->group_size, &launch);
    return vendor_queue_launch(queue->device->vendor, queue->handle, kernel->module->handle,
                               kernel->handle, &launch);
}

/* Into the cache, but never from it: this also shows that the compiler accepts the program. */
static tv_status compile(const void *settings, const tv_program *program, const char *architecture)
{
    int32_t subgroup_size = 0;
    TV_TRY(vendor_subgroup_size(architecture, &subgroup_size));

    vendor_job job;
    vendor_code code = {0};
    tv_status status = gpu_job_prepare(program, architecture, subgroup_size, &job);
    if (status == TV_OK)
        status = compile_job(program->name, &job, &code);
    char *cache = gpu_cache_folder(((const gpu_settings *)settings)->kernel_cache);
    cache_place place;
    if (status == TV_OK)
        status = find_place(cache, program->name, &job, &place);
    if (status == TV_OK)
        (void)keep(&place, &code); /* check_cache tells of a failure */
    free(cache);
    gpu_job_release(&job);
    free(code.bytes);
    return status;
}

static tv_status check_cache(const void *settings)
{
    char *cache = gpu_cache_folder(((const gpu_settings *)settings)->kernel_cache);
    tv_status status = TV_OK;
    if (cache && !gpu_cache_takes_entries(cache))
        status = tv_fail(TV_ERR_IO,
                         "cannot write to the kernel cache %s: %s; jobs will compile again, unless "
                         "the backend's kernel_cache names a folder that can be written",
                         cache, strerror(errno));
    free(cache);
    return status;
}

const tv_kernel_vtable gpu_kernel_table = {
    .struct_size = sizeof(tv_kernel_vtable),
    .load = load,
    .unload = unload,
    .find = find,
    .launch = launch_kernel,
    .compile = compile,
    .prepare = prepare,
    .check_cache = check_cache,
};
