/* The stream vtable. */
#include "drain.h"
#include "state.h"

#include <stdlib.h>

static tv_status create(tv_device *device, void **state)
{
    gpu_stream *stream = calloc(1, sizeof *stream);
    if (!stream)
        return gpu_out_of_host_memory();
    stream->device = gpu_device_of(device);
    const tv_status status = vendor_stream_create(stream->device->vendor, &stream->handle);
    if (status != TV_OK) {
        free(stream);
        return status;
    }
    *state = stream;
    return TV_OK;
}

static void destroy(tv_device *device, void *state)
{
    gpu_stream *stream = state;
    vendor_device *vendor = gpu_vendor_of(device);
    if (stream->rng) {
        gpu_drain(vendor);
        vendor_rng_destroy(vendor, stream->rng);
    }
    if (stream->blas)
        stream->release_blas(stream);
    vendor_stream_destroy(vendor, stream->handle);
    gpu_pool_forget_stream(&stream->device->pool, stream);
    free(stream);
}

static tv_status synchronise(tv_stream *stream)
{
    const gpu_stream *state = gpu_stream_of(stream);
    return vendor_stream_sync(state->device->vendor, state->handle);
}

static void *native(const tv_stream *stream)
{
    return gpu_stream_of(stream)->handle;
}

static tv_status event_create(tv_device *device, void **event)
{
    return vendor_event_create(gpu_vendor_of(device), event);
}

static void event_destroy(tv_device *device, void *event)
{
    vendor_event_destroy(gpu_vendor_of(device), event);
}

static tv_status event_record(tv_stream *stream, void *event)
{
    const gpu_stream *state = gpu_stream_of(stream);
    return vendor_event_record(state->device->vendor, state->handle, event);
}

static tv_status event_sync(tv_device *device, void *event)
{
    return vendor_event_sync(gpu_vendor_of(device), event);
}

static tv_status wait_for_event(tv_stream *stream, void *event)
{
    const gpu_stream *state = gpu_stream_of(stream);
    return vendor_stream_wait(state->device->vendor, state->handle, event);
}

static tv_status native_wait(tv_device *device, void *handle, void *event)
{
    return vendor_stream_wait(gpu_vendor_of(device), handle, event);
}

static tv_status drain(tv_device *device)
{
    gpu_drain(gpu_vendor_of(device));
    return TV_OK;
}

static tv_status event_elapsed(tv_device *device, void *start, void *stop, double *seconds)
{
    TV_TRY(event_sync(device, start));
    TV_TRY(event_sync(device, stop));
    return vendor_event_elapsed(gpu_vendor_of(device), start, stop, seconds);
}

static tv_status record_begin(tv_stream *stream)
{
    const gpu_stream *state = gpu_stream_of(stream);
    gpu_bar_drains();
    const tv_status status = vendor_record_begin(state->device->vendor, state->handle);
    if (status != TV_OK)
        gpu_unbar_drains();
    return status;
}

static tv_status record_end(tv_stream *stream, void **recording)
{
    const gpu_stream *state = gpu_stream_of(stream);
    const tv_status status = vendor_record_end(state->device->vendor, state->handle, recording);
    gpu_unbar_drains();
    return status;
}

static tv_status replay(tv_stream *stream, void *recording)
{
    const gpu_stream *state = gpu_stream_of(stream);
    return vendor_queue_replay(state->device->vendor, state->handle, recording);
}

static void recording_destroy(tv_stream *stream, void *recording)
{
    vendor_device *vendor = gpu_stream_of(stream)->device->vendor;
    gpu_drain(vendor);
    vendor_recording_destroy(vendor, recording);
}

const tv_stream_vtable gpu_stream_table = {
    .struct_size = sizeof(tv_stream_vtable),
    .create = create,
    .destroy = destroy,
    .sync = synchronise,
    .native = native,
    .event_create = event_create,
    .event_destroy = event_destroy,
    .event_record = event_record,
    .event_sync = event_sync,
    .wait = wait_for_event,
    .event_elapsed = event_elapsed,
    .record_begin = record_begin,
    .record_end = record_end,
    .replay = replay,
    .recording_destroy = recording_destroy,
    .native_wait = native_wait,
    .drain = drain,
};
