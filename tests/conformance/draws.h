/* What the tests of random numbers share. */
#ifndef CONFORMANCE_DRAWS_H
#define CONFORMANCE_DRAWS_H

#include "conformance.h"

/** Fills a device copy of `values` and brings it back. The copy starts `offset` elements into its
 *  block, and the elements around it must not change. */
void fill_values(tv_rng *rng, tv_distribution distribution, double alpha, double beta,
                 tv_dtype dtype, void *values, tv_index count, tv_index offset);

/** Plain draws, to be released with free. Poisson draws have the given mean. */
void *draw_values(tv_rng rng, tv_distribution distribution, tv_dtype dtype, tv_index count,
                  double mean);

/** Skips the test, saying so, if the backend is set to `rng = vendor`, which fixes no bits. */
void require_portable_rng(void);

#endif
