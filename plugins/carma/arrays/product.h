/** c = alpha a b + beta c, by the device's BLAS library where that can, and else by our kernels. */
#ifndef CARMA_ARRAYS_PRODUCT_H
#define CARMA_ARRAYS_PRODUCT_H

#include "kernels/product_args.h"

#include <trivet/trivet.h>

/** The shapes agree, c is not empty, and it overlaps neither factor. */
typedef struct product {
    tv_dtype dtype;
    tv_c64 alpha, beta;
    matrix a, b, c;
} product;

matrix transposed(matrix m);
tv_status run_product(tv_stream *stream, product p);

#endif
