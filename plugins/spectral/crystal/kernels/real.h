/** The precision of a kernel file: double if it defines CRYSTAL_FLOAT64 first, else float. */
#ifndef CRYSTAL_REAL_H
#define CRYSTAL_REAL_H

#include <trivet/kernel.h>

#ifdef CRYSTAL_FLOAT64
typedef double real;
#define REAL_FUNCTION(name) name##_f64
#else
typedef float real;
#define REAL_FUNCTION(name) name
#endif

#define real_abs REAL_FUNCTION(tv_abs)
#define real_sqrt REAL_FUNCTION(tv_sqrt)
#define real_copysign REAL_FUNCTION(tv_copysign)

#define ROOT_2 ((real)1.4142135623730951)
#define ROOT_3 ((real)1.7320508075688772)

#endif
