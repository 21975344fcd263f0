/** What every BLAS library has in common: its routines' names and the form of their scalars. */
#ifndef COMMON_BLAS_H
#define COMMON_BLAS_H

#include <trivet/blas.h>

enum {
    BLAS_ROUTINE_LIMIT = TV_BLAS_SYRK + 1,
    BLAS_TYPE_LIMIT = TV_COMPLEX128 + 1,
};

/** Any routine, until it is cast to its own type. Null if the library lacks it. */
typedef void (*blas_function)(void);

/** The name without the letter of its type. */
static inline const char *blas_stem(tv_blas_routine routine, tv_dtype dtype)
{
    static const char *const stems[] = {
        [TV_BLAS_GEMV] = "gemv", [TV_BLAS_SYMV] = "symv", [TV_BLAS_GER] = "ger",
        [TV_BLAS_GEMM] = "gemm", [TV_BLAS_SYMM] = "symm", [TV_BLAS_SYRK] = "syrk",
    };
    const bool is_complex = dtype == TV_COMPLEX64 || dtype == TV_COMPLEX128;
    return routine == TV_BLAS_GER && is_complex ? "geru" : stems[routine];
}

/** A real routine reads the first part only. */
typedef union blas_scalar {
    tv_c64 in_double;
    tv_c32 in_single;
} blas_scalar;

static inline blas_scalar blas_scalar_of(tv_c64 value, tv_dtype dtype)
{
    if (dtype == TV_FLOAT32 || dtype == TV_COMPLEX64)
        return (blas_scalar){.in_single = {(float)value.re, (float)value.im}};
    return (blas_scalar){.in_double = value};
}

#endif
