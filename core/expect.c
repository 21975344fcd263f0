/* Programs that a device compiles on other threads, before their first launch. */
#include "device.h"

#include <stdlib.h>
#include <string.h>
#include <trivet/expect.h>
#include <trivet/task.h>

typedef struct expected_program {
    struct expected_program *next;
    tv_device *device;
    const tv_program *program;
    tv_task *task;
} expected_program;

static tv_status prepare(void *user_data)
{
    const expected_program *entry = user_data;
    return program_prepare(entry->device, entry->program);
}

static void expect(tv_device *device, const tv_program *program)
{
    for (const expected_program *entry = device->expected; entry; entry = entry->next)
        if (entry->program == program)
            return;
    expected_program *entry = malloc(sizeof *entry);
    if (!entry)
        return;
    *entry = (expected_program){.next = device->expected, .device = device, .program = program};
    device->expected = entry;
    (void)tv_task_start(prepare, entry, &entry->task);
}

void tv_device_expect(tv_device *device, const tv_program *const *programs)
{
    if (!device || !programs || !device->backend->kernel->prepare)
        return;
    pthread_mutex_lock(&device->lock);
    for (; *programs; programs++)
        expect(device, *programs);
    pthread_mutex_unlock(&device->lock);
}

void tv_device_expect_builtin(tv_device *device, const char *const *names)
{
    for (; device && names && *names; names++)
        for (const tv_program *const *own = device->backend->programs; *own; own++)
            if (strcmp((*own)->name, *names) == 0)
                tv_device_expect(device, (const tv_program *const[]){*own, NULL});
}

void expected_programs_join(tv_device *device)
{
    for (expected_program *entry; (entry = device->expected);) {
        device->expected = entry->next;
        (void)tv_task_join(&entry->task, TV_OK);
        free(entry);
    }
}
