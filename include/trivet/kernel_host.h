/** The host form of the kernel dialect. Kernels include <trivet/kernel.h>, not this. */
#ifndef TRIVET_KERNEL_HOST_H
#define TRIVET_KERNEL_HOST_H

#include <trivet/program.h>

/* trivet_add_program sets both; the defaults serve editors and linters. */
#ifndef TV_GROUP_SIZE
#define TV_GROUP_SIZE 256
#endif
#ifndef TV_KERNEL_SECTION
#define TV_KERNEL_SECTION "tv_kernels"
#endif

/** Marks every function that a kernel calls. */
#define TV_INLINE static inline __attribute__((always_inline))
/** Marks a table at file scope. */
#define TV_CONSTANT static const

/** Begins the kernel `name`, which receives a `name_args` as `args`. The linker gathers a
 *  program's kernels into one section, so macros may generate them and #if may remove them. */
#define TV_KERNEL(name, args) TV_HOST_KERNEL(name, args)
#define TV_HOST_KERNEL(name, args)                                                                 \
    TV_INLINE void name##_body(name##_args args, tv_chunk tv_part);                                \
    static void name##_run(const void *tv_args, const tv_chunk *tv_part)                           \
    {                                                                                              \
        name##_body(*(const name##_args *)tv_args, *tv_part);                                      \
    }                                                                                              \
    static const tv_host_kernel name##_kernel = {#name, sizeof(name##_args), name##_run};          \
    static const tv_host_kernel *const name##_entry                                                \
        __attribute__((used, section(TV_KERNEL_SECTION))) = &name##_kernel;                        \
    TV_INLINE void name##_body(const name##_args args, const tv_chunk tv_part)

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names being declared. */

/** The item loops: over tv_items, or over the columns of tv_rows inside TV_FOR_ROWS. The _SERIAL
 *  forms make no promise of independence, as atomics and inner loops require. */
#define TV_FOR_EACH(i) _Pragma("omp simd") TV_FOR_EACH_SERIAL(i)
#define TV_FOR_EACH_SERIAL(i) for (tv_index i = tv_part.begin; i < tv_part.end; i++)
#define TV_FOR_ROWS(row) for (tv_index row = tv_part.row_begin; row < tv_part.row_end; row++)
#define TV_FOR_COLUMNS(column) _Pragma("omp simd") TV_FOR_COLUMNS_SERIAL(column)
#define TV_FOR_COLUMNS_SERIAL(column)                                                              \
    for (int32_t column = (int32_t)tv_part.begin; column < (int32_t)tv_part.end; column++)

/** The loop over tv_groups, and inside it the item loop over a group's TV_GROUP_SIZE items. */
#define TV_FOR_GROUPS(group) for (tv_index group = tv_part.begin; group < tv_part.end; group++)
#define TV_FOR_ITEMS(item) _Pragma("omp simd") TV_FOR_ITEMS_SERIAL(item)
#define TV_FOR_ITEMS_SERIAL(item) for (int32_t item = 0; item < TV_GROUP_SIZE; item++)

/** An item loop in which a group shares out the range [begin, end), whatever its length. */
#define TV_FOR_RANGE(i, begin, end) _Pragma("omp simd") TV_FOR_RANGE_SERIAL(i, begin, end)
#define TV_FOR_RANGE_SERIAL(i, begin, end) for (int32_t i = (begin); i < (end); i++)

/** A variable of each item that outlives an item loop, and its value for one item. */
#define TV_PRIVATE(type, name) type name[TV_GROUP_SIZE]
#define TV_AT(name, item) name[item]

/* NOLINTEND(bugprone-macro-parentheses) */

/** Marks a variable that the items of a group share. Declare it at the top of the kernel. */
#define TV_SHARED
#define tv_barrier() ((void)0)

/** In a host-only program: which of the device's `compute_units` runs this, to pick scratch. */
#define TV_WORKER (tv_part.worker)

#endif
