/* Launches, and each device's cache of programs and kernels. The cache only grows, so a launch
 * reads it without a lock. Each program has its own lock, so two may compile at once. */
#include "config.h"
#include "trace.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The kernel that <trivet/kernel_debug.h> adds to a program. */
#define ASSERTION_COLLECTOR "tv_collect_assertion"

typedef struct found_kernel {
    struct found_kernel *next;
    void *kernel;
    size_t args_size;
    const tv_kernel_outline *outline; /* may be null */
    char *assertion_message;          /* null unless the program has assertions */
    bool checks_arguments;
    char name[];
} found_kernel;

typedef struct loaded_program {
    struct loaded_program *next;
    const tv_program *program;
    pthread_mutex_t lock;
    atomic_bool ready;
    void *module;
    found_kernel *_Atomic kernels;
} loaded_program;

static loaded_program *cached_program(tv_device *device, const tv_program *program)
{
    loaded_program *entry = atomic_load(&device->programs);
    while (entry && entry->program != program)
        entry = entry->next;
    return entry;
}

static loaded_program *add_program(tv_device *device, const tv_program *program)
{
    pthread_mutex_lock(&device->lock);
    loaded_program *entry = cached_program(device, program);
    if (!entry && (entry = malloc(sizeof *entry))) {
        *entry = (loaded_program){
            .next = device->programs, .program = program, .lock = PTHREAD_MUTEX_INITIALIZER};
        atomic_store(&device->programs, entry);
    }
    pthread_mutex_unlock(&device->lock);
    return entry;
}

static tv_status check_program(const tv_program *program)
{
    /* Backends read the caller's struct, so it must have all the fields of the first release. */
    if (program->struct_size < offsetof(tv_program, host_form_count) + sizeof(size_t) ||
        !program->name)
        return tv_fail(TV_ERR_ARGUMENT, "the program lacks its struct_size or its name");
    return TV_OK;
}

static tv_status load_program(tv_device *device, const tv_program *program, loaded_program **found)
{
    loaded_program *entry = *found = cached_program(device, program);
    if (entry && entry->ready)
        return TV_OK;
    TV_TRY(check_program(program));
    entry = *found = add_program(device, program);
    if (!entry)
        return fail_memory();
    tv_status status = TV_OK;
    pthread_mutex_lock(&entry->lock);
    if (!entry->ready) {
        status = DISPATCH(device->backend, kernel, load, device, program, &entry->module);
        entry->ready = status == TV_OK;
        if (!entry->ready)
            entry->module = NULL;
    }
    pthread_mutex_unlock(&entry->lock);
    return status;
}

tv_status program_prepare(tv_device *device, const tv_program *program)
{
    TV_TRY(check_program(program));
    loaded_program *entry = add_program(device, program);
    if (!entry)
        return fail_memory();
    tv_status status = TV_OK;
    pthread_mutex_lock(&entry->lock);
    if (!entry->ready)
        status = DISPATCH(device->backend, kernel, prepare, device, program, &entry->module);
    pthread_mutex_unlock(&entry->lock);
    return status;
}

static found_kernel *cached_kernel(loaded_program *entry, const char *name, size_t args_size)
{
    found_kernel *kernel = atomic_load(&entry->kernels);
    while (kernel && (kernel->args_size != args_size || strcmp(kernel->name, name) != 0))
        kernel = kernel->next;
    return kernel;
}

static const tv_kernel_outline *outline_of(const tv_program *program, const char *name)
{
    if (program->struct_size <= offsetof(tv_program, outlines))
        return NULL;
    for (const tv_kernel_outline *outline = program->outlines; outline && outline->name; outline++)
        if (strcmp(outline->name, name) == 0)
            return outline;
    return NULL;
}

static tv_status wants_arguments_checked(tv_context *context, bool *is_wanted)
{
    option_values values;
    const tv_status status =
        config_fill(context, (config_scope){.group = CORE_GROUP}, &core_schema, &values);
    *is_wanted = status == TV_OK && ((core_settings *)values.fields)->check_arguments;
    values_free(&values);
    return status;
}

static tv_status add_kernel(tv_device *device, loaded_program *entry, const char *name,
                            size_t args_size, found_kernel **found)
{
    *found = cached_kernel(entry, name, args_size);
    if (*found)
        return TV_OK;
    void *kernel = NULL;
    TV_TRY(
        DISPATCH(device->backend, kernel, find, device, entry->module, name, args_size, &kernel));
    bool is_checked = false;
    TV_TRY(wants_arguments_checked(device->context, &is_checked));
    found_kernel *added = malloc(sizeof *added + strlen(name) + 1);
    if (!added)
        return fail_memory();
    *added = (found_kernel){entry->kernels, kernel,    args_size, outline_of(entry->program, name),
                            NULL,           is_checked};
    if (outline_of(entry->program, ASSERTION_COLLECTOR) &&
        asprintf(&added->assertion_message, "kernel %s of the program %s: an assertion failed",
                 name, entry->program->name) < 0) {
        free(added);
        return fail_memory();
    }
    memcpy(added->name, name, strlen(name) + 1);
    atomic_store(&entry->kernels, added);
    *found = added;
    return TV_OK;
}

static tv_status find_kernel(tv_device *device, const tv_program *program, const char *name,
                             size_t args_size, found_kernel **found)
{
    loaded_program *entry = NULL;
    TV_TRY(load_program(device, program, &entry));
    *found = cached_kernel(entry, name, args_size);
    if (*found)
        return TV_OK;
    pthread_mutex_lock(&entry->lock);
    const tv_status status = add_kernel(device, entry, name, args_size, found);
    pthread_mutex_unlock(&entry->lock);
    return status;
}

void programs_unload(tv_device *device)
{
    for (loaded_program *entry; (entry = device->programs);) {
        device->programs = entry->next;
        for (found_kernel *kernel; (kernel = entry->kernels);) {
            entry->kernels = kernel->next;
            free(kernel->assertion_message);
            free(kernel);
        }
        if ((entry->ready || entry->module) && device->backend->kernel->unload)
            device->backend->kernel->unload(device, entry->module);
        pthread_mutex_destroy(&entry->lock);
        free(entry);
    }
}

tv_status tv_program_load(tv_device *device, const tv_program *program)
{
    REQUIRE(device);
    REQUIRE(program);
    loaded_program *entry = NULL;
    return load_program(device, program, &entry);
}

static tv_status check_extent(const char *kernel, tv_extent extent)
{
    tv_index items = 0;
    const char *problem = NULL;
    if (extent.rows < 0 || extent.columns < 0)
        problem = "is negative";
    else if (__builtin_mul_overflow(extent.rows, extent.columns, &items))
        problem = "overflows 64 bits";
    else if (extent.rows > 1 && extent.columns > INT32_MAX)
        problem = "has more columns than fit in 32 bits";
    else if (extent.rows > 1 && extent.counts_groups)
        problem = "has groups in more than one row";
    if (!problem)
        return TV_OK;
    return tv_fail(TV_ERR_ARGUMENT, "kernel %s: the extent %" PRId64 " x %" PRId64 " %s", kernel,
                   extent.rows, extent.columns, problem);
}

static tv_status check_fit(const tv_device *device, const tv_kernel_outline *outline,
                           tv_extent extent, const char *args)
{
    const uint32_t loops =
        device->info.family == TV_FAMILY_HOST ? outline->host_loops : outline->gpu_loops;
    const tv_loop made_for = extent.counts_groups  ? TV_LOOP_GROUPS
                             : extent.counts_items ? TV_LOOP_ITEMS
                                                   : TV_LOOP_ROWS;
    const bool is_one_row = made_for == TV_LOOP_ROWS && extent.rows == 1;
    if (loops && !(loops & made_for) && !(is_one_row && loops & TV_LOOP_ITEMS)) {
        static const char *const makers[] = {[TV_LOOP_ITEMS] = "tv_items",
                                             [TV_LOOP_ROWS] = "tv_rows",
                                             [TV_LOOP_GROUPS] = "tv_groups"};
        const char *wanted = makers[loops & -loops];
        return tv_fail(
            TV_ERR_ARGUMENT,
            "kernel %s: its outer loop needs an extent from %s, but the launch has one from %s",
            outline->name, outline->view ? "tv_over" : wanted, makers[made_for]);
    }
    if (!outline->view)
        return TV_OK;
    int32_t shape[3];
    memcpy(shape, args + outline->shape_offset, sizeof shape);
    if ((tv_index)shape[0] * shape[1] != extent.rows || shape[2] != extent.columns)
        return tv_fail(
            TV_ERR_ARGUMENT,
            "kernel %s loops over the view `%s`, which is %d x %d x %d, but the extent is %" PRId64
            " x %" PRId64 "; launch it with tv_over of that view",
            outline->name, outline->view, shape[0], shape[1], shape[2], extent.rows,
            extent.columns);
    if (loops & TV_LOOP_IMAGE && shape[0] != 1)
        return tv_fail(
            TV_ERR_ARGUMENT,
            "kernel %s: TV_FOR_2D covers one image, but the view `%s` has %d; use TV_FOR_3D",
            outline->name, outline->view, shape[0]);
    return TV_OK;
}

/* Whether an initialiser, outside all brackets, starts with `.member`, or has no designator. */
static bool may_set(const char *initialisers, const char *member)
{
    const size_t length = strlen(member);
    int depth = 0;
    for (const char *at = initialisers; *at; at++) {
        if (at == initialisers || (at[-1] == ',' && depth == 0)) {
            const char *start = at + strspn(at, " ");
            if (*start && (*start != '.' || (strncmp(start + 1, member, length) == 0 &&
                                             strchr(" =.[", start[1 + length]))))
                return true;
        }
        depth += (strchr("([{", *at) != NULL) - (strchr(")]}", *at) != NULL);
    }
    return false;
}

static tv_status check_arguments(const tv_kernel_outline *outline, const char *initialisers)
{
    for (const char *const *member = outline->reads; member && *member; member++)
        if (!may_set(initialisers, *member))
            return tv_fail(TV_ERR_ARGUMENT,
                           "kernel %s: an argument is missing: it reads `%s`, which the launch "
                           "leaves out; write .%s = 0 if that is meant",
                           outline->name, *member, *member);
    return TV_OK;
}

/* Queues the move of a failed assertion's line from the program to one of the stream's flags. */
static tv_status collect_assertion(tv_stream *stream, const tv_program *program,
                                   const char *message)
{
    int32_t *flag = NULL;
    found_kernel *collector = NULL;
    const tv_extent one = tv_items(1);
    TV_TRY(tv_stream_fault_flag(stream, message, &flag));
    TV_TRY(find_kernel(stream->device, program, ASSERTION_COLLECTOR, sizeof flag, &collector));
    return DISPATCH(stream->device->backend, kernel, launch, stream, collector->kernel, &one, &flag,
                    sizeof flag);
}

static tv_status launch(tv_stream *stream, const tv_program *program, const char *kernel,
                        tv_extent extent, const void *args, size_t args_size,
                        const char *initialisers)
{
    REQUIRE(stream);
    REQUIRE(program);
    REQUIRE(kernel);
    REQUIRE(args);
    if (args_size > TV_MAX_ARGS_BYTES)
        return tv_fail(TV_ERR_ARGUMENT, "kernel %s: %zu bytes of arguments, but the limit is %d",
                       kernel, args_size, TV_MAX_ARGS_BYTES);
    TV_TRY(check_extent(kernel, extent));
    if (extent.rows == 0 || extent.columns == 0)
        return TV_OK;
    found_kernel *found = NULL;
    TV_TRY(find_kernel(stream->device, program, kernel, args_size, &found));
    if (found->outline)
        TV_TRY(check_fit(stream->device, found->outline, extent, args));
    if (found->outline && found->checks_arguments && initialisers)
        TV_TRY(check_arguments(found->outline, initialisers));
    TV_TRY(TRACED(stream,
                  DISPATCH(stream->device->backend, kernel, launch, stream, found->kernel, &extent,
                           args, args_size),
                  "kernel", program->name, kernel, extent.rows * extent.columns));
    return found->assertion_message ? collect_assertion(stream, program, found->assertion_message)
                                    : TV_OK;
}

tv_status tv_launch(tv_stream *stream, const tv_program *program, const char *kernel,
                    tv_extent extent, const void *args, size_t args_size)
{
    return launch(stream, program, kernel, extent, args, args_size, NULL);
}

tv_status tv_launch_written(tv_stream *stream, const tv_program *program, const char *kernel,
                            tv_extent extent, const void *args, size_t args_size,
                            const char *initialisers)
{
    return launch(stream, program, kernel, extent, args, args_size, initialisers);
}

/* Only a warning, as whoever checks that programs compile needs no cache. */
static void check_cache_once(tv_context *context, const tv_backend *backend, const void *settings)
{
    if (backend->kernel->check_cache && !atomic_exchange(&context->has_checked_cache, true) &&
        backend->kernel->check_cache(settings) != TV_OK)
        tv_log(context, TV_LOG_WARNING, "%s", tv_last_error());
}

tv_status tv_program_compile(tv_context *context, const char *backend, const tv_program *program,
                             const char *architecture)
{
    REQUIRE(program);
    REQUIRE(architecture);
    TV_TRY(check_program(program));
    const tv_backend *found = NULL;
    TV_TRY(tv_backend_find(context, backend, &found));
    const config_scope scope = {.group = BACKEND_GROUP, .member = found->name};
    option_values settings;
    tv_status status = config_fill(context, scope, found->settings, &settings);
    if (status == TV_OK)
        status = DISPATCH(found, kernel, compile, settings.fields, program, architecture);
    if (status == TV_OK)
        check_cache_once(context, found, settings.fields);
    values_free(&settings);
    return status;
}
