/* One pass of each reduction. The two targets walk a tile differently, but add in the same order.
 */
#include "element.h"

#ifdef TV_TARGET_GPU
#include "reduce_gpu.h"
#else
#include "reduce_host.h"
#endif

/* NOLINTBEGIN(bugprone-macro-parentheses): `name` is being declared. */
#define SUM_KERNEL(name, kind, most_parts)                                                         \
    typedef sum_args name##_args;                                                                  \
    TV_KERNEL(name, a)                                                                             \
    {                                                                                              \
        TV_SHARED wide lanes[(most_parts)*TILE_LANES];                                             \
        TV_FOR_GROUPS(group)                                                                       \
            sum_group(a, kind, group, lanes);                                                      \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

/* The plain sum of float64 has programs of its own, the TOTALS. */
#define IS_FLOAT64 (BITS == 64 && KIND == KIND_REAL)
#if defined(TOTALS) || !IS_FLOAT64
SUM_KERNEL(plain, SUM_PLAIN, 2)
#endif

#ifndef TOTALS
SUM_KERNEL(products, SUM_DOT, 2)
SUM_KERNEL(squares, SUM_SQUARES, 1)
SUM_KERNEL(magnitudes, SUM_MAGNITUDES, 1)
#if BITS == 64 && !IS_INTEGER
SUM_KERNEL(scaled_squares, SUM_NORM, NORM_PARTS)
#endif

TV_KERNEL(extreme, a)
{
    TV_SHARED rank ranks[TILE_LANES];
    TV_SHARED int32_t positions[TILE_LANES];
    TV_FOR_GROUPS(group)
        search_group(a, group, ranks, positions);
}

#if IS_FLOAT64 && !ACROSS
/* The largest class that is present sets the scale (after Blue, 1978). */
TV_INLINE double root_of_parts(double small, double ordinary, double large)
{
    const double down = 1 / NORM_SCALE;
    const double unscaled = ordinary + small * down * down;
    if (large != 0)
        return tv_sqrt_f64(large + unscaled * down * down) * NORM_SCALE;
    return ordinary != 0 ? tv_sqrt_f64(unscaled) : tv_sqrt_f64(small) * down;
}

TV_KERNEL(root, a)
{
    TV_FOR_EACH(row) {
        const double *const sums = &a.squares[row * a.parts];
        a.norms[row] = canonical(a.parts == 1 ? tv_sqrt_f64(sums[0])
                                              : root_of_parts(sums[0], sums[1], sums[2]));
    }
}
#endif
#endif
