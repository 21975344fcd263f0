#include "support.h"

#include <math.h>

/* SplitMix64 (Steele, Lea and Flood, 2014). */
double test_uniform(uint64_t *state)
{
    uint64_t bits = *state += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return (double)((bits ^ bits >> 31) >> 11) * 0x1p-53;
}

double test_normal(uint64_t *state)
{
    const double radius = sqrt(-2 * log(1 - test_uniform(state)));
    return radius * cos(2 * TV_PI * test_uniform(state));
}
