/* Kernels that are right unless a fault is planted. */
#include "faults_args.h"

#include <trivet/kernel.h>

TV_KERNEL(rotate, a)
{
    TV_SHARED float tile[TV_GROUP_SIZE];
    TV_FOR_GROUPS(group) {
        TV_FOR_ITEMS(item)
            tile[item] = (float)item;
        if (!a.is_planted)
            tv_barrier();
        TV_FOR_ITEMS(item)
            a.y[item] = tile[(item + 1) % TV_GROUP_SIZE];
    }
}

/* Whichever value an item reads, it stores 1. */
TV_KERNEL(race_harmlessly, a)
{
    TV_SHARED float tile[TV_GROUP_SIZE];
    TV_FOR_GROUPS(group) {
        TV_FOR_ITEMS(item)
            tile[item] = 1;
        tv_barrier();
        TV_FOR_ITEMS(item)
            a.y[item] = tv_min(tile[(item + 1) % TV_GROUP_SIZE], 1);
        if (!a.is_planted)
            tv_barrier();
        TV_FOR_ITEMS(item)
            tile[item] = a.y[item] + 1;
        tv_barrier();
    }
}

TV_KERNEL(sum_subgroup, a)
{
    const int32_t width = a.is_planted ? 32 : TV_SUBGROUP_SIZE;
    TV_FOR_GROUPS(group) {
        TV_FOR_ITEMS(item) {
            float sum = 1;
            for (int32_t distance = width / 2; distance > 0; distance /= 2)
                sum += tv_subgroup_shuffle(sum, tv_subgroup_lane() ^ distance);
            a.y[item] = sum;
        }
    }
}

TV_KERNEL(diverge, a)
{
    TV_FOR_GROUPS(group)
        TV_FOR_ITEMS(item)
            if (item > 0 || !a.is_planted)
                tv_barrier();
}
