/** A backend's own BLAS library, where it has one. Arguments are the reference BLAS's, with
 *  column-major matrices. The carma plugin offers these routines on arrays and on every backend. */
#ifndef TRIVET_BLAS_H
#define TRIVET_BLAS_H

#include <trivet/array.h>

typedef enum tv_matrix_op {
    TV_AS_IS = 0,
    TV_TRANSPOSED = 1,
    TV_ADJOINT = 2, /**< transposed and conjugated */
} tv_matrix_op;

/** Each includes the diagonal. */
typedef enum tv_triangle {
    TV_UPPER = 1,
    TV_LOWER = 2,
} tv_triangle;

typedef enum tv_side {
    TV_LEFT = 1,
    TV_RIGHT = 2,
} tv_side;

typedef enum tv_blas_routine {
    TV_BLAS_GEMV = 1, /**< c = alpha op_a(A) b + beta c; A is m x n */
    TV_BLAS_SYMV = 2, /**< c = alpha A b + beta c; `triangle` gives A, n x n */
    TV_BLAS_GER = 3,  /**< C += alpha a b^T; C is m x n */
    TV_BLAS_GEMM = 4, /**< C = alpha op_a(A) op_b(B) + beta C; C is m x n, the inner length k */
    TV_BLAS_SYMM = 5, /**< C = alpha A B + beta C, or B A by `side`; `triangle` gives A */
    TV_BLAS_SYRK = 6, /**< `triangle` of C = alpha op_a(A) op_a(A)^T + beta C; op_a(A) is n x k */
} tv_blas_routine;

/** A routine ignores the fields that it does not name. */
typedef struct tv_blas_call {
    size_t struct_size;
    tv_blas_routine routine;
    tv_dtype dtype; /**< real or complex */
    tv_matrix_op op_a, op_b;
    tv_triangle triangle;
    tv_side side;
    tv_index m, n, k; /**< at least 1 */
    const void *a, *b;
    void *c;
    /** A matrix's leading dimension, or a vector's increment, which is positive. */
    tv_index a_stride, b_stride, c_stride;
    tv_c64 alpha, beta;
} tv_blas_call;

/** The library's name, opening it on first use; null if it is absent or turned off. */
TV_API const char *tv_blas_library(tv_device *device);

/** Queues a routine, in full precision. TV_ERR_UNSUPPORTED, with nothing done, means that there is
 *  no library, that it lacks the routine, or that a length is beyond its 32 bits. */
TV_API tv_status tv_blas_run(tv_stream *stream, const tv_blas_call *call);

#endif
