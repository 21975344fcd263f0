/* How items work together: shared memory, barriers, atomics and collectives. */
#include "conformance.h"
#include "kernels/probe_args.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

extern const tv_program narrow_probe_program;

static const tv_program *const programs[] = {&probe_program, &narrow_probe_program};

enum {
    GROUPS = 7,
    MOST_ITEMS = GROUPS * 256
};

static int32_t draw_between(uint64_t *seed, int32_t low, int32_t high)
{
    return low + (int32_t)(test_uniform(seed) * (high - low));
}

Test(cooperation, values_pass_through_shared_memory_and_private_ones_persist)
{
    enum {
        ROUNDS = 5
    };
    int32_t x[MOST_ITEMS];
    int32_t found[MOST_ITEMS];
    uint64_t seed = 1;
    for (int32_t i = 0; i < MOST_ITEMS; i++)
        x[i] = draw_between(&seed, 0, 1000000);
    for (size_t k = 0; k < TV_COUNT(programs); k++) {
        const int32_t size = programs[k]->group_size;
        int32_t *input = test_upload(x, sizeof x);
        int32_t *y = device_zeros(MOST_ITEMS, sizeof *y);
        assert_ok(TV_LAUNCH(test_stream(), programs[k], rotate, tv_groups(GROUPS), .x = input,
                            .y = y, .rounds = ROUNDS));
        take_back(found, y, sizeof found);
        tv_free(test_stream(), input);
        for (int32_t i = 0; i < GROUPS * size; i++) {
            int32_t wanted = 0;
            for (int32_t round = 0; round <= ROUNDS; round++)
                wanted += x[i / size * size + (i + 37 * round) % size];
            cr_assert_eq(found[i], wanted, "group size %d, item %d", size, i);
        }
    }
}

/* Unsigned values straddle the sign bit, and reals are small integers, whose sums are exact. */
static tally draw_tally(uint64_t *seed)
{
    const int32_t n = draw_between(seed, -1000, 1000);
    return (tally){n, 0x80000000U + (uint32_t)n, ((uint64_t)1 << 63) + (uint64_t)n * 0x100000001U,
                   (float)(n + 1001), (n + 1001) * 0x1p20 + 1};
}

#define UPDATE(field)                                                                              \
    totals[TALLY_SUM].field += x.field;                                                            \
    totals[TALLY_MIN].field =                                                                      \
        x.field < totals[TALLY_MIN].field ? x.field : totals[TALLY_MIN].field;                     \
    totals[TALLY_MAX].field = x.field > totals[TALLY_MAX].field ? x.field : totals[TALLY_MAX].field

static void count_serially(tally *totals, tally x)
{
    UPDATE(i32);
    UPDATE(u32);
    UPDATE(u64);
    totals[TALLY_SUM].f32 += x.f32;
    totals[TALLY_SUM].f64 += x.f64;
}

static const tally start[TALLY_KINDS] = {
    [TALLY_MIN] = {.i32 = INT32_MAX, .u32 = UINT32_MAX, .u64 = UINT64_MAX},
    [TALLY_MAX] = {.i32 = INT32_MIN},
};

static uint64_t scrambled(const tally *t, int field)
{
    const double reals[] = {t->f32, t->f64};
    const uint64_t fields[] = {(uint32_t)t->i32, t->u32, t->u64, (uint64_t)reals[0],
                               (uint64_t)reals[1]};
    return fingerprint(&fields[field], sizeof fields[field]);
}

/* Whatever their order, atomics form a chain: the values that they saw, with the final one, are
 * the values that they left, with the initial one. */
static void expect_chain(const tally *x, const tally *previous, int32_t count, const tally *found)
{
    enum {
        FIELDS = 5
    };
    tally wanted[TALLY_KINDS];
    memcpy(wanted, start, sizeof start);
    uint64_t balance[TALLY_KINDS * FIELDS] = {0};
    for (tv_index i = 0; i < count; i++) {
        const tally *seen = &previous[i * TALLY_KINDS];
        tally left[TALLY_KINDS];
        memcpy(left, seen, sizeof left);
        count_serially(left, x[i]);
        count_serially(wanted, x[i]);
        for (int k = 0; k < TALLY_KINDS * FIELDS; k++)
            balance[k] +=
                scrambled(&left[k / FIELDS], k % FIELDS) - scrambled(&seen[k / FIELDS], k % FIELDS);
    }
    for (int k = 0; k < TALLY_KINDS * FIELDS; k++) {
        const uint64_t total = scrambled(&found[k / FIELDS], k % FIELDS);
        cr_expect_eq(total, scrambled(&wanted[k / FIELDS], k % FIELDS),
                     "operation %d, type %d: wrong total", k / FIELDS, k % FIELDS);
        cr_expect_eq(total, balance[k] + scrambled(&start[k / FIELDS], k % FIELDS),
                     "operation %d, type %d: wrong old values", k / FIELDS, k % FIELDS);
    }
}

static void check_atomics(const char *kernel, tv_extent extent, tv_index sets,
                          int32_t items_per_set)
{
    const tv_index count = sets * items_per_set;
    tally *x = host_zeros(count, sizeof *x);
    tally *previous = host_zeros(count, sizeof start);
    tally *totals = host_zeros(sets, sizeof start);
    uint64_t seed = 2;
    for (tv_index i = 0; i < count; i++)
        x[i] = draw_tally(&seed);
    for (tv_index set = 0; set < sets; set++)
        memcpy(&totals[set * TALLY_KINDS], start, sizeof start);

    tally *input = test_upload(x, count * (tv_index)sizeof *x);
    const tally_args args = {input, test_upload(totals, sets * (tv_index)sizeof start),
                             device_zeros(count, sizeof start)};
    assert_ok(tv_launch(test_stream(), &probe_program, kernel, extent, &args, sizeof args));
    take_back(totals, args.totals, sets * sizeof start);
    take_back(previous, args.previous, count * sizeof start);
    tv_free(test_stream(), input);
    for (tv_index set = 0; set < sets; set++)
        expect_chain(&x[set * items_per_set], &previous[set * items_per_set * TALLY_KINDS],
                     items_per_set, &totals[set * TALLY_KINDS]);
    free(x);
    free(previous);
    free(totals);
}

Test(cooperation, atomics_on_device_memory_lose_nothing_and_return_the_old_value)
{
    enum {
        COUNT = 16001
    }; /* as many as keep the float sum below 2^24 */
    check_atomics("tally_on_device", tv_items(COUNT), 1, COUNT);
}

Test(cooperation, atomics_on_shared_memory_lose_nothing_and_return_the_old_value)
{
    check_atomics("tally_in_shared", tv_groups(GROUPS), GROUPS, probe_program.group_size);
}

static collected in_each_type(int32_t n)
{
    return (collected){n, (float)n / 4, n * 0x100000001, n * (0x1p30 + 1)};
}

static void expect_collected(const int32_t *values, int32_t size, const collected *found)
{
    int32_t totals[TALLY_KINDS] = {0, INT32_MAX, INT32_MIN};
    for (int32_t i = 0; i < size; i++) {
        totals[TALLY_SUM] += values[i];
        totals[TALLY_MIN] = (int32_t)fmin(totals[TALLY_MIN], values[i]);
        totals[TALLY_MAX] = (int32_t)fmax(totals[TALLY_MAX], values[i]);
    }
    for (int32_t i = 0; i < size * TALLY_KINDS; i++) {
        const collected wanted = in_each_type(totals[i % TALLY_KINDS]);
        if (found[i].i32 != wanted.i32 || found[i].i64 != wanted.i64 ||
            found[i].f32 != wanted.f32 || found[i].f64 != wanted.f64)
            cr_assert_fail("group size %d, item %d, operation %d", size, i / TALLY_KINDS,
                           i % TALLY_KINDS);
    }
}

Test(cooperation, every_item_gets_its_groups_sum_minimum_and_maximum)
{
    static int32_t values[MOST_ITEMS];
    static collected x[MOST_ITEMS];
    static collected found[MOST_ITEMS * TALLY_KINDS];
    for (size_t k = 0; k < TV_COUNT(programs); k++) {
        const int32_t size = programs[k]->group_size;
        uint64_t seed = 3;
        /* Some groups are all negative and some all positive, which a start from 0 would spoil. */
        for (int32_t i = 0; i < MOST_ITEMS; i++) {
            values[i] = draw_between(&seed, -9000, 9000) + (i / size % 3 - 1) * 10000;
            x[i] = in_each_type(values[i]);
        }
        collected *input = test_upload(x, sizeof x);
        collected *y = device_zeros(TV_COUNT(found), sizeof *y);
        assert_ok(
            TV_LAUNCH(test_stream(), programs[k], collect, tv_groups(GROUPS), .x = input, .y = y));
        take_back(found, y, sizeof found);
        tv_free(test_stream(), input);
        for (tv_index group = 0; group < GROUPS; group++)
            expect_collected(&values[group * size], size, &found[group * size * TALLY_KINDS]);
    }
}
