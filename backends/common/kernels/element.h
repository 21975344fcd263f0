/* The element type of a program, from its definitions SCALAR, KIND and BITS (of a scalar). */
#ifndef COMMON_ELEMENT_H
#define COMMON_ELEMENT_H

#include <trivet/kernel.h>

#define KIND_REAL 1
#define KIND_COMPLEX 2
#define KIND_SIGNED 3
#define KIND_UNSIGNED 4

/* For editors and linters. */
#ifndef SCALAR
#define SCALAR float
#define KIND KIND_REAL
#define BITS 32
#endif

#define IS_INTEGER (KIND == KIND_SIGNED || KIND == KIND_UNSIGNED)

typedef SCALAR scalar;

/* OF_SCALAR picks a function's twin of the right precision. */
#if BITS == 64
#define OF_SCALAR(function) function##_f64
typedef tv_c64 scalar_pair;
#else
#define OF_SCALAR(function) function
typedef tv_c32 scalar_pair;
#endif

#if KIND == KIND_COMPLEX
typedef scalar_pair element;
#else
typedef scalar element;
#endif

#endif
