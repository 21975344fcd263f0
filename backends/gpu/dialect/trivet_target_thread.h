/* What the emulator shares with the kernels that it compiles. */
#ifndef TRIVET_TARGET_THREAD_H
#define TRIVET_TARGET_THREAD_H

typedef struct tv_pair {
    unsigned x, y;
} tv_pair;

/** The thread that runs now. Each module has one, `tv_thread`, which the emulator keeps current. */
typedef struct tv_emulated_thread {
    tv_pair thread_index, block_index, block_size, grid_size;
    void (*wait_for_group)(void);
    void (*wait_for_subgroup)(void);
    /** The module's shared memory, for the emulator to spoil before each block; or null. */
    char *shared_begin, *shared_end;
} tv_emulated_thread;

typedef void tv_emulated_kernel(const void *args, long rows, long columns);

#endif
