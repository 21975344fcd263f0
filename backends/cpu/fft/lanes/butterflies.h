/** Short forward transforms of values in registers. Every `n` is a constant once inlined, so the
 *  loops unroll and the roots of unity fold. */
#ifndef LANES_BUTTERFLIES_H
#define LANES_BUTTERFLIES_H

#include "plan.h"
#include "vector.h"

#include <math.h>

/* exp(-2 pi i k / n) */
INLINE tv_c32 constant_root(int k, int n)
{
    return (tv_c32){(float)cos(2 * TV_PI * k / n), (float)-sin(2 * TV_PI * k / n)};
}

INLINE cvec rotate(cvec a, int k, int n)
{
    const tv_c32 w = constant_root(k, n);
    if (k == 0)
        return a;
    if (4 * k == n)
        return (cvec){a.im, -a.re};
    /* Leaves a product last, to be fused with the sum that follows. */
    const float tangent = w.im / w.re;
    return scale((cvec){a.re - a.im * tangent, a.im + a.re * tangent}, w.re);
}

INLINE void dft_2(cvec *x)
{
    const cvec first = x[0];
    x[0] = add(first, x[1]);
    x[1] = subtract(first, x[1]);
}

INLINE void dft_4(cvec *x)
{
    const cvec even_sum = add(x[0], x[2]), even_difference = subtract(x[0], x[2]);
    const cvec odd_sum = add(x[1], x[3]), odd_difference = subtract(x[1], x[3]);
    x[0] = add(even_sum, odd_sum);
    x[1] = subtract_i(even_difference, odd_difference);
    x[2] = subtract(even_sum, odd_sum);
    x[3] = add_i(even_difference, odd_difference);
}

/* Outputs k and -k share the cosine sum of x(j) + x(-j) and the sine sum of x(j) - x(-j). */
INLINE void dft_odd(cvec *x, int n)
{
    cvec sums[LANES_MAX_UNROLLED / 2], differences[LANES_MAX_UNROLLED / 2];
    const cvec first = x[0];
    FOR_UNROLLED(j, 1, n / 2 + 1) {
        sums[j] = add(x[j], x[n - j]);
        differences[j] = subtract(x[j], x[n - j]);
        x[0] = add(x[0], sums[j]);
    }
    FOR_UNROLLED(k, 1, n / 2 + 1) {
        cvec cosines = add(first, scale(sums[1], constant_root(k, n).re));
        cvec sines = scale(differences[1], constant_root(k, n).im);
        FOR_UNROLLED(j, 2, n / 2 + 1) {
            cosines = add(cosines, scale(sums[j], constant_root(j * k, n).re));
            sines = add(sines, scale(differences[j], constant_root(j * k, n).im));
        }
        x[k] = add_i(cosines, sines);
        x[n - k] = subtract_i(cosines, sines);
    }
}

INLINE void dft_basic(cvec *x, int n)
{
    if (n == 2)
        dft_2(x);
    else if (n == 4)
        dft_4(x);
    else
        dft_odd(x, n);
}

/* Length a b, as b transforms of length a and then a of length b. Coprime factors need no twiddles
 * between them (Good and Thomas); others do (Cooley and Tukey). */
INLINE void dft_product(cvec *x, int a, int b)
{
    const int n = a * b;
    const bool coprime = a % b != 0 && b % a != 0;
    cvec inner[LANES_MAX_UNROLLED], outer[LANES_MAX_UNROLLED];
    FOR_UNROLLED(j, 0, b) {
        FOR_UNROLLED(i, 0, a)
            inner[j * a + i] = x[coprime ? (i * b + j * a) % n : i * b + j];
        dft_basic(&inner[j * a], a);
    }
    FOR_UNROLLED(k, 0, a) {
        FOR_UNROLLED(j, 0, b)
            outer[k * b + j] = rotate(inner[j * a + k], coprime ? 0 : j * k, n);
        dft_basic(&outer[k * b], b);
    }
    FOR_UNROLLED(k, 0, n)
        x[k] = outer[k % a * b + (coprime ? k % b : k / a)];
}

INLINE void dft(cvec *x, int n)
{
    if (n > 4 && n % 4 == 0)
        dft_product(x, n / 4, 4);
    else if (n > 4 && n % 2 == 0)
        dft_product(x, 2, n / 2);
    else if (n > 4 && n % 3 == 0)
        dft_product(x, 3, n / 3);
    else
        dft_basic(x, n);
}

#endif
