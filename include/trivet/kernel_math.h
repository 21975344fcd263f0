/** The mathematics of the kernel dialect. Kernels include <trivet/kernel.h>, not this.
 *
 *  Each function takes float; its twin with the suffix _f64 takes double. They are free of branches
 *  and library calls, so loops that use them vectorise. All are built from correctly rounded
 *  operations, so in an EXACT program they give the same bits on every target.
 *
 *  The random streams are defined through tv_log, tv_exp and tv_cis_turns: their bits are fixed.
 *  The polynomials interpolate at Chebyshev nodes, except that of exp, which is Taylor's. */
#ifndef TRIVET_KERNEL_MATH_H
#define TRIVET_KERNEL_MATH_H

/** For any type. An argument may be evaluated more than once. If `a` or `x` is NaN, so is the
 *  result; a NaN in another place is ignored. */
#define tv_min(a, b) ((b) < (a) ? (b) : (a))
#define tv_max(a, b) ((b) > (a) ? (b) : (a))
#define tv_clamp(x, low, high) tv_min(tv_max(x, low), high)

#if defined(TV_TARGET_CXX) && TV_TARGET_CXX
#define TV_BUILTIN(name) name
#define TV_REINTERPRET(from, to, intrinsic, x) return (to)intrinsic(x)
#else
#define TV_BUILTIN(name) __builtin_##name
#define TV_REINTERPRET(from, to, intrinsic, x)                                                     \
    const union {                                                                                  \
        from source;                                                                               \
        to result;                                                                                 \
    } both = {x};                                                                                  \
    return both.result
/* Baseline x86-64 has no instruction to round or to fuse, and a library call stops vectorising. */
#if defined(__x86_64__) && !defined(__SSE4_1__)
#define TV_LACKS_ROUNDING
#endif
#if defined(__x86_64__) && !defined(__FMA__)
#define TV_LACKS_FMA
#endif
#endif

TV_INLINE uint32_t tv_float_bits(float x)
{
    TV_REINTERPRET(float, uint32_t, __float_as_uint, x);
}

TV_INLINE uint64_t tv_float_bits_f64(double x)
{
    TV_REINTERPRET(double, uint64_t, __double_as_longlong, x);
}

TV_INLINE float tv_bits_float(uint32_t bits)
{
    TV_REINTERPRET(uint32_t, float, __uint_as_float, bits);
}

TV_INLINE double tv_bits_float_f64(uint64_t bits)
{
    TV_REINTERPRET(uint64_t, double, __longlong_as_double, bits);
}

#define TV_INFINITY tv_bits_float(0x7F800000U)
#define TV_NAN tv_bits_float(0x7FC00000U)

TV_INLINE float tv_sqrt(float x)
{
    return TV_BUILTIN(sqrtf)(x);
}

TV_INLINE double tv_sqrt_f64(double x)
{
    return TV_BUILTIN(sqrt)(x);
}

TV_INLINE float tv_abs(float x)
{
    return TV_BUILTIN(fabsf)(x);
}

TV_INLINE double tv_abs_f64(double x)
{
    return TV_BUILTIN(fabs)(x);
}

TV_INLINE float tv_copysign(float magnitude, float sign)
{
    return TV_BUILTIN(copysignf)(magnitude, sign);
}

TV_INLINE double tv_copysign_f64(double magnitude, double sign)
{
    return TV_BUILTIN(copysign)(magnitude, sign);
}

TV_INLINE bool tv_is_finite(float x)
{
    return tv_abs(x) < TV_INFINITY;
}

TV_INLINE bool tv_is_finite_f64(double x)
{
    return tv_abs_f64(x) < TV_INFINITY;
}

/** The nearest integer; ties go to the even one. */
TV_INLINE float tv_rint(float x)
{
#ifdef TV_LACKS_ROUNDING
    const float shift = tv_abs(x) < 0x1p23F ? 0x1p23F : 0;
    return tv_copysign(tv_abs(x) + shift - shift, x);
#else
    return TV_BUILTIN(rintf)(x);
#endif
}

TV_INLINE double tv_rint_f64(double x)
{
#ifdef TV_LACKS_ROUNDING
    const double shift = tv_abs_f64(x) < 0x1p52 ? 0x1p52 : 0;
    return tv_copysign_f64(tv_abs_f64(x) + shift - shift, x);
#else
    return TV_BUILTIN(rint)(x);
#endif
}

TV_INLINE float tv_floor(float x)
{
#ifdef TV_LACKS_ROUNDING
    const float nearest = tv_rint(x);
    return nearest - (nearest > x ? 1.0F : 0.0F);
#else
    return TV_BUILTIN(floorf)(x);
#endif
}

TV_INLINE double tv_floor_f64(double x)
{
#ifdef TV_LACKS_ROUNDING
    const double nearest = tv_rint_f64(x);
    return nearest - (nearest > x ? 1.0 : 0.0);
#else
    return TV_BUILTIN(floor)(x);
#endif
}

/** a * b + c with one rounding. It is slow on baseline x86-64, where tv_fma_f64 is also a library
 *  call; outside an EXACT program, write a * b + c, which is fused wherever that is faster. */
TV_INLINE float tv_fma(float a, float b, float c)
{
#ifdef TV_LACKS_FMA
    /* The product is exact in double. Rounding the sum to odd makes the second rounding safe. */
    const double product = (double)a * b;
    const double sum = product + c;
    const double c_part = sum - product;
    const double error = (product - (sum - c_part)) + (c - c_part);
    const uint64_t bits = tv_float_bits_f64(sum);
    const uint64_t overshot = (bits ^ tv_float_bits_f64(error)) >> 63;
    return (float)(tv_abs_f64(error) > 0 ? tv_bits_float_f64((bits - overshot) | 1) : sum);
#else
    return TV_BUILTIN(fmaf)(a, b, c);
#endif
}

TV_INLINE double tv_fma_f64(double a, double b, double c)
{
    return TV_BUILTIN(fma)(a, b, c);
}

/* The complex functions of one precision:
 *  tv_complex(re, im), tv_conj(z), tv_cadd(a, b), tv_csub(a, b), tv_cscale(z, factor),
 *  tv_cmul(a, b), tv_cmul_conj(a, b) = a conj(b), and tv_cnorm(z) = |z|^2. */
#define TV_DEFINE_COMPLEX(suffix, pair, real)                                                      \
    TV_INLINE pair tv_complex##suffix(real re, real im)                                            \
    {                                                                                              \
        const pair z = {re, im};                                                                   \
        return z;                                                                                  \
    }                                                                                              \
    TV_INLINE pair tv_conj##suffix(pair z)                                                         \
    {                                                                                              \
        return tv_complex##suffix(z.re, -z.im);                                                    \
    }                                                                                              \
    TV_INLINE pair tv_cadd##suffix(pair a, pair b)                                                 \
    {                                                                                              \
        return tv_complex##suffix(a.re + b.re, a.im + b.im);                                       \
    }                                                                                              \
    TV_INLINE pair tv_csub##suffix(pair a, pair b)                                                 \
    {                                                                                              \
        return tv_complex##suffix(a.re - b.re, a.im - b.im);                                       \
    }                                                                                              \
    TV_INLINE pair tv_cscale##suffix(pair z, real factor)                                          \
    {                                                                                              \
        return tv_complex##suffix(z.re * factor, z.im * factor);                                   \
    }                                                                                              \
    TV_INLINE pair tv_cmul##suffix(pair a, pair b)                                                 \
    {                                                                                              \
        return tv_complex##suffix(a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re);           \
    }                                                                                              \
    TV_INLINE pair tv_cmul_conj##suffix(pair a, pair b)                                            \
    {                                                                                              \
        return tv_cmul##suffix(a, tv_conj##suffix(b));                                             \
    }                                                                                              \
    TV_INLINE real tv_cnorm##suffix(pair z)                                                        \
    {                                                                                              \
        return z.re * z.re + z.im * z.im;                                                          \
    }

TV_DEFINE_COMPLEX(, tv_c32, float)
TV_DEFINE_COMPLEX(_f64, tv_c64, double)

/* Adding one of these rounds a small number to an integer, and leaves that in the low bits. */
#define TV_ROUNDER 12582912.0F
#define TV_ROUNDER_F64 6755399441055744.0

/* ln 2 in two parts. The first has few bits, so its product with an exponent is exact. */
#define TV_LN2_HIGH 0.693145751953125
#define TV_LN2_LOW 1.42860682030941723212e-6

/** Within 2 ulp, down to the subnormals. */
TV_INLINE float tv_exp(float x)
{
    const float bounded = tv_clamp(x, -105.0F, 89.0F);
    const float k = bounded * 1.44269504F + TV_ROUNDER - TV_ROUNDER;
    const float r = bounded - k * (float)TV_LN2_HIGH - k * (float)TV_LN2_LOW;
    float p = 0.000198412698F;
    p = p * r + 0.00138888889F;
    p = p * r + 0.00833333333F;
    p = p * r + 0.0416666667F;
    p = p * r + 0.166666667F;
    p = p * r + 0.5F;
    /* 2^k as two factors, since it may itself be out of range. */
    const float half = k * 0.5F + TV_ROUNDER;
    const float rest = k - (half - TV_ROUNDER) + TV_ROUNDER;
    return (p * r * r + r + 1) * tv_bits_float((tv_float_bits(half) + 127) << 23) *
           tv_bits_float((tv_float_bits(rest) + 127) << 23);
}

TV_INLINE double tv_exp_f64(double x)
{
    const double bounded = tv_clamp(x, -746.0, 710.0);
    const double k = bounded * 1.4426950408889634 + TV_ROUNDER_F64 - TV_ROUNDER_F64;
    const double r = bounded - k * TV_LN2_HIGH - k * TV_LN2_LOW;
    double p = 1.6059043836821613e-10;
    p = p * r + 2.08767569878681e-09;
    p = p * r + 2.505210838544172e-08;
    p = p * r + 2.755731922398589e-07;
    p = p * r + 2.7557319223985893e-06;
    p = p * r + 2.48015873015873e-05;
    p = p * r + 0.0001984126984126984;
    p = p * r + 0.001388888888888889;
    p = p * r + 0.008333333333333333;
    p = p * r + 0.041666666666666664;
    p = p * r + 0.16666666666666666;
    p = p * r + 0.5;
    const double half = k * 0.5 + TV_ROUNDER_F64;
    const double rest = k - (half - TV_ROUNDER_F64) + TV_ROUNDER_F64;
    return (p * r * r + r + 1) * tv_bits_float_f64((tv_float_bits_f64(half) + 1023) << 52) *
           tv_bits_float_f64((tv_float_bits_f64(rest) + 1023) << 52);
}

/** ln(x 2^exponent) for a positive, finite, normal x: tv_log without the special cases. */
TV_INLINE float tv_log_scaled(float x, float exponent)
{
    /* x = 2^k (1 + f) with 1 + f within a factor sqrt 2 of 1; ln(1 + f) = 2 atanh(s). */
    const uint32_t root_half = 0x3F3504F3U;
    const uint32_t shifted = tv_float_bits(x) + (0x3F800000U - root_half);
    const float k = tv_bits_float((shifted >> 23) | 0x4B000000U) - (8388608.0F + 127 - exponent);
    const float f = tv_bits_float((shifted & 0x007FFFFFU) + root_half) - 1;
    const float s = f / (2 + f);
    const float z = s * s;
    float p = 0.295821589F;
    p = p * z + 0.399887318F;
    p = p * z + 0.666666852F;
    return k * (float)TV_LN2_HIGH + (f - (s * (f - p * z) - k * (float)TV_LN2_LOW));
}

TV_INLINE double tv_log_scaled_f64(double x, double exponent)
{
    const uint64_t root_half = 0x3FE6A09E667F3BCDU;
    const uint64_t shifted = tv_float_bits_f64(x) + (0x3FF0000000000000U - root_half);
    const double k = tv_bits_float_f64((shifted >> 52) | 0x4330000000000000U) -
                     (4503599627370496.0 + 1023 - exponent);
    const double f = tv_bits_float_f64((shifted & 0x000FFFFFFFFFFFFFU) + root_half) - 1;
    const double s = f / (2 + f);
    const double z = s * s;
    double p = 0.14619343453512615;
    p = p * z + 0.15331487235865734;
    p = p * z + 0.18182896183483085;
    p = p * z + 0.2222221103781659;
    p = p * z + 0.28571428626570206;
    p = p * z + 0.3999999999989819;
    p = p * z + 0.666666666666667;
    return k * TV_LN2_HIGH + (f - (s * (f - p * z) - k * TV_LN2_LOW));
}

/** The natural logarithm, within 2 ulp. */
TV_INLINE float tv_log(float x)
{
    const bool tiny = x < 1e-30F;
    const float value = tv_log_scaled(x * (tiny ? 16777216.0F : 1.0F), tiny ? -24.0F : 0.0F);
    const float not_positive = x == 0 ? -TV_INFINITY : TV_NAN;
    const float positive = x < TV_INFINITY ? value : x;
    return x > 0 ? positive : not_positive;
}

TV_INLINE double tv_log_f64(double x)
{
    const bool tiny = x < 1e-300;
    const double value =
        tv_log_scaled_f64(x * (tiny ? 9007199254740992.0 : 1.0), tiny ? -53.0 : 0.0);
    const double not_positive = x == 0 ? (double)-TV_INFINITY : (double)TV_NAN;
    const double positive = x < TV_INFINITY ? value : x;
    return x > 0 ? positive : not_positive;
}

/** In radians, within 2 ulp; NaN outside [-1, 1]. */
TV_INLINE float tv_acos(float x)
{
    /* Near the ends, acos |x| = 2 asin sqrt((1 - |x|) / 2). */
    const bool central = tv_abs(x) <= 0.5F;
    const float z = central ? x * x : (1 - tv_abs(x)) * 0.5F;
    const float root = tv_copysign(tv_sqrt(z), x);
    const float sine = central ? x : root;
    float p = 0.0380850236F;
    p = p * z + 0.0265545422F;
    p = p * z + 0.0450013801F;
    p = p * z + 0.0749885507F;
    p = p * z + 0.166666724F;
    const float angle = sine + sine * z * p;
    const float outer = (x < 0 ? (float)TV_PI : 0.0F) + 2 * angle;
    return central ? (float)(TV_PI / 2) - angle : outer;
}

TV_INLINE double tv_acos_f64(double x)
{
    const bool central = tv_abs_f64(x) <= 0.5;
    const double z = central ? x * x : (1 - tv_abs_f64(x)) * 0.5;
    const double root = tv_copysign_f64(tv_sqrt_f64(z), x);
    const double sine = central ? x : root;
    double p = 0.028757851367421566;
    p = p * z - 0.014851887071247204;
    p = p * z + 0.017400879442694025;
    p = p * z + 0.005457506718640358;
    p = p * z + 0.01032281435018578;
    p = p * z + 0.011479177415184906;
    p = p * z + 0.013971212973552933;
    p = p * z + 0.017352392720869973;
    p = p * z + 0.02237217294214989;
    p = p * z + 0.030381944138531247;
    p = p * z + 0.04464285714635543;
    p = p * z + 0.07499999999998433;
    p = p * z + 0.16666666666666669;
    const double angle = sine + sine * z * p;
    const double outer = (x < 0 ? TV_PI : 0.0) + 2 * angle;
    return central ? TV_PI / 2 - angle : outer;
}

/** exp(2 pi i turns), each part within 1.2e-7 (2.3e-16 in double) for any finite argument, and
 *  exact at quarter turns. */
TV_INLINE tv_c32 tv_cis_turns(float turns)
{
    const float fraction = turns - tv_rint(turns);
    const float quarters = fraction * 4 + TV_ROUNDER;
    const float r = fraction - (quarters - TV_ROUNDER) * 0.25F;
    const float z = r * r;
    float s = -75.4016127F;
    s = s * z + 81.5925429F;
    s = s * z - 41.3416626F;
    s = s * z + 6.28318529F;
    float c = 59.424106F;
    c = c * z - 85.4488201F;
    c = c * z + 64.9393691F;
    c = c * z - 19.7392088F;
    const uint32_t sine = tv_float_bits(s * r);
    const uint32_t cosine = tv_float_bits(c * z + 1);
    const uint32_t quadrant = tv_float_bits(quarters);
    const bool odd = (quadrant & 1) != 0;
    return tv_complex(tv_bits_float((odd ? sine : cosine) ^ ((quadrant + 1) >> 1 << 31)),
                      tv_bits_float((odd ? cosine : sine) ^ (quadrant >> 1 << 31)));
}

TV_INLINE tv_c64 tv_cis_turns_f64(double turns)
{
    const double fraction = turns - tv_rint_f64(turns);
    const double quarters = fraction * 4 + TV_ROUNDER_F64;
    const double r = fraction - (quarters - TV_ROUNDER_F64) * 0.25;
    const double z = r * r;
    double s = 3.7808689593022957;
    s = s * z - 15.093804209987114;
    s = s * z + 42.058685020160894;
    s = s * z - 76.70585970427454;
    s = s * z + 81.60524927594804;
    s = s * z - 41.341702240399634;
    s = s * z + 6.283185307179586;
    double c = -1.6990343940660637;
    c = c * z + 7.903206911569678;
    c = c * z - 26.426253275854723;
    c = c * z + 60.24464135270201;
    c = c * z - 85.4568172066438;
    c = c * z + 64.93939402266824;
    c = c * z - 19.739208802178716;
    const uint64_t sine = tv_float_bits_f64(s * r);
    const uint64_t cosine = tv_float_bits_f64(c * z + 1);
    const uint64_t quadrant = tv_float_bits_f64(quarters);
    /* A mask, as SSE2 cannot compare 64-bit integers. */
    const uint64_t swap = (sine ^ cosine) & (0 - (quadrant & 1));
    return tv_complex_f64(tv_bits_float_f64(cosine ^ swap ^ ((quadrant + 1) >> 1 << 63)),
                          tv_bits_float_f64(sine ^ swap ^ (quadrant >> 1 << 63)));
}

/** exp(2 pi i phase / 2^32), each part within 1e-6. A GPU has instructions for it. */
TV_INLINE tv_c32 tv_cis_phase(uint32_t phase)
{
#if defined(TV_TARGET_CXX) && TV_TARGET_CXX
    const float angle = (float)(int32_t)phase * (float)(2 * TV_PI / 4294967296.0);
    return tv_complex(__cosf(angle), __sinf(angle));
#else
    return tv_cis_turns((float)(int32_t)phase * (1 / 4294967296.0F));
#endif
}

#undef TV_BUILTIN
#undef TV_REINTERPRET
#undef TV_LACKS_ROUNDING
#undef TV_LACKS_FMA
#undef TV_DEFINE_COMPLEX
#undef TV_ROUNDER
#undef TV_ROUNDER_F64
#undef TV_LN2_HIGH
#undef TV_LN2_LOW

#endif
