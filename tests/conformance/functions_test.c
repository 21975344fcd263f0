/* The dialect's mathematics against the C library's long double functions. */
#include "conformance.h"
#include "kernels/functions_args.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

extern const tv_program exact_functions_program, fused_functions_program;

enum {
    SAMPLES = 6000
};

typedef struct {
    const char *kernel;
    int digits, least_exponent, greatest_exponent;
    double cis_bound;
} precision;

static const precision precisions[] = {
    {"in_float", FLT_MANT_DIG, FLT_MIN_EXP, FLT_MAX_EXP, 1.2e-7},
    {"in_double", DBL_MANT_DIG, DBL_MIN_EXP, DBL_MAX_EXP, 2.3e-16},
};

static bool is_single(const precision *p)
{
    return p->digits == FLT_MANT_DIG;
}

static double rounded(const precision *p, long double x)
{
    return is_single(p) ? (float)x : (double)x;
}

/* Every binade, the ranges in which each function changes, and the usual traps. */
static double sample(const precision *p, int i, uint64_t *seed)
{
    static const double special[] = {0,
                                     -0.0,
                                     1,
                                     -1,
                                     0.5,
                                     -0.5,
                                     0.25,
                                     -0.25,
                                     0.75,
                                     0.125,
                                     1.5,
                                     2.5,
                                     -2.5,
                                     8388607.5,
                                     8388609,
                                     4503599627370495.5,
                                     4503599627370497,
                                     88.7,
                                     88.8,
                                     -103.9,
                                     709.7,
                                     709.8,
                                     -745,
                                     FLT_MIN,
                                     FLT_TRUE_MIN,
                                     FLT_MAX,
                                     DBL_MIN,
                                     DBL_TRUE_MIN,
                                     DBL_MAX,
                                     INFINITY,
                                     -INFINITY,
                                     NAN};
    if (i < (int)TV_COUNT(special))
        return special[i];
    /* Not the shared generator, since fingerprints depend on these numbers. */
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    const double u = ldexp((double)(*seed >> 11), -52) - 1;
    const int least = p->least_exponent - p->digits;
    const int exponents[] = {0,         0,
                             3,         is_single(p) ? 7 : 10,
                             -(i % 29), least + i / 7 * 13 % (p->greatest_exponent - least)};
    return i % 7 == 6 ? 1 + ldexp(u, -(i % 23)) : ldexp(u, exponents[i % 7]);
}

static double *arguments(const precision *p)
{
    double *x = host_zeros(3 * (tv_index)SAMPLES, sizeof *x);
    uint64_t seed = 1;
    for (int i = 0; i < 3 * SAMPLES; i++)
        x[i] = rounded(p, sample(p, i, &seed));
    /* Sums that cancel, and one that a float's fma would round wrongly by way of a double. */
    for (int i = 100; i < 200; i++)
        x[2 * SAMPLES + i] = -rounded(p, x[i] * x[SAMPLES + i]);
    x[200] = 1 + 0x1p-12;
    x[SAMPLES + 200] = 1 + 0x1p-12;
    x[2 * SAMPLES + 200] = 0x1p-80;
    return x;
}

static double *evaluate(const tv_program *program, const precision *p, const double *x)
{
    const tv_index count = (tv_index)FUNCTION_COUNT * SAMPLES;
    void *input = test_upload(x, sizeof *x * 3 * SAMPLES);
    const in_float_args args = {input, device_zeros(count, sizeof(double)), SAMPLES};
    assert_ok(tv_launch(test_stream(), program, p->kernel, tv_items(SAMPLES), &args, sizeof args));
    double *y = host_zeros(count, sizeof *y);
    take_back(y, args.y, count * sizeof *y);
    tv_free(test_stream(), input);
    return y;
}

static double next_outward(const precision *p, double a)
{
    if (!isfinite(a))
        return NAN;
    const double outward = copysign(INFINITY, a);
    return is_single(p) ? nextafterf((float)a, (float)outward) : nextafter(a, outward);
}

static double clamped(double a)
{
    return isnan(a) ? a : fmin(fmax(a, -1), 2);
}

/* What a function gives when each of its operations is rounded once. Doubles round a float's sum,
 * product or root as if directly. */
static double exact_value(const precision *p, function f, double a, double b, double c)
{
    const double aa = rounded(p, a * a);
    const double ab = rounded(p, a * b);
    const double ac = rounded(p, a * c);
    const double bc = rounded(p, b * c);
    const double values[FUNCTION_COUNT] = {
        [F_SQRT] = sqrt(a),
        [F_ABS] = fabs(a),
        [F_FLOOR] = floor(a),
        [F_RINT] = rint(a),
        [F_FMA] = is_single(p) ? fmaf((float)a, (float)b, (float)c) : fma(a, b, c),
        [F_COPYSIGN] = copysign(a, b),
        [F_IS_FINITE] = isfinite(a) != 0,
        [F_NEXT_BITS] = next_outward(p, a),
        [F_MIN] = isnan(a) ? a : fmin(a, b),
        [F_MAX] = isnan(a) ? a : fmax(a, b),
        [F_CLAMP] = clamped(a),
        [F_MULTIPLY_ADD] = ab + c,
        [F_NORM] = aa + rounded(p, b * b),
        [F_CONJ_RE] = a,
        [F_CONJ_IM] = -b,
        [F_ADD_RE] = a + c,
        [F_ADD_IM] = b + a,
        [F_SUB_RE] = a - c,
        [F_SUB_IM] = b - a,
        [F_SCALE_RE] = ac,
        [F_SCALE_IM] = bc,
        [F_MUL_RE] = ac - ab,
        [F_MUL_IM] = aa + bc,
        [F_MUL_CONJ_RE] = ac + ab,
        [F_MUL_CONJ_IM] = bc - aa,
    };
    return rounded(p, values[f]);
}

static bool is_same(double found, double wanted)
{
    return isnan(wanted) ? isnan(found) : found == wanted && !signbit(found) == !signbit(wanted);
}

static void expect_exact(const precision *p, function f, const double *x, const double *y)
{
    for (int i = 0; i < SAMPLES; i++) {
        const double wanted = exact_value(p, f, x[i], x[SAMPLES + i], x[2 * SAMPLES + i]);
        const double found = y[f * SAMPLES + i];
        if (!is_same(found, wanted))
            cr_assert_fail("%s, function %d of %a, %a, %a: %a, not %a", p->kernel, f, x[i],
                           x[SAMPLES + i], x[2 * SAMPLES + i], found, wanted);
    }
}

static long double true_value(function f, long double a)
{
    const long double angle = 2 * M_PIl * (a - rintl(a));
    switch (f) {
    case F_EXP:
        return expl(a);
    case F_LOG:
        return logl(a);
    case F_LOG_SCALED:
        return logl(a * 32);
    case F_ACOS:
        return acosl(a);
    case F_COS_TURNS:
        return cosl(angle);
    default:
        return sinl(angle);
    }
}

static long double error_bound(const precision *p, function f, double a, long double truth)
{
    if (f == F_COS_TURNS || f == F_SIN_TURNS)
        return 4 * a == rint(4 * a) ? 1e-18 : p->cis_bound;
    int exponent = 0;
    frexpl(truth, &exponent);
    return 2 *
           ldexpl(1, (truth == 0 || exponent < p->least_exponent ? p->least_exponent : exponent) -
                         p->digits);
}

static void expect_accurate(const precision *p, function f, const double *x, const double *y)
{
    for (int i = 0; i < SAMPLES; i++) {
        if (f == F_LOG_SCALED && !(isfinite(x[i]) && x[i] >= ldexp(0.5, p->least_exponent)))
            continue;
        const long double truth = true_value(f, x[i]);
        const double found = y[f * SAMPLES + i];
        if (!is_same(found, rounded(p, truth)) &&
            !(fabsl(found - truth) <= error_bound(p, f, x[i], truth)))
            cr_assert_fail("%s, function %d of %a: %.17g, not %.20Lg", p->kernel, f, x[i], found,
                           truth);
    }
}

static void check_functions(const tv_program *program, function last)
{
    for (size_t k = 0; k < TV_COUNT(precisions); k++) {
        double *x = arguments(&precisions[k]);
        double *y = evaluate(program, &precisions[k], x);
        for (function f = 0; f <= last; f++) {
            if (f >= F_EXP && f <= F_SIN_TURNS)
                expect_accurate(&precisions[k], f, x, y);
            else
                expect_exact(&precisions[k], f, x, y);
        }
        free(y);
        free(x);
    }
}

Test(functions, meet_their_bounds_in_an_exact_program_where_nothing_is_fused)
{
    check_functions(&exact_functions_program, FUNCTION_COUNT - 1);
}

Test(functions, meet_their_bounds_where_the_compiler_may_fuse)
{
    check_functions(&fused_functions_program, F_SIN_TURNS);
}

Test(functions, have_the_same_bits_everywhere_in_an_exact_program)
{
    static const uint64_t pinned[] = {0x8229711B9D061B51U, 0xECB3788437C4661AU};
    for (size_t k = 0; k < TV_COUNT(precisions); k++) {
        double *x = arguments(&precisions[k]);
        double *y = evaluate(&exact_functions_program, &precisions[k], x);
        double *first = &y[(tv_index)F_EXP * SAMPLES];
        const size_t count = (size_t)(F_SIN_TURNS - F_EXP + 1) * SAMPLES;
        for (size_t i = 0; i < count; i++)
            if (isnan(first[i]) || !isfinite(x[i % SAMPLES]))
                first[i] = 0;
        const uint64_t found = fingerprint(first, count * sizeof *y);
        cr_expect_eq(found, pinned[k], "%s: fingerprint 0x%016" PRIX64, precisions[k].kernel,
                     found);
        free(y);
        free(x);
    }
}
