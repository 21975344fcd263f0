/* The items of a group are fibers, which take turns from barrier to barrier. Other launches have no
 * barriers, so their threads are plain calls. */
#include "threads.h"

#include "fiber.h"
#include "gpu.h"

#include <pthread.h>
#include <string.h>

enum {
    MAX_SUBGROUPS = EMU_MAX_GROUP_SIZE / 32,
};

typedef struct barrier {
    unsigned arrived, passed;
    /* Two in turn, or an item that runs ahead would publish its next phase to one that lags. */
    uint64_t channels[2];
} barrier;

typedef struct item {
    fiber *fiber;
    const barrier *awaited; /* null if it can go on */
    unsigned passed_before;
    bool is_finished;
} item;

static struct {
    const emu_launch *launch;
    const char *failure;
    item items[EMU_MAX_GROUP_SIZE];
    barrier group, subgroups[MAX_SUBGROUPS];
    uint64_t start_channel, end_channel;
} running;

static pthread_mutex_t holders_lock = PTHREAD_MUTEX_INITIALIZER;
static int holders;

static void call_kernel(void)
{
    const vendor_launch *shape = &running.launch->shape;
    running.launch->kernel(shape->args, shape->extent.rows, shape->extent.columns);
}

static unsigned current_index(void)
{
    return running.launch->thread->thread_index.x;
}

static void wait_at(barrier *place, unsigned count)
{
    if (!running.launch->shape.extent.counts_groups) {
        running.failure = "a kernel reached a barrier, a collective or a shuffle, but was not "
                          "launched over tv_groups";
        return;
    }
    item *self = &running.items[current_index()];
    uint64_t *channel = &place->channels[place->passed % 2];
    self->awaited = place;
    self->passed_before = place->passed;
    if (++place->arrived == count) {
        place->arrived = 0;
        place->passed++;
    }
    fiber_publish(channel);
    fiber_yield(self->fiber);
    fiber_observe(channel);
}

static void wait_for_group(void)
{
    wait_at(&running.group, running.launch->shape.block[0]);
}

static void wait_for_subgroup(void)
{
    const unsigned size = (unsigned)running.launch->subgroup_size;
    wait_at(&running.subgroups[current_index() / size], size);
}

static void serve_as_item(void)
{
    item *self = &running.items[current_index()];
    for (;;) {
        fiber_observe(&running.start_channel);
        call_kernel();
        fiber_publish(&running.end_channel);
        self->is_finished = true;
        fiber_yield(self->fiber);
    }
}

/* After a failure nothing waits any more, so that every item unwinds its stack. */
static bool can_run(const item *candidate)
{
    return !candidate->is_finished &&
           (!candidate->awaited || candidate->awaited->passed != candidate->passed_before ||
            running.failure);
}

/* Odd blocks take their turns backwards, so that a race shows whichever way it points. */
static void run_items(tv_emulated_thread *thread)
{
    const unsigned size = thread->block_size.x;
    for (unsigned unfinished = size; unfinished > 0;) {
        bool has_moved = false;
        for (unsigned turn = 0; turn < size; turn++) {
            const unsigned index = thread->block_index.x % 2 ? size - 1 - turn : turn;
            item *next = &running.items[index];
            if (!can_run(next))
                continue;
            next->awaited = NULL;
            thread->thread_index.x = index;
            fiber_resume(next->fiber);
            unfinished -= next->is_finished;
            has_moved = true;
        }
        if (!has_moved)
            running.failure = "a kernel has a barrier, a collective or a shuffle that only some "
                              "items of a group reached";
    }
}

static void run_group(tv_emulated_thread *thread)
{
    for (unsigned i = 0; i < thread->block_size.x; i++) {
        item *next = &running.items[i];
        next->is_finished = false;
        if (!next->fiber)
            next->fiber = fiber_create(serve_as_item);
        if (!next->fiber) {
            running.failure = "out of host memory for the stacks of emulated threads";
            return;
        }
    }
    running.group.arrived = 0;
    for (int i = 0; i < MAX_SUBGROUPS; i++)
        running.subgroups[i].arrived = 0;
    if (thread->shared_begin)
        memset(thread->shared_begin, GPU_NAN_BYTE,
               (size_t)(thread->shared_end - thread->shared_begin));

    thread->thread_index.y = 0;
    fiber_publish(&running.start_channel);
    run_items(thread);
    fiber_observe(&running.end_channel);
}

static void run_plain_block(tv_emulated_thread *thread)
{
    tv_pair *index = &thread->thread_index;
    for (index->y = 0; index->y < thread->block_size.y; index->y++)
        for (index->x = 0; index->x < thread->block_size.x; index->x++)
            call_kernel();
}

const char *emu_threads_run(const emu_launch *launch)
{
    const vendor_launch *shape = &launch->shape;
    tv_emulated_thread *thread = launch->thread;
    thread->block_size = (tv_pair){shape->block[0], shape->block[1]};
    thread->grid_size = (tv_pair){shape->grid[0], shape->grid[1]};
    thread->wait_for_group = wait_for_group;
    thread->wait_for_subgroup = wait_for_subgroup;
    running.launch = launch;
    running.failure = NULL;

    tv_pair *block = &thread->block_index;
    for (block->y = 0; block->y < shape->grid[1]; block->y++) {
        for (block->x = 0; block->x < shape->grid[0] && !running.failure; block->x++) {
            if (shape->extent.counts_groups)
                run_group(thread);
            else
                run_plain_block(thread);
        }
    }
    running.launch = NULL;
    return running.failure;
}

void emu_threads_retain(void)
{
    pthread_mutex_lock(&holders_lock);
    holders++;
    pthread_mutex_unlock(&holders_lock);
}

void emu_threads_release(void)
{
    pthread_mutex_lock(&holders_lock);
    if (--holders == 0) {
        for (int i = 0; i < EMU_MAX_GROUP_SIZE; i++) {
            fiber_destroy(running.items[i].fiber);
            running.items[i].fiber = NULL;
        }
    }
    pthread_mutex_unlock(&holders_lock);
}
