#include "fixture.h"

#include <pthread.h>

static const tv_program program = {.struct_size = sizeof program, .name = "p"};

static tv_status launch(tv_stream *stream, const char *kernel, tv_extent extent)
{
    return tv_launch(stream, &program, kernel, extent, &(int){0}, sizeof(int));
}

Test(stream, it_keeps_its_device_and_context_alive)
{
    tv_stream *stream = fixture_stream("mock");
    tv_context_destroy(fixture_context);
    assert_ok(launch(stream, "a", tv_items(1)));
    cr_expect_str_eq(fixture_heard(), "load p\nfind a\n");
    tv_stream_destroy(stream);
    cr_expect_str_eq(fixture_heard(), "destroy stream\nclose device\n");
}

static void *launch_twice(void *stream)
{
    return launch(stream, "a", tv_items(1)) || launch(stream, "a", tv_items(2)) ? stream : NULL;
}

Test(stream, all_threads_share_one_load_of_a_program_and_one_search_for_a_kernel)
{
    tv_stream *streams[8] = {fixture_stream("mock")};
    pthread_t threads[TV_COUNT(streams)];
    for (size_t i = 1; i < TV_COUNT(streams); i++)
        assert_ok(tv_stream_create(tv_stream_device(streams[0]), &streams[i]));
    for (size_t i = 0; i < TV_COUNT(streams); i++)
        cr_assert_eq(pthread_create(&threads[i], NULL, launch_twice, streams[i]), 0);
    for (size_t i = 0; i < TV_COUNT(streams); i++) {
        void *failed = NULL;
        pthread_join(threads[i], &failed);
        cr_expect_null(failed);
    }
    cr_expect_str_eq(fixture_heard(), "load p\nfind a\n");
    for (size_t i = 0; i < TV_COUNT(streams); i++)
        tv_stream_destroy(streams[i]);
}

Test(stream, empty_and_impossible_extents_never_reach_the_backend)
{
    tv_stream *stream = fixture_stream("mock");
    assert_ok(launch(stream, "a", tv_rows(5, 0)));
    expect_failure(launch(stream, "a", tv_items(-1)), TV_ERR_ARGUMENT, "negative");
    expect_failure(launch(stream, "a", tv_rows(2, INT64_C(1) << 31)), TV_ERR_ARGUMENT, "32 bits");
    expect_failure(launch(stream, "a", tv_rows(INT64_MAX, 2)), TV_ERR_ARGUMENT, "overflows");
    cr_expect_str_eq(fixture_heard(), "");
    assert_ok(launch(stream, "a", tv_items(INT64_C(1) << 40)));
    tv_stream_destroy(stream);
}

Test(stream, releasing_it_loses_neither_its_failure_nor_the_callers_message)
{
    tv_stream *stream = fixture_stream("mock");
    assert_ok(launch(stream, "crash", tv_items(1)));
    tv_fail(TV_ERR_IO, "the caller's");
    tv_stream_destroy(tv_stream_retain(stream));
    cr_expect_str_eq(tv_last_error(), "the caller's");
    expect_failure(tv_stream_sync(stream), TV_ERR_DEVICE, "a kernel crashed");
    assert_ok(tv_stream_sync(stream));

    assert_ok(launch(stream, "crash", tv_items(1)));
    tv_fail(TV_ERR_IO, "the caller's");
    tv_stream_destroy(stream);
    cr_expect_str_eq(tv_last_error(), "the caller's");
}

Test(stream, a_raised_fault_flag_fails_one_sync_with_its_own_message)
{
    tv_stream *stream = fixture_stream("mock");
    int32_t *first = NULL, *second = NULL;
    assert_ok(tv_stream_fault_flag(stream, "first", &first));
    assert_ok(tv_stream_fault_flag(stream, "second", &second));
    assert_ok(tv_copy(stream, TV_HOST_TO_DEVICE, second, &(int32_t){1}, sizeof(int32_t)));
    expect_failure(tv_stream_sync(stream), TV_ERR_DATA, "second");
    assert_ok(tv_stream_fault_flag(stream, "second", &second));
    assert_ok(tv_stream_sync(stream));
    tv_stream_destroy(stream);
}
