/** The tables of the lane FFT, which transforms as many lines at once as a vector has lanes.
 *
 *  A block of lines is an array of slots, each a vector of real parts and one of imaginary parts.
 *  Decimation in frequency transforms it in place, forward only, and leaves it in digit-reversed
 *  order. Reading the results through a table undoes that, and gives the inverse too: element k of
 *  the inverse is element -k of the forward transform. */
#ifndef LANES_PLAN_H
#define LANES_PLAN_H

#include "../engine.h"

/** The radices that have unrolled butterflies. */
#define LANES_RADICES(X) X(2) X(3) X(4) X(5) X(6) X(7) X(8) X(9) X(10) X(11) X(12) X(13) X(15) X(16)

enum {
    LANES_MAX_UNROLLED = 16,
    /** The cost of a larger prime grows with its square; past this FFTW's algorithms win. */
    LANES_MAX_PRIME = 521,
    LANES_MAX_SLOTS = 4096,
    LANES_MAX_FACTORS = 13, /**< of that many, with room for a terminator */
    /** The pairs of outputs that a prime's butterfly sums at a time. */
    LANES_PRIME_TILE = 3,
};

/** Butterflies over slots `stride` apart. */
typedef struct lanes_stage {
    int32_t radix, stride;
    tv_c32 *twiddles; /**< [stride][radix - 1] */
    /** Of a prime that is not unrolled: root j k as [k / tile][j][k % tile], from j = k = 1. */
    tv_c32 *roots;
} lanes_stage;

/** The slot of each element of a result, and the element in each slot. */
typedef struct lanes_order {
    int32_t *slots, *elements;
} lanes_order;

typedef struct lanes_plan {
    fft_lines lines;
    int32_t slots; /**< the length of the complex transform; one more slot follows these */
    int32_t stage_count;
    lanes_stage stages[LANES_MAX_FACTORS];
    int32_t *natural; /**< the identity: the order of the input */
    lanes_order forward, inverse;
    tv_c32 *real_twiddles; /**< of an even real line, for k = 0..slots / 2 */
} lanes_plan;

/** A real line of even length is transformed as a complex one of half the length. */
static inline bool lanes_halved(const fft_lines *lines)
{
    return lines->kind != TV_FFT_C2C && lines->length % 2 == 0;
}

/** Two real lines of odd length are the real and imaginary parts of a complex one. */
static inline bool lanes_paired(const fft_lines *lines)
{
    return lines->kind != TV_FFT_C2C && lines->length % 2 == 1 && lines->related;
}

/** The parts of an fft_engine that are the same for every instruction set. */
fft_needs lanes_needs(const fft_lines *lines, tv_index lanes);
void *lanes_create(const fft_lines *lines, tv_index lanes);
void lanes_destroy(void *state);

#endif
