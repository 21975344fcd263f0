/* The portable streams: known answers, and their definition restated with the C library. */
#include "draws.h"
#include "numbers.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static void philox(tv_rng at, tv_index block, uint32_t attempt, uint32_t c[4])
{
    const uint64_t counter = at.block + (uint64_t)block;
    uint32_t key[] = {(uint32_t)at.seed, (uint32_t)(at.seed >> 32)};
    memcpy(c, (uint32_t[]){(uint32_t)counter, (uint32_t)(counter >> 32), at.sequence, attempt},
           4 * sizeof *c);
    for (int round = 0; round < 10; round++) {
        const uint64_t p = 0xD2511F53ULL * c[0];
        const uint64_t q = 0xCD9E8D57ULL * c[2];
        const uint32_t next[] = {(uint32_t)(q >> 32) ^ c[1] ^ key[0], (uint32_t)q,
                                 (uint32_t)(p >> 32) ^ c[3] ^ key[1], (uint32_t)p};
        memcpy(c, next, sizeof next);
        key[0] += 0x9E3779B9U;
        key[1] += 0xBB67AE85U;
    }
}

static double true_uniform(tv_rng at, tv_dtype dtype, tv_index i, uint32_t attempt)
{
    uint32_t w[4];
    philox(at, dtype == TV_FLOAT32 ? i / 4 : i / 2, attempt, w);
    if (dtype == TV_FLOAT32)
        return ((w[i % 4] >> 9) + 0.5) * 0x1p-23;
    return ((double)(((uint64_t)w[i % 2 * 2 + 1] << 32 | w[i % 2 * 2]) >> 12) + 0.5) * 0x1p-52;
}

/* Every part of the key and counter is in use, and the block number carries into its high word. */
static const tv_rng position = {.seed = 0x0123456789ABCDEFU, .block = 0x5FFFFFF00U, .sequence = 77};

Test(rng_bits, words_are_the_published_ones)
{
    require_portable_rng();
    static const struct {
        tv_rng at;
        uint32_t words[4];
    } answers[] = {
        {{0, 0, 0}, {0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8}}, /* Random123 */
        {{1234, 0, 0}, {0x2090b348, 0xda7cf0ab, 0x4401906f, 0xcbca470e}},
        {{1234, 1, 0}, {0x9eeede35, 0x1cbe137c, 0xfa277093, 0x147edd50}},
        {{1234, 0, 1}, {0xd115a128, 0x52fc7c75, 0xc7f33f17, 0x0f1539db}},
        {{1234, 1ULL << 32, 0}, {0x70c51b59, 0x3fbee9a5, 0x3a338d15, 0x56fb64a6}},
    };
    for (size_t i = 0; i < TV_COUNT(answers); i++) {
        uint32_t *found = draw_values(answers[i].at, TV_RANDOM_BITS, TV_UINT32, 4, 0);
        cr_expect_arr_eq(found, answers[i].words, sizeof answers[i].words, "answer %zu", i);
        free(found);
    }
    uint32_t *words = draw_values((tv_rng){.seed = 20111115}, TV_RANDOM_BITS, TV_UINT32, 10000, 0);
    cr_expect_eq(words[9999], 1955073260U, "C++26 requires this of std::philox4x32");
    free(words);
}

Test(rng_bits, the_first_draws_of_seed_1234_are_the_known_ones)
{
    require_portable_rng();
    static const struct {
        tv_distribution distribution;
        tv_dtype dtype;
        double leeway, values[2];
    } answers[] = {
        {TV_RANDOM_UNIFORM, TV_FLOAT32, 1e-9, {0.127207935, 0.853468955}},
        {TV_RANDOM_UNIFORM, TV_FLOAT64, 0, {0.85346893480215413, 0.79605526064188437}},
        {TV_RANDOM_NORMAL, TV_FLOAT32, 1e-6, {1.2291555, -1.6164904}},
    };
    for (size_t i = 0; i < TV_COUNT(answers); i++) {
        const tv_dtype dtype = answers[i].dtype;
        void *found = draw_values((tv_rng){.seed = 1234}, answers[i].distribution, dtype, 2, 0);
        for (tv_index k = 0; k < 2; k++)
            cr_expect(fabsl(get_scalar(found, dtype, k) - answers[i].values[k]) <=
                          answers[i].leeway,
                      "answer %zu, draw %" PRId64, i, k);
        free(found);
    }
}

Test(rng_bits, words_follow_the_definition_across_a_carry)
{
    require_portable_rng();
    uint32_t wanted[4];
    philox((tv_rng){0x299f31d0a4093822U, 0x85a308d3243f6a88U, 0x13198a2e}, 0, 0x03707344, wanted);
    cr_assert(wanted[0] == 0xd16cfe09 && wanted[3] == 0x24126ea1,
              "the truth itself fails Random123");

    enum {
        COUNT = 100003
    };
    uint32_t *found = draw_values(position, TV_RANDOM_BITS, TV_UINT32, COUNT, 0);
    for (tv_index i = 0; i < COUNT; i++) {
        philox(position, i / 4, 0, wanted);
        if (found[i] != wanted[i % 4])
            cr_assert_fail("word %" PRId64 " is %08x, not %08x", i, found[i], wanted[i % 4]);
    }
    free(found);
}

Test(rng_bits, uniforms_and_normals_follow_the_definition)
{
    require_portable_rng();
    enum {
        COUNT = 20003
    };
    for (tv_dtype dtype = TV_FLOAT32; dtype <= TV_FLOAT64; dtype++) {
        void *uniforms = draw_values(position, TV_RANDOM_UNIFORM, dtype, COUNT, 0);
        void *normals = draw_values(position, TV_RANDOM_NORMAL, dtype, COUNT, 0);
        const double epsilon = dtype == TV_FLOAT32 ? FLT_EPSILON : DBL_EPSILON;
        for (tv_index i = 0; i < COUNT; i++) {
            const long double radius = sqrtl(-2 * logl(true_uniform(position, dtype, i & ~1, 0)));
            const long double angle = 2 * M_PIl * true_uniform(position, dtype, i | 1, 0);
            const long double normal = radius * (i % 2 ? sinl(angle) : cosl(angle));
            if (get_scalar(uniforms, dtype, i) != true_uniform(position, dtype, i, 0) ||
                !(fabsl(get_scalar(normals, dtype, i) - normal) <= 3 * epsilon * radius))
                cr_assert_fail("%s, draw %" PRId64, tv_dtype_name(dtype), i);
        }
        free(uniforms);
        free(normals);
    }
}

static double true_poisson(tv_index element, double mean)
{
    const double b = 0.931 + 2.53 * sqrt(mean);
    const double a = -0.059 + 0.02483 * b;
    for (uint32_t attempt = 0;; attempt++) {
        const double u = true_uniform(position, TV_FLOAT64, 2 * element, attempt);
        const double v = true_uniform(position, TV_FLOAT64, 2 * element + 1, attempt);
        if (mean < 10) {
            int k = 0;
            for (long double below = expl(-mean); below < u; k++)
                below += expl(-mean) * powl(mean, k + 1) / tgammal(k + 2);
            return k;
        }
        const double us = 0.5 - fabs(u - 0.5);
        const double k = floor((2 * a / us + b) * (u - 0.5) + 0.43 + mean);
        const double height = v * (1.1239 + 1.1328 / (b - 3.4)) / (a / (us * us) + b);
        /* The paper's squeezes only anticipate this test. */
        if (k >= 0 && logl(height) <= k * logl(mean) - mean - lgammal(k + 1))
            return k;
    }
}

Test(rng_bits, poisson_counts_follow_the_definition)
{
    require_portable_rng();
    static const double means[] = {0, 0.1, 3, 9.9, 10, 17.5, 100, 1e4, 1e7};
    static double found[2000 * TV_COUNT(means)];
    for (size_t i = 0; i < TV_COUNT(found); i++)
        found[i] = means[i % TV_COUNT(means)];
    tv_rng rng = position;
    fill_values(&rng, TV_RANDOM_POISSON, 1, 0, TV_FLOAT64, found, TV_COUNT(found), 0);
    for (size_t i = 0; i < TV_COUNT(found); i++) {
        const double wanted = true_poisson((tv_index)i, means[i % TV_COUNT(means)]);
        if (found[i] != wanted)
            cr_assert_fail("element %zu: %.0f, not %.0f", i, found[i], wanted);
    }
}

/* The tests above show that these streams are right; this one, that they are the same everywhere.
 */
Test(rng_bits, every_backend_draws_the_same_bits)
{
    require_portable_rng();
    static const struct {
        tv_distribution distribution;
        tv_dtype dtype;
        double mean;
        uint64_t pinned;
    } streams[] = {
        {TV_RANDOM_NORMAL, TV_FLOAT32, 0, 0x08E96BF881906C19U},
        {TV_RANDOM_NORMAL, TV_FLOAT64, 0, 0x269794F5109A10B7U},
        {TV_RANDOM_POISSON, TV_FLOAT32, 4.5, 0xA6C3B6A7D667CDF8U},
        {TV_RANDOM_POISSON, TV_INT32, 1000, 0x62222BCC8682CC75U},
    };
    enum {
        COUNT = 100003
    };
    for (size_t i = 0; i < TV_COUNT(streams); i++) {
        void *values = draw_values(position, streams[i].distribution, streams[i].dtype, COUNT,
                                   streams[i].mean);
        const uint64_t found = fingerprint(values, COUNT * tv_dtype_size(streams[i].dtype));
        cr_expect_eq(found, streams[i].pinned, "stream %zu: fingerprint 0x%016" PRIX64, i, found);
        free(values);
    }
}

static void check_split(tv_distribution distribution, tv_dtype dtype)
{
    enum {
        COUNT = 1203
    };
    static const tv_index pieces[] = {4, 0, 8, 260, 512, 419};
    const tv_index size = tv_dtype_size(dtype);
    void *whole = draw_values(position, distribution, dtype, COUNT, 12);
    char *parts = host_zeros(COUNT, size);
    for (tv_index i = 0; i < COUNT; i++)
        set_scalar(parts, dtype, i, 12);
    tv_rng rng = position;
    tv_index done = 0;
    for (size_t i = 0; i < TV_COUNT(pieces); done += pieces[i++])
        fill_values(&rng, distribution, 1, 0, dtype, parts + done * size, pieces[i], (tv_index)i);
    cr_expect(memcmp(whole, parts, COUNT * size) == 0, "distribution %d, %s", distribution,
              tv_dtype_name(dtype));
    free(whole);
    free(parts);
}

Test(rng_bits, a_fill_may_be_split_at_any_block_and_lie_at_any_address)
{
    require_portable_rng();
    check_split(TV_RANDOM_BITS, TV_UINT32);
    check_split(TV_RANDOM_POISSON, TV_UINT16);
    for (tv_dtype dtype = TV_FLOAT32; dtype <= TV_COMPLEX128; dtype++) {
        check_split(TV_RANDOM_UNIFORM, dtype);
        check_split(TV_RANDOM_NORMAL, dtype);
    }
}
