/* tv_philox for a fill, whose keys the host has worked out for every round. */
#ifndef COMMON_PHILOX_H
#define COMMON_PHILOX_H

#include "random_args.h"

#include <trivet/kernel_random.h>

TV_INLINE tv_random_block philox(random_fill fill, tv_index item, uint32_t attempt)
{
    const uint64_t block = fill.block + (uint64_t)item;
    tv_random_block words = {(uint32_t)block, (uint32_t)(block >> 32), fill.sequence, attempt};
    TV_UNROLL
    for (int32_t round = 0; round < PHILOX_ROUNDS; round++)
        words = tv_philox_round(words, fill.keys[round][0], fill.keys[round][1]);
    return words;
}

#endif
