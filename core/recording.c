/* Work that is recorded once and replayed many times. */
#include "trace.h"

#include <stdlib.h>

struct tv_recording {
    tv_stream *stream;
    void *state;
    bool reports_faults;
};

static void discard(tv_stream *stream, void *state)
{
    char *message = error_take();
    if (stream->device->backend->stream->recording_destroy)
        stream->device->backend->stream->recording_destroy(stream, state);
    error_restore(message);
}

/* The first failure is the one to tell. */
static tv_status abandon(tv_stream *stream, tv_status status)
{
    void *state = NULL;
    char *message = error_take();
    if (DISPATCH(stream->device->backend, stream, record_end, stream, &state) == TV_OK)
        discard(stream, state);
    error_restore(message);
    return status;
}

static tv_status record(tv_stream *stream, tv_status (*queue)(void *), void *user_data,
                        tv_recording *recording)
{
    TV_TRY(stream_prepare_faults(stream));
    TV_TRY(DISPATCH_LIVE(stream, stream, record_begin, stream));
    stream->is_recording = true;
    const tv_status status = queue(user_data);
    stream->is_recording = false;
    if (status != TV_OK)
        return abandon(stream, status);
    recording->reports_faults = stream->faults_armed;
    return DISPATCH(stream->device->backend, stream, record_end, stream, &recording->state);
}

tv_status tv_recording_create(tv_stream *stream, tv_status (*queue)(void *user_data),
                              void *user_data, tv_recording **recording)
{
    REQUIRE(recording);
    *recording = NULL;
    REQUIRE(stream);
    REQUIRE(queue);
    tv_recording *made = calloc(1, sizeof *made);
    if (!made)
        return fail_memory();
    const tv_status status = record(stream, queue, user_data, made);
    if (status != TV_OK) {
        free(made);
        return status;
    }
    made->stream = tv_stream_retain(stream);
    *recording = made;
    return TV_OK;
}

tv_status tv_recording_replay(tv_recording *recording)
{
    REQUIRE(recording);
    tv_stream *on = recording->stream;
    on->faults_armed |= recording->reports_faults;
    return TRACED(on, DISPATCH_LIVE(on, stream, replay, on, recording->state), "replay",
                  .name = "recording");
}

void tv_recording_destroy(tv_recording *recording)
{
    if (!recording)
        return;
    discard(recording->stream, recording->state);
    stream_release(recording->stream);
    free(recording);
}
