#include "conformance.h"
#include "kernels/probe_args.h"

#include <math.h>

enum {
    POINTS = 48
};

typedef struct scene {
    uint32_t *words;
    tv_c32 *signal;
    tv_fft *fft;
    tv_event *event;
    tv_recording *other;
    int misdeed;
} scene;

/* Recording is optional for a backend. */
static tv_recording *record(tv_status (*queue)(void *), void *user_data)
{
    tv_recording *recording = NULL;
    const tv_status status = tv_recording_create(test_stream(), queue, user_data, &recording);
    if (status == TV_ERR_UNSUPPORTED)
        cr_skip_test("%s", tv_last_error());
    assert_ok(status);
    return recording;
}

static tv_status queue_nothing(void *user_data)
{
    (void)user_data;
    return TV_OK;
}

static tv_status queue_words(void *user_data)
{
    uint32_t *y = user_data;
    TV_TRY(TV_LAUNCH(test_stream(), &probe_program, advance, tv_items(1), .y = y, .steps = 1));
    TV_TRY(tv_copy(test_stream(), TV_DEVICE_TO_DEVICE, y + 1, y, sizeof *y));
    return tv_set_bytes(test_stream(), y + 2, 7, sizeof *y);
}

Test(recording, runs_nothing_until_replayed_and_then_keeps_the_order_of_the_stream)
{
    tv_recording_destroy(record(queue_nothing, NULL));
    uint32_t *y = device_zeros(3, sizeof *y), found[3];
    tv_recording *recording = record(queue_words, y);
    test_download(found, y, sizeof found);
    cr_expect(found[0] == 0 && found[1] == 0 && found[2] == 0);

    uint32_t wanted = 0;
    for (int i = 0; i < 30; i++) {
        assert_ok(i % 3 == 1 ? queue_words(y) : tv_recording_replay(recording));
        wanted = wanted * LCG_FACTOR + LCG_INCREMENT;
    }
    tv_recording_destroy(recording);
    take_back(found, y, sizeof found);
    cr_expect(found[0] == wanted && found[1] == wanted && found[2] == 0x07070707);
}

static tv_status queue_transform(void *user_data)
{
    const scene *given = user_data;
    return tv_fft_execute(given->fft, TV_FFT_FORWARD, given->signal, given->signal);
}

Test(recording, two_replays_of_a_transform_reverse_a_signal)
{
    tv_recording_destroy(record(queue_nothing, NULL));
    tv_c32 signal[POINTS], found[POINTS];
    for (int i = 0; i < POINTS; i++)
        signal[i] = (tv_c32){(float)i, (float)(i % 5)};
    scene given = {.signal = test_upload(signal, sizeof signal)};
    const tv_fft_layout layout = {sizeof layout, TV_FFT_C2C, TV_FLOAT32, 1, 0, {POINTS}, 1};
    assert_ok(tv_fft_create(test_stream(), &layout, &given.fft));
    tv_recording *recording = record(queue_transform, &given);
    assert_ok(tv_recording_replay(recording));
    assert_ok(tv_recording_replay(recording));
    take_back(found, given.signal, sizeof found);
    for (int i = 0; i < POINTS; i++) {
        const tv_c32 wanted = signal[(POINTS - i) % POINTS];
        cr_expect(hypotf(found[i].re / POINTS - wanted.re, found[i].im / POINTS - wanted.im) < 1e-4,
                  "point %d", i);
    }
    tv_recording_destroy(recording);
    tv_fft_destroy(given.fft);
}

static tv_status queue_check(void *user_data)
{
    int32_t *fault = NULL;
    TV_TRY(tv_stream_fault_flag(test_stream(), "a negative value", &fault));
    return TV_LAUNCH(test_stream(), &probe_program, reject_negative, tv_items(1), user_data, fault);
}

Test(recording, every_replay_can_report_bad_data)
{
    tv_recording_destroy(record(queue_nothing, NULL));
    float *x = test_upload(&(float){-1}, sizeof *x);
    tv_recording *recording = record(queue_check, x);
    assert_ok(tv_stream_sync(test_stream()));
    for (int i = 0; i < 2; i++) {
        assert_ok(tv_recording_replay(recording));
        expect_failure(tv_stream_sync(test_stream()), TV_ERR_DATA, "a negative value");
    }
    tv_recording_destroy(recording);
    tv_free(test_stream(), x);
}

static tv_status queue_misdeed(void *user_data)
{
    scene *given = user_data;
    tv_stream *stream = test_stream();
    const tv_array y = device_vector(given->words, TV_UINT32, 3);
    TV_TRY(queue_words(given->words));
    switch (given->misdeed) {
    case 0:
        return tv_alloc(stream, 8, &(void *){NULL});
    case 1:
        return tv_stream_sync(stream);
    case 2:
        return tv_copy(stream, TV_HOST_TO_DEVICE, given->words, &(uint32_t){1}, sizeof(uint32_t));
    case 3:
        return tv_event_record(given->event, stream);
    case 4:
        return tv_rng_fill(stream, &(tv_rng){0}, TV_RANDOM_BITS, 1, 0, &y);
    case 5:
        return tv_recording_replay(given->other);
    default:
        return tv_recording_create(stream, queue_nothing, NULL, &(tv_recording *){NULL});
    }
}

Test(recording, refuses_what_a_replay_could_not_repeat_and_leaves_the_stream_usable)
{
    scene given = {.other = record(queue_nothing, NULL)};
    given.words = device_zeros(3, sizeof(uint32_t));
    assert_ok(tv_event_create(test_device(), &given.event));
    for (; given.misdeed <= 6; given.misdeed++) {
        tv_recording *recording = NULL;
        expect_failure(tv_recording_create(test_stream(), queue_misdeed, &given, &recording),
                       TV_ERR_ARGUMENT, "cannot be recorded");
        cr_expect_null(recording);
    }
    assert_ok(tv_recording_replay(given.other));
    assert_ok(queue_words(given.words));
    uint32_t found[3];
    take_back(found, given.words, sizeof found);
    cr_expect_eq(found[0], LCG_INCREMENT);
    tv_event_destroy(given.event);
    tv_recording_destroy(given.other);
}
