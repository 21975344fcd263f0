/* The GPU form of the kernel dialect; <trivet/kernel_host.h> says what each macro means.
 *
 * This file is embedded in the backend, which defines TV_GROUP_SIZE and TV_SUBGROUP_SIZE before it.
 * backends/gpu/launch.c chooses the grids that these loops walk. */
#ifndef TRIVET_TARGET_H
#define TRIVET_TARGET_H

#include "trivet_target_integers.h"

#ifdef __cplusplus
#include "trivet_target_device.h"
#else
#include "trivet_target_emulated.h"
#endif

/* The second step lets a macro supply the name. */
#define TV_KERNEL(name, args) TV_GPU_KERNEL(name, args)

#define TV_FOR_EACH(i)                                                                             \
    for (int64_t i = TV_GRID_POSITION(x); i < tv_column_count; i += TV_GRID_STRIDE(x))
#define TV_FOR_ROWS(row)                                                                           \
    for (int64_t row = TV_GRID_POSITION(y); row < tv_row_count; row += TV_GRID_STRIDE(y))
/* Unsigned, as the step past the last column may pass 2^31. */
#define TV_FOR_COLUMNS(column)                                                                     \
    for (int32_t column = (int32_t)TV_GRID_POSITION(x);                                            \
         (uint32_t)column < (uint32_t)tv_column_count;                                             \
         column = (int32_t)((uint32_t)column + TV_GRID_STRIDE(x)))

#define TV_FOR_GROUPS(group)                                                                       \
    for (int64_t group = blockIdx.x; group < tv_column_count;                                      \
         group = tv_next_group(group, tv_column_count))
#define TV_FOR_ITEMS(item) for (int32_t item = TV_ITEM, tv_once = 1; tv_once; tv_once = 0)
#define TV_FOR_RANGE(i, begin, end)                                                                \
    for (int32_t i = (begin) + TV_ITEM; i < (end); i += TV_GROUP_SIZE)

#define TV_FOR_EACH_SERIAL TV_FOR_EACH
#define TV_FOR_COLUMNS_SERIAL TV_FOR_COLUMNS
#define TV_FOR_ITEMS_SERIAL TV_FOR_ITEMS
#define TV_FOR_RANGE_SERIAL TV_FOR_RANGE

#define TV_PRIVATE(type, name) type name[1]
#define TV_AT(name, item) name[0]

#define TV_ITEM ((int32_t)threadIdx.x)
#define TV_GRID_POSITION(axis) (blockIdx.axis * blockDim.axis + threadIdx.axis)
#define TV_GRID_STRIDE(axis) (gridDim.axis * blockDim.axis)

TV_INLINE int64_t tv_next_group(int64_t group, int64_t count)
{
    group += gridDim.x;
    if (group < count)
        tv_barrier(); /* the next group takes over this one's shared memory */
    return group;
}

/** This item's place in its subgroup. */
TV_INLINE int32_t tv_subgroup_lane(void)
{
    return (int32_t)(threadIdx.x % TV_SUBGROUP_SIZE);
}

#include "trivet_target_collectives.h"

#endif
