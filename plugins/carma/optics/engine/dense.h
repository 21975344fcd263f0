/** The two factorisations that set-up needs. They run on the host, so that every backend starts
 *  from the same matrices. Matrices are row-major. */
#ifndef OPTICS_DENSE_H
#define OPTICS_DENSE_H

#include <trivet/base.h>

/** y += factor * x */
void dense_add(tv_index count, double factor, const double *x, double *y);

/** Replaces the lower triangle of `a` with L, where L L^T = a. False if there is none. */
bool dense_cholesky(tv_index n, double *a);

/** The eigenvalues of the symmetric `a`, which is lost, and its eigenvectors as rows. `scratch`
 *  holds 2 n. False if they do not converge, as with a NaN. */
bool dense_eigen(tv_index n, double *a, double *values, double *vectors, double *scratch);

#endif
