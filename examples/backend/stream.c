/* Work is done when its call returns, so there is nothing to wait for, and an event is a time. */
#include "simple.h"

#include <stdlib.h>
#include <time.h>

static tv_status create_stream(tv_device *device, void **state)
{
    (void)device;
    *state = NULL;
    return TV_OK;
}

static tv_status sync_stream(tv_stream *stream)
{
    (void)stream;
    return TV_OK;
}

static tv_status create_event(tv_device *device, void **event)
{
    (void)device;
    return simple_new(sizeof(struct timespec), event);
}

static void destroy_event(tv_device *device, void *event)
{
    (void)device;
    free(event);
}

static tv_status record_event(tv_stream *stream, void *event)
{
    (void)stream;
    clock_gettime(CLOCK_MONOTONIC, event);
    return TV_OK;
}

static tv_status sync_event(tv_device *device, void *event)
{
    (void)device, (void)event;
    return TV_OK;
}

static tv_status wait_for_event(tv_stream *stream, void *event)
{
    (void)stream, (void)event;
    return TV_OK;
}

static tv_status time_between(tv_device *device, void *start, void *stop, double *seconds)
{
    (void)device;
    const struct timespec *from = start;
    const struct timespec *to = stop;
    *seconds = (double)(to->tv_sec - from->tv_sec) + 1e-9 * (double)(to->tv_nsec - from->tv_nsec);
    return TV_OK;
}

const tv_stream_vtable simple_stream = {
    .struct_size = sizeof(tv_stream_vtable),
    .create = create_stream,
    .sync = sync_stream,
    .event_create = create_event,
    .event_destroy = destroy_event,
    .event_record = record_event,
    .event_sync = sync_event,
    .wait = wait_for_event,
    .event_elapsed = time_between,
};
