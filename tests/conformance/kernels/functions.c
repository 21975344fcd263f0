/* Every mathematical function of the dialect, in both precisions. */
#include "functions_args.h"

#include <trivet/kernel.h>

#define PUT(f, value) args.y[(f)*args.count + i] = (value)
#define PUT_PARTS(f, value)                                                                        \
    PUT(f, (value).re);                                                                            \
    PUT((f) + 1, (value).im)

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types. */
#define FUNCTIONS_KERNEL(name, real, suffix)                                                       \
    TV_KERNEL(name, args)                                                                          \
    {                                                                                              \
        TV_FOR_EACH(i) {                                                                           \
            const real a = (real)args.x[i];                                                        \
            const real b = (real)args.x[args.count + i];                                           \
            const real c = (real)args.x[2 * args.count + i];                                       \
            PUT(F_SQRT, tv_sqrt##suffix(a));                                                       \
            PUT(F_ABS, tv_abs##suffix(a));                                                         \
            PUT(F_FLOOR, tv_floor##suffix(a));                                                     \
            PUT(F_RINT, tv_rint##suffix(a));                                                       \
            PUT(F_FMA, tv_fma##suffix(a, b, c));                                                   \
            PUT(F_COPYSIGN, tv_copysign##suffix(a, b));                                            \
            PUT(F_IS_FINITE, tv_is_finite##suffix(a) ? 1.0 : 0.0);                                 \
            PUT(F_NEXT_BITS, tv_bits_float##suffix(tv_float_bits##suffix(a) + 1));                 \
            PUT(F_MIN, tv_min(a, b));                                                              \
            PUT(F_MAX, tv_max(a, b));                                                              \
            PUT(F_CLAMP, tv_clamp(a, -1, 2));                                                      \
            PUT(F_EXP, tv_exp##suffix(a));                                                         \
            PUT(F_LOG, tv_log##suffix(a));                                                         \
            PUT(F_LOG_SCALED, tv_log_scaled##suffix(a, 5));                                        \
            PUT(F_ACOS, tv_acos##suffix(a));                                                       \
            PUT_PARTS(F_COS_TURNS, tv_cis_turns##suffix(a));                                       \
            PUT(F_MULTIPLY_ADD, a *b + c);                                                         \
            PUT(F_NORM, tv_cnorm##suffix(tv_complex##suffix(a, b)));                               \
            PUT_PARTS(F_CONJ_RE, tv_conj##suffix(tv_complex##suffix(a, b)));                       \
            PUT_PARTS(F_SCALE_RE, tv_cscale##suffix(tv_complex##suffix(a, b), c));                 \
            PUT_PARTS(F_ADD_RE, OF_PAIR(tv_cadd, suffix));                                         \
            PUT_PARTS(F_SUB_RE, OF_PAIR(tv_csub, suffix));                                         \
            PUT_PARTS(F_MUL_RE, OF_PAIR(tv_cmul, suffix));                                         \
            PUT_PARTS(F_MUL_CONJ_RE, OF_PAIR(tv_cmul_conj, suffix));                               \
        }                                                                                          \
    }
#define OF_PAIR(f, suffix) f##suffix(tv_complex##suffix(a, b), tv_complex##suffix(c, a))
/* NOLINTEND(bugprone-macro-parentheses) */

FUNCTIONS_KERNEL(in_float, float, )
FUNCTIONS_KERNEL(in_double, double, _f64)
