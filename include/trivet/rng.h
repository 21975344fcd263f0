/** Counter-based random numbers (Philox4x32-10). With `rng = portable`, the default, one state
 *  gives the same bits on every backend, instruction set and thread count. */
#ifndef TRIVET_RNG_H
#define TRIVET_RNG_H

#include <trivet/array.h>

/** A position in the stream of blocks, four 32-bit words each. Copy or set it freely. */
typedef struct tv_rng {
    uint64_t seed;
    uint64_t block;    /**< the next block to use */
    uint32_t sequence; /**< picks one of the seed's independent streams */
} tv_rng;

typedef enum tv_distribution {
    TV_RANDOM_BITS = 1,    /**< the raw words; uint32 */
    TV_RANDOM_UNIFORM = 2, /**< in (0, 1); real or complex, each part drawn alike */
    TV_RANDOM_NORMAL = 3,  /**< mean 0, variance 1; real or complex, each part drawn alike */
    /** Each element's old value is its mean; real or 16- and 32-bit integer types, which saturate.
     *  A negative or non-finite mean is left as it is, and fails the stream's next sync. */
    TV_RANDOM_POISSON = 4,
} tv_distribution;

/** Queues y = alpha * draw + beta * y on a dense array, and moves `rng` past the blocks used: whole
 *  blocks, or one per element for Poisson. With beta = 0 the old value does not enter, even a NaN.
 *  Bits and Poisson draws into integers take only alpha = 1, beta = 0. */
TV_API tv_status tv_rng_fill(tv_stream *stream, tv_rng *rng, tv_distribution distribution,
                             double alpha, double beta, const tv_array *y);

#endif
