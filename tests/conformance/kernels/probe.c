/* Kernels that show what each macro of the dialect does. Visits add, so that a repeat shows. */
#include "probe_args.h"

#include <trivet/kernel.h>

#ifndef MARK
#define MARK 0
#endif

TV_KERNEL(visit_items, a)
{
    TV_FOR_EACH(i)
        a.y[i] += (uint32_t)i + 1;
}

TV_KERNEL(visit_items_serial, a)
{
    TV_FOR_EACH_SERIAL(i)
        a.y[i] += (uint32_t)i + 1;
}

TV_KERNEL(visit_cells, a)
{
    TV_FOR_ROWS(row)
        TV_FOR_COLUMNS(column)
            a.y[row * a.pitch + column] += (uint32_t)(row * a.pitch + column) + 1;
}

TV_KERNEL(visit_cells_serial, a)
{
    TV_FOR_ROWS(row)
        TV_FOR_COLUMNS_SERIAL(column)
            a.y[row * a.pitch + column] += (uint32_t)(row * a.pitch + column) + 1;
}

TV_KERNEL(visit_groups, a)
{
    TV_FOR_GROUPS(group) {
        const tv_index first = group * TV_GROUP_SIZE;
        TV_FOR_ITEMS(item)
            a.y[first + item] += (uint32_t)(first + item) + 1;
    }
}

TV_KERNEL(visit_range, a)
{
    TV_FOR_GROUPS(group) {
        uint32_t *const y = a.y + group * a.end;
        TV_FOR_RANGE(i, a.begin, a.end)
            y[i] += (uint32_t)i;
        tv_barrier();
        TV_FOR_RANGE_SERIAL(i, a.begin, a.end)
            y[i] += (uint32_t)group + 1;
    }
}

TV_CONSTANT uint32_t primes[] = {2, 3, 5, 7};

TV_INLINE uint32_t primorial(void)
{
    uint32_t product = 1;
    TV_UNROLL
    for (int32_t k = 0; k < 4; k++)
        product *= primes[k];
    return product;
}

TV_KERNEL(describe, a)
{
    TV_FOR_EACH_SERIAL(i) {
        a.y[0] = TV_GROUP_SIZE;
        a.y[1] = MARK;
        a.y[2] = primorial() + primes[i + 3];
#ifdef TV_TARGET_GPU
        a.y[3] = TV_SUBGROUP_SIZE;
#else
        a.y[3] = 1;
#endif
    }
}

/* Work of any duration, whose result shows how many steps have been taken. */
TV_KERNEL(advance, a)
{
    TV_FOR_EACH_SERIAL(i) {
        uint32_t state = a.y[i];
        for (int32_t step = 0; step < a.steps; step++)
            state = state * LCG_FACTOR + LCG_INCREMENT;
        a.y[i] = state;
    }
}

TV_KERNEL(echo, a)
{
    TV_FOR_EACH_SERIAL(i) {
        a.y[i] = a.small;
        a.y[i + 1] = a.aligned.im;
        a.y[i + 2] = a.middle;
        a.y[i + 3] = a.pair.re;
        a.y[i + 4] = a.filler[sizeof a.filler - 1];
    }
}

TV_KERNEL(reject_negative, a)
{
    TV_FOR_EACH_SERIAL(i)
        if (a.x[i] < 0)
            *a.fault = 1;
}

/* In each round, every item takes the value that was 37 items further on, and adds its own first.
 */
TV_KERNEL(rotate, a)
{
    TV_SHARED int32_t ring[TV_GROUP_SIZE];
    TV_PRIVATE(int32_t, first);
    TV_PRIVATE(int32_t, value);
    TV_FOR_GROUPS(group) {
        TV_FOR_ITEMS(item) {
            TV_AT(first, item) = a.x[group * TV_GROUP_SIZE + item];
            TV_AT(value, item) = TV_AT(first, item);
        }
        for (int32_t round = 0; round < a.rounds; round++) {
            TV_FOR_ITEMS(item)
                ring[item] = TV_AT(value, item);
            tv_barrier();
            TV_FOR_ITEMS(item)
                TV_AT(value, item) = ring[(item + 37) % TV_GROUP_SIZE] + TV_AT(first, item);
            tv_barrier();
        }
        TV_FOR_ITEMS(item)
            a.y[group * TV_GROUP_SIZE + item] = TV_AT(value, item);
    }
}

#define TALLY_INTEGER(field)                                                                       \
    previous[TALLY_SUM].field = tv_atomic_add(&totals[TALLY_SUM].field, x.field);                  \
    previous[TALLY_MIN].field = tv_atomic_min(&totals[TALLY_MIN].field, x.field);                  \
    previous[TALLY_MAX].field = tv_atomic_max(&totals[TALLY_MAX].field, x.field)

TV_INLINE void count_in(tally x, tally *totals, tally *previous)
{
    TALLY_INTEGER(i32);
    TALLY_INTEGER(u32);
    TALLY_INTEGER(u64);
    previous[TALLY_SUM].f32 = tv_atomic_add(&totals[TALLY_SUM].f32, x.f32);
    previous[TALLY_SUM].f64 = tv_atomic_add(&totals[TALLY_SUM].f64, x.f64);
}

TV_KERNEL(tally_on_device, a)
{
    TV_FOR_EACH_SERIAL(i)
        count_in(a.x[i], a.totals, &a.previous[i * TALLY_KINDS]);
}

TV_KERNEL(tally_in_shared, a)
{
    TV_SHARED tally totals[TALLY_KINDS];
    TV_FOR_GROUPS(group) {
        TV_FOR_RANGE_SERIAL(k, 0, TALLY_KINDS)
            totals[k] = a.totals[group * TALLY_KINDS + k];
        tv_barrier();
        TV_FOR_ITEMS_SERIAL(item) {
            const tv_index i = group * TV_GROUP_SIZE + item;
            count_in(a.x[i], totals, &a.previous[i * TALLY_KINDS]);
        }
        tv_barrier();
        TV_FOR_RANGE_SERIAL(k, 0, TALLY_KINDS)
            a.totals[group * TALLY_KINDS + k] = totals[k];
        tv_barrier();
    }
}

/* No barriers: collectives must be safe back to back. */
#define COLLECT(type, field)                                                                       \
    do {                                                                                           \
        TV_PRIVATE(type, value);                                                                   \
        TV_FOR_ITEMS(item)                                                                         \
            TV_AT(value, item) = x[item].field;                                                    \
        const type sum = tv_group_sum(value);                                                      \
        const type least = tv_group_min(value);                                                    \
        const type greatest = tv_group_max(value);                                                 \
        TV_FOR_ITEMS(item) {                                                                       \
            y[item * TALLY_KINDS + TALLY_SUM].field = sum;                                         \
            y[item * TALLY_KINDS + TALLY_MIN].field = least;                                       \
            y[item * TALLY_KINDS + TALLY_MAX].field = greatest;                                    \
        }                                                                                          \
    } while (0)

TV_KERNEL(collect, a)
{
    TV_FOR_GROUPS(group) {
        const collected *const x = a.x + group * TV_GROUP_SIZE;
        collected *const y = a.y + group * TV_GROUP_SIZE * TALLY_KINDS;
        COLLECT(int32_t, i32);
        COLLECT(int64_t, i64);
        COLLECT(float, f32);
        COLLECT(double, f64);
    }
}
