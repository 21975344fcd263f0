#include "conformance.h"
#include "kernels/probe_args.h"

#include <pthread.h>

/* Long enough that unordered work would overtake it. */
enum {
    SLOW = 2000000
};

static uint32_t state_after(int32_t steps)
{
    uint32_t state = 0;
    for (int32_t step = 0; step < steps; step++)
        state = state * LCG_FACTOR + LCG_INCREMENT;
    return state;
}

static tv_status advance(tv_stream *stream, uint32_t *y, int32_t steps)
{
    return TV_LAUNCH(stream, &probe_program, advance, tv_items(1), .y = y, .steps = steps);
}

static tv_stream *new_stream(void)
{
    tv_stream *stream = NULL;
    assert_ok(tv_stream_create(test_device(), &stream));
    return stream;
}

static tv_event *new_event(void)
{
    tv_event *event = NULL;
    assert_ok(tv_event_create(test_device(), &event));
    return event;
}

static uint32_t take_word(uint32_t *y)
{
    uint32_t word = 0;
    take_back(&word, y, sizeof word);
    return word;
}

/* The host may watch mapped memory without going through a stream. */
static uint32_t *mapped_zero(void)
{
    void *block = NULL;
    assert_ok(tv_host_alloc(test_device(), TV_HOST_MAPPED, sizeof(uint32_t), &block));
    *(uint32_t *)block = 0;
    return block;
}

Test(stream, runs_kernels_copies_and_fills_in_order)
{
    tv_stream *stream = test_stream();
    uint32_t *y = device_zeros(2, sizeof *y);
    assert_ok(advance(stream, y, SLOW));
    assert_ok(tv_copy(stream, TV_DEVICE_TO_DEVICE, y + 1, y, sizeof *y));
    assert_ok(tv_set_bytes(stream, y, 0, sizeof *y));
    for (int launch = 0; launch < 100; launch++)
        assert_ok(advance(stream, y + launch % 2, 1));
    uint32_t found[2];
    take_back(found, y, sizeof found);
    cr_expect_eq(found[0], state_after(50));
    cr_expect_eq(found[1], state_after(SLOW + 50));
}

Test(stream, knows_its_device_and_keeps_its_native_handle)
{
    tv_stream *other = new_stream();
    void *native = tv_stream_native(other);
    cr_expect_eq(tv_stream_device(other), test_device());
    cr_expect_eq(tv_stream_native(other), native);
    cr_expect(!native || native != tv_stream_native(test_stream()));
    tv_stream_destroy(other);
    tv_stream_destroy(NULL);
}

Test(stream, sync_and_destroy_wait_for_its_work)
{
    uint32_t *y = mapped_zero();
    tv_stream *stream = new_stream();
    assert_ok(advance(stream, y, SLOW));
    assert_ok(tv_stream_sync(stream));
    cr_expect_eq(*y, state_after(SLOW));
    assert_ok(advance(stream, y, SLOW));
    tv_stream_destroy(stream);
    cr_expect_eq(*y, state_after(2 * SLOW));
    tv_host_free(test_device(), TV_HOST_MAPPED, y);
}

Test(stream, a_released_block_goes_to_no_other_stream_while_work_needs_it)
{
    uint32_t *kept = device_zeros(1, sizeof *kept);
    uint32_t *released = device_zeros(1, sizeof *released);
    assert_ok(advance(test_stream(), released, SLOW));
    assert_ok(tv_copy(test_stream(), TV_DEVICE_TO_DEVICE, kept, released, sizeof *kept));
    tv_free(test_stream(), released);

    tv_stream *other = new_stream();
    void *block = NULL;
    uint32_t found = 0;
    assert_ok(tv_alloc(other, sizeof found, &block));
    assert_ok(tv_set_bytes(other, block, 0x11, sizeof found));
    assert_ok(tv_stream_sync(other));
    cr_expect_eq(take_word(kept), state_after(SLOW));
    assert_ok(tv_copy(other, TV_DEVICE_TO_HOST, &found, block, sizeof found));
    tv_free(other, block);
    tv_stream_destroy(other);
    cr_expect_eq(found, 0x11111111U);
}

Test(event, orders_two_streams_back_and_forth)
{
    tv_stream *streams[] = {test_stream(), new_stream()};
    tv_event *event = new_event();
    uint32_t *y = device_zeros(1, sizeof *y);
    /* One event serves throughout, so each wait must keep the mark that it saw. */
    for (int turn = 0; turn < 6; turn++) {
        assert_ok(advance(streams[turn % 2], y, SLOW / 2));
        assert_ok(tv_event_record(event, streams[turn % 2]));
        assert_ok(tv_stream_wait(streams[1 - turn % 2], event));
    }
    tv_event_destroy(event);
    cr_expect_eq(take_word(y), state_after(3 * SLOW));
    tv_stream_destroy(streams[1]);
}

Test(event, orders_a_stream_known_by_its_native_handle)
{
    tv_stream *other = new_stream();
    tv_event *event = new_event();
    uint32_t *y = mapped_zero();
    assert_ok(advance(test_stream(), y, SLOW));
    assert_ok(tv_event_record(event, test_stream()));
    const tv_status status = tv_native_stream_wait(tv_stream_native(other), event);
    assert_ok(status == TV_ERR_UNSUPPORTED ? tv_event_sync(event) : status);
    assert_ok(advance(other, y, 1));
    tv_stream_destroy(other);
    cr_expect_eq(*y, state_after(SLOW + 1));
    tv_event_destroy(event);
    tv_host_free(test_device(), TV_HOST_MAPPED, y);
}

Test(stream, draining_the_device_waits_for_it)
{
    uint32_t *y = mapped_zero();
    assert_ok(advance(test_stream(), y, SLOW));
    const tv_status status = tv_device_drain(test_device());
    assert_ok(status == TV_ERR_UNSUPPORTED ? tv_stream_sync(test_stream()) : status);
    cr_expect_eq(*y, state_after(SLOW));
    tv_host_free(test_device(), TV_HOST_MAPPED, y);
}

Test(event, sync_waits_for_the_latest_mark)
{
    uint32_t *y = mapped_zero();
    tv_event *event = new_event();
    assert_ok(tv_event_record(event, test_stream()));
    assert_ok(advance(test_stream(), y, SLOW));
    assert_ok(tv_event_record(event, test_stream()));
    assert_ok(tv_event_sync(event));
    cr_expect_eq(*y, state_after(SLOW));
    tv_event_destroy(event);
    tv_host_free(test_device(), TV_HOST_MAPPED, y);
}

Test(event, one_never_recorded_is_complete_but_has_no_time)
{
    tv_event *event = new_event();
    double seconds = 0;
    assert_ok(tv_event_sync(event));
    assert_ok(tv_stream_wait(test_stream(), event));
    assert_ok(tv_stream_sync(test_stream()));
    expect_failure(tv_event_elapsed(event, event, &seconds), TV_ERR_ARGUMENT, "record");
    tv_event_destroy(event);
    tv_event_destroy(NULL);
}

static double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

Test(event, elapsed_time_is_in_seconds_and_covers_the_work)
{
    tv_event *start = new_event();
    tv_event *stop = new_event();
    uint32_t *y = device_zeros(1, sizeof *y);
    const double began = seconds_now();
    assert_ok(tv_event_record(start, test_stream()));
    assert_ok(advance(test_stream(), y, SLOW));
    assert_ok(tv_event_record(stop, test_stream()));
    double seconds = 0;
    assert_ok(tv_event_elapsed(start, stop, &seconds));
    /* No processor takes a hundred dependent steps in a nanosecond. */
    cr_expect(seconds > SLOW * 1e-11 && seconds < 1.1 * (seconds_now() - began), "%g s", seconds);
    tv_free(test_stream(), y);
    tv_event_destroy(start);
    tv_event_destroy(stop);
}

typedef struct {
    tv_stream *stream;
    tv_status status;
    uint32_t found;
} worker;

static tv_status count_to_fifty(worker *w)
{
    for (int step = 0; step < 50; step++) {
        void *y = NULL;
        TV_TRY(tv_alloc(w->stream, sizeof w->found, &y));
        TV_TRY(tv_copy(w->stream, TV_HOST_TO_DEVICE, y, &w->found, sizeof w->found));
        TV_TRY(advance(w->stream, y, 1));
        TV_TRY(tv_copy(w->stream, TV_DEVICE_TO_HOST, &w->found, y, sizeof w->found));
        tv_free(w->stream, y);
        TV_TRY(tv_stream_sync(w->stream));
    }
    return TV_OK;
}

static void *run_worker(void *data)
{
    worker *w = data;
    w->status = count_to_fifty(w);
    return NULL;
}

Test(stream, threads_may_share_a_device_with_a_stream_each)
{
    worker workers[4] = {0};
    pthread_t threads[TV_COUNT(workers)];
    for (size_t i = 0; i < TV_COUNT(workers); i++) {
        workers[i].stream = new_stream();
        cr_assert_eq(pthread_create(&threads[i], NULL, run_worker, &workers[i]), 0);
    }
    for (size_t i = 0; i < TV_COUNT(workers); i++) {
        pthread_join(threads[i], NULL);
        cr_expect_eq(workers[i].status, TV_OK);
        cr_expect_eq(workers[i].found, state_after(50));
        tv_stream_destroy(workers[i].stream);
    }
}
