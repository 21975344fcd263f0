/* Philox4x32-10 (Salmon, Moraes, Dror and Shaw, 2011), and uniform numbers from its words. */
#ifndef COMMON_PHILOX_H
#define COMMON_PHILOX_H

#include "random_args.h"

#include <trivet/kernel.h>

typedef struct {
    uint32_t w0, w1, w2, w3;
} philox_block;

TV_INLINE philox_block philox(random_fill fill, tv_index item, uint32_t attempt)
{
    const uint64_t block = fill.block + (uint64_t)item;
    uint32_t c0 = (uint32_t)block;
    uint32_t c1 = (uint32_t)(block >> 32);
    uint32_t c2 = fill.sequence;
    uint32_t c3 = attempt;
    TV_UNROLL
    for (int32_t round = 0; round < PHILOX_ROUNDS; round++) {
        const uint64_t p = (uint64_t)c0 * 0xD2511F53U, q = (uint64_t)c2 * 0xCD9E8D57U;
        c0 = (uint32_t)(q >> 32) ^ c1 ^ fill.keys[round][0];
        c2 = (uint32_t)(p >> 32) ^ c3 ^ fill.keys[round][1];
        c1 = (uint32_t)q;
        c3 = (uint32_t)p;
    }
    const philox_block words = {c0, c1, c2, c3};
    return words;
}

/* (top bits + 1/2) / 2^bits, exactly: the bits become the fraction of a number in [1, 2). */
TV_INLINE float uniform_from(uint32_t word)
{
    return tv_bits_float(0x3F800000U | word >> 9) - (1 - 1.0F / (1 << 24));
}

TV_INLINE double uniform_from_f64(uint32_t low, uint32_t high)
{
    const uint64_t bits = (uint64_t)high << 32 | low;
    return tv_bits_float_f64(0x3FF0000000000000U | bits >> 12) - (1 - 1.0 / 9007199254740992.0);
}

#endif
