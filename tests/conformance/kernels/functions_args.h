#ifndef CONFORMANCE_FUNCTIONS_ARGS_H
#define CONFORMANCE_FUNCTIONS_ARGS_H

#include <trivet/types.h>

/* Functions of a = x[i], b = x[count + i], c = x[2 count + i], with z = a + bi and w = c + ai. */
typedef enum function {
    F_SQRT,
    F_ABS,
    F_FLOOR,
    F_RINT,
    F_FMA,
    F_COPYSIGN,
    F_IS_FINITE,
    F_NEXT_BITS,
    F_MIN,
    F_MAX,
    F_CLAMP,
    F_EXP,
    F_LOG,
    F_LOG_SCALED,
    F_ACOS,
    F_COS_TURNS,
    F_SIN_TURNS,
    F_MULTIPLY_ADD,
    F_NORM,
    F_CONJ_RE,
    F_CONJ_IM,
    F_ADD_RE,
    F_ADD_IM,
    F_SUB_RE,
    F_SUB_IM,
    F_SCALE_RE,
    F_SCALE_IM,
    F_MUL_RE,
    F_MUL_IM,
    F_MUL_CONJ_RE,
    F_MUL_CONJ_IM,
    FUNCTION_COUNT,
} function;

typedef struct {
    const double *x;
    double *y; /* [function][count] */
    tv_index count;
} in_float_args;
typedef in_float_args in_double_args;

#endif
