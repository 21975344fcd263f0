/* Work is done before the call that queues it returns, so there is never anything to wait for.
 * An event is the time at which it was recorded. */
#include "cpu.h"

#include <stdlib.h>

static tv_status create_stream(tv_device *device, void **state)
{
    (void)device;
    *state = calloc(1, sizeof(cpu_stream));
    return *state ? TV_OK : tv_fail(TV_ERR_MEMORY, "out of memory for a stream");
}

static void destroy_state(tv_device *device, void *state)
{
    (void)device;
    free(state);
}

static tv_status sync_stream(tv_stream *stream)
{
    (void)stream;
    return TV_OK;
}

static tv_status drain_device(tv_device *device)
{
    (void)device;
    return TV_OK;
}

static void *native_handle(const tv_stream *stream)
{
    (void)stream;
    return NULL;
}

static tv_status create_event(tv_device *device, void **event)
{
    (void)device;
    *event = calloc(1, sizeof(int64_t));
    return *event ? TV_OK : tv_fail(TV_ERR_MEMORY, "out of memory for an event");
}

static tv_status record_event(tv_stream *stream, void *event)
{
    (void)stream;
    *(int64_t *)event = now_ns();
    return TV_OK;
}

static tv_status sync_event(tv_device *device, void *event)
{
    (void)device;
    (void)event;
    return TV_OK;
}

static tv_status wait_for_event(tv_stream *stream, void *event)
{
    return sync_event(tv_stream_device(stream), event);
}

static tv_status time_between(tv_device *device, void *start, void *stop, double *seconds)
{
    (void)device;
    *seconds = 1e-9 * (double)(*(const int64_t *)stop - *(const int64_t *)start);
    return TV_OK;
}

const tv_stream_vtable cpu_stream_vtable = {
    .struct_size = sizeof(tv_stream_vtable),
    .create = create_stream,
    .destroy = destroy_state,
    .sync = sync_stream,
    .native = native_handle,
    .event_create = create_event,
    .event_destroy = destroy_state,
    .event_record = record_event,
    .event_sync = sync_event,
    .wait = wait_for_event,
    .event_elapsed = time_between,
    .record_begin = cpu_record_begin,
    .record_end = cpu_record_end,
    .replay = cpu_replay,
    .recording_destroy = cpu_recording_destroy,
    .drain = drain_device,
};
