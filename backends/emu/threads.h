/** Runs a launch's threads, a block at a time. Only one launch may run at a time. */
#ifndef EMU_THREADS_H
#define EMU_THREADS_H

#include "dialect/trivet_target_thread.h"
#include "vendor.h"

enum {
    EMU_MAX_GROUP_SIZE = 1024
};

typedef struct emu_launch {
    vendor_launch shape;
    tv_emulated_kernel *kernel;
    tv_emulated_thread *thread; /**< of the kernel's module */
    int32_t subgroup_size;
} emu_launch;

/** Gives null, or a string constant that says what the kernel did wrong. */
const char *emu_threads_run(const emu_launch *launch);

/** The threads' stacks are kept between launches, until the last holder releases them. */
void emu_threads_retain(void);
void emu_threads_release(void);

#endif
