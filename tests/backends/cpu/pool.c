#include "pool.h"

#include "support.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    WORKERS = 4
};

typedef struct census {
    tv_index columns;
    atomic_uchar *visits;
    atomic_bool *busy, *clash;
} census;

static void count_visits(const void *args, const tv_chunk *chunk)
{
    const census *count = args;
    if (chunk->worker >= WORKERS || atomic_exchange(&count->busy[chunk->worker], true)) {
        *count->clash = true;
        return;
    }
    for (tv_index row = chunk->row_begin; row < chunk->row_end; row++)
        for (tv_index i = chunk->begin; i < chunk->end; i++)
            count->visits[row * count->columns + i]++;
    count->busy[chunk->worker] = false;
}

static bool covers_once(pool *workers, tv_extent extent)
{
    const tv_index total = extent.rows * extent.columns;
    atomic_bool busy[WORKERS] = {0}, clash = false;
    const census count = {extent.columns, calloc(total, sizeof(atomic_uchar)), busy, &clash};
    if (!count.visits)
        return false;
    pool_run(workers, extent, count_visits, &count);
    tv_index once = 0;
    for (tv_index i = 0; i < total; i++)
        once += count.visits[i] == 1;
    free(count.visits);
    return once == total && !clash;
}

/* Returns only if every worker holds a chunk at the same time. */
static void meet(const void *args, const tv_chunk *chunk)
{
    (void)chunk;
    atomic_int *const *arrived = args;
    for (++**arrived; **arrived < WORKERS;)
        sched_yield();
}

static bool all_workers_take_part(pool *workers)
{
    atomic_int count = 0, *arrived = &count;
    pool_run(workers, tv_groups(WORKERS), meet, &arrived);
    return count == WORKERS;
}

static pool *shared;

static void start(void)
{
    assert_ok(pool_create(WORKERS, &shared));
}

static void stop(void)
{
    pool_destroy(shared);
}

TestSuite(cpu_pool, .init = start, .fini = stop);

Test(cpu_pool, every_item_runs_once_on_a_worker_of_its_own)
{
    static const tv_index sizes[] = {1, 2, 63, 64, 65, 1000, 4097, 1000003};
    for (size_t i = 0; i < TV_COUNT(sizes); i++) {
        cr_expect(covers_once(shared, tv_items(sizes[i])), "%ld items", sizes[i]);
        cr_expect(covers_once(shared, tv_groups(sizes[i])), "%ld groups", sizes[i]);
        for (size_t j = 0; j < TV_COUNT(sizes) && sizes[i] * sizes[j] < 3000000; j++)
            cr_expect(covers_once(shared, tv_rows(sizes[i], sizes[j])), "%ld rows of %ld", sizes[i],
                      sizes[j]);
    }
}

Test(cpu_pool, a_few_groups_run_side_by_side)
{
    cr_expect(all_workers_take_part(shared));
}

static void *launch_repeatedly(void *failures)
{
    for (tv_index i = 1; i <= 300; i++)
        *(atomic_int *)failures += !covers_once(shared, i % 2 ? tv_groups(i) : tv_items(100 * i));
    return NULL;
}

Test(cpu_pool, threads_may_launch_at_once)
{
    pthread_t threads[5];
    atomic_int failures = 0;
    for (size_t i = 0; i < TV_COUNT(threads); i++)
        cr_assert_eq(pthread_create(&threads[i], NULL, launch_repeatedly, &failures), 0);
    for (size_t i = 0; i < TV_COUNT(threads); i++)
        pthread_join(threads[i], NULL);
    cr_expect(failures == 0);
}

static void launch_again(const void *args, const tv_chunk *chunk)
{
    (void)chunk;
    atomic_int *const *failures = args;
    **failures += !covers_once(shared, tv_groups(100));
}

Test(cpu_pool, a_task_may_launch)
{
    atomic_int count = 0, *failures = &count;
    pool_run(shared, tv_groups(20), launch_again, &failures);
    cr_expect(count == 0);
}

Test(cpu_pool, a_forked_child_gets_workers_of_its_own)
{
    cr_assert(all_workers_take_part(shared));
    const pid_t child = fork();
    cr_assert_geq(child, 0);
    if (child == 0) {
        const bool good = all_workers_take_part(shared) && covers_once(shared, tv_items(1000000));
        pool_destroy(shared);
        _exit(good ? 0 : 1);
    }
    int status = -1;
    cr_assert_eq(waitpid(child, &status, 0), child);
    cr_expect_eq(status, 0);
    cr_expect(all_workers_take_part(shared));
}
