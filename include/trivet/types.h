/** The types that host code and kernels share. A kernel's argument header includes only this. */
#ifndef TRIVET_TYPES_H
#define TRIVET_TYPES_H

#ifdef TV_TARGET_GPU
/* Run-time compilers have no C library: the backend supplies the fixed-width integers. */
#include <trivet_target.h>
#else
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#endif

/** Every size, offset and index. */
typedef int64_t tv_index;

/** Interleaved complex numbers, aligned to their size so that a GPU loads one at a stroke. */
typedef struct __attribute__((aligned(8))) tv_c32 {
    float re, im;
} tv_c32;

typedef struct __attribute__((aligned(16))) tv_c64 {
    double re, im;
} tv_c64;

#define TV_PI 3.14159265358979323846

#endif
