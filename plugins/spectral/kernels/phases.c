/* Points of any kind become fractions of a turn, from which whole turns drop out exactly. */
#include "kernels/args.h"

#include <trivet/kernel.h>

/* Adding this to a fraction leaves it in the low 32 bits, in units of 2^-32. */
#define FIXED_POINT_ROUNDER 0x1.8p20
#define HUGE_TURNS 1e300

TV_INLINE double wrapped_node(tv_index node, tv_index period)
{
    return (double)((uint64_t)node < (uint64_t)period ? node : node % period);
}

/* The arc cosine is given the smaller part, where it is well conditioned. The last two terms pass
 * on a part that is not finite. */
#define DEFINE_TURNS_OF(name, type, suffix)                                                        \
    TV_INLINE double name(type re, type im)                                                        \
    {                                                                                              \
        const bool steep = tv_abs##suffix(re) < tv_abs##suffix(im);                                \
        const double arc = tv_acos##suffix(steep ? re : tv_abs##suffix(im)) * (0.5 / TV_PI);       \
        const double flat = re < 0 ? 0.25 + arc : 0.25 - arc;                                      \
        return tv_copysign_f64(steep ? arc : flat, im) + 0 * re + 0 * im;                          \
    }
DEFINE_TURNS_OF(turns_of, float, )
DEFINE_TURNS_OF(turns_of_f64, double, _f64)

#define FOR_LIVE(item)                                                                             \
    TV_FOR_ITEMS_SERIAL(item)                                                                      \
        if ((item) < live)
#define POINT(type) ((const type *)a.points)[offset + item * a.point_stride]

TV_KERNEL(find_phases, a)
{
    TV_PRIVATE(double, x);
    TV_PRIVATE(double, y);
    TV_PRIVATE(int32_t, bad);
    TV_FOR_GROUPS(group) {
        const tv_index first = group * PHASE_GROUP_POINTS;
        const int32_t live = (int32_t)tv_min(a.count - first, PHASE_GROUP_POINTS);
        TV_FOR_ITEMS(item) {
            TV_AT(x, item) = TV_AT(y, item) = 0;
            TV_AT(bad, item) = 0;
        }
        for (int32_t d = 0; d < a.axis_count; d++) {
            const phase_axis axis = a.axes[d];
            const tv_index offset = first * a.point_stride + d * a.axis_stride;
            if (d >= a.point_axes) {
                TV_FOR_ITEMS(item)
                    TV_AT(x, item) = 0;
            } else if (a.kind == POINTS_FLOAT32) {
                FOR_LIVE(item) TV_AT(x, item) = POINT(float);
            } else if (a.kind == POINTS_FLOAT64) {
                FOR_LIVE(item) TV_AT(x, item) = POINT(double);
            } else if (a.kind == POINTS_INT32) {
                FOR_LIVE(item) TV_AT(x, item) = wrapped_node(POINT(int32_t), axis.period);
            } else if (a.kind == POINTS_INT64) {
                FOR_LIVE(item) TV_AT(x, item) = wrapped_node(POINT(int64_t), axis.period);
            } else if (a.kind == POINTS_COMPLEX64) {
                FOR_LIVE(item)
                {
                    TV_AT(x, item) = POINT(tv_c32).re;
                    TV_AT(y, item) = POINT(tv_c32).im;
                }
                TV_FOR_ITEMS(item)
                    TV_AT(x, item) = turns_of((float)TV_AT(x, item), (float)TV_AT(y, item));
            } else {
                FOR_LIVE(item) TV_AT(x, item) = turns_of_f64(POINT(tv_c64).re, POINT(tv_c64).im);
            }

            TV_FOR_ITEMS(item) {
                TV_AT(bad, item) |= !tv_is_finite_f64(TV_AT(x, item));
                const double turns = (TV_AT(x, item) - axis.origin) * axis.turns_per_unit;
                const double bounded = tv_clamp(turns, -HUGE_TURNS, HUGE_TURNS);
                TV_AT(x, item) = bounded - tv_rint_f64(bounded);
            }
            const tv_index place = d * a.pitch + first;
            if (a.doubles) {
                TV_FOR_ITEMS(item)
                    ((double *)a.phases)[place + item] = TV_AT(x, item);
            } else {
                TV_FOR_ITEMS(item) {
                    const uint64_t bits = tv_float_bits_f64(TV_AT(x, item) + FIXED_POINT_ROUNDER);
                    ((uint32_t *)a.phases)[place + item] = (uint32_t)bits;
                }
            }
        }
        if (tv_group_max(bad)) {
            TV_FOR_RANGE(i, 0, 1)
                *a.fault = 1;
        }
    }
}
