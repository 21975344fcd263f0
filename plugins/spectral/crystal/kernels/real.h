/** The precision of a kernel file: double if it defines CRYSTAL_FLOAT64 first, else float. */
#ifndef CRYSTAL_REAL_H
#define CRYSTAL_REAL_H

#include <trivet/kernel.h>

#ifdef CRYSTAL_FLOAT64
typedef double real;
typedef tv_c64 real_pair;
#define REAL_FUNCTION(name) name##_f64
#else
typedef float real;
typedef tv_c32 real_pair;
#define REAL_FUNCTION(name) name
#endif

#define real_abs REAL_FUNCTION(tv_abs)
#define real_sqrt REAL_FUNCTION(tv_sqrt)
#define real_exp REAL_FUNCTION(tv_exp)
#define real_cis_turns REAL_FUNCTION(tv_cis_turns)

/** For a positive, finite, normal x. */
TV_INLINE real real_log(real x)
{
    return REAL_FUNCTION(tv_log_scaled)(x, 0);
}

#define ROOT_2 ((real)1.4142135623730951)
#define ROOT_3 ((real)1.7320508075688772)

#endif
