/* A pair of normal floats from two words. It has the bits of
 *
 *     tv_sqrt(-2 * tv_log_scaled(tv_uniform_from(first), 0)) *
 * tv_cis_turns(tv_uniform_from(second)),
 *
 * in two thirds of the instructions: the arguments' range is known, so there are no special cases,
 * and a product that is exact may be fused. */
#ifndef COMMON_BOX_MULLER_H
#define COMMON_BOX_MULLER_H

#include "philox.h"

#if defined(TV_TARGET_CXX) || defined(__FMA__)
#define exact_product_plus(a, b, c) tv_fma(a, b, c)
#else
#define exact_product_plus(a, b, c) ((a) * (b) + (c))
#endif

#ifdef __CUDA_ARCH__
/* Correctly rounded, by the steps that the compiler takes once it has ruled out extreme values. */
TV_INLINE float quotient(float a, float b)
{
    float r;
    asm("rcp.approx.ftz.f32 %0, %1;" : "=f"(r) : "f"(b));
    r = tv_fma(r, tv_fma(-b, r, 1), r);
    const float q = a * r;
    return tv_fma(r, tv_fma(-b, q, a), q);
}

TV_INLINE float root(float x)
{
    float r;
    asm("rsqrt.approx.ftz.f32 %0, %1;" : "=f"(r) : "f"(x));
    const float s = x * r;
    return tv_fma(tv_fma(-s, s, x), 0.5F * r, s);
}
#else
#define quotient(a, b) ((a) / (b))
#define root tv_sqrt
#endif

TV_INLINE float radius_from(uint32_t word)
{
    const uint32_t root_half = 0x3F3504F3U;
    const uint32_t shifted = tv_float_bits(tv_uniform_from(word)) + (0x3F800000U - root_half);
    const float k = tv_bits_float((shifted >> 23) | 0x4B000000U) - (8388608.0F + 127);
    const float m = tv_bits_float((shifted & 0x007FFFFFU) + root_half);
    /* f and s are -2 times those of tv_log_scaled, and the constants make up for it. */
    const float f = exact_product_plus(m, -2.0F, 2.0F);
    const float s = quotient(f, m + 1);
    const float z = s * s;
    float p = 0.295821589F / -32;
    p = p * z + 0.399887318F / -8;
    p = p * z + 0.666666852F / -2;
    const float low = k * (-2 * (float)1.42860682030941723212e-6);
    const float rest = f - exact_product_plus(s * (f - p * z), -0.5F, -low);
    return root(exact_product_plus(k, -2 * 0.693145751953125F, rest));
}

TV_INLINE tv_c32 direction_from(uint32_t word)
{
    /* After an eighth of a turn more, the top two bits are the nearest quadrant. The others give
     * r in quarter turns, so the coefficients of tv_cis_turns are divided by powers of 4. */
    const uint32_t turned = word + 0x20000000U;
    const float r = tv_bits_float((turned >> 7 & 0x007FFFFCU) | 0x3F800002U) - 1.5F;
    const float z = r * r;
    float s = -75.4016127F / 16384;
    s = s * z + 81.5925429F / 1024;
    s = s * z - 41.3416626F / 64;
    s = s * z + 6.28318529F / 4;
    float c = 59.424106F / 65536;
    c = c * z - 85.4488201F / 4096;
    c = c * z + 64.9393691F / 256;
    c = c * z - 19.7392088F / 16;
    const uint32_t sine = tv_float_bits(s * r), cosine = tv_float_bits(c * z + 1);
    const bool odd = (turned & 0x40000000U) != 0;
    const uint32_t sign = 0x80000000U;
    return tv_complex(tv_bits_float((odd ? sine : cosine) ^ ((turned + 0x40000000U) & sign)),
                      tv_bits_float((odd ? cosine : sine) ^ (turned & sign)));
}

TV_INLINE tv_c32 normals_from(uint32_t first, uint32_t second)
{
    return tv_cscale(direction_from(second), radius_from(first));
}

#endif
