/* Streams and events. */
#include "driver.h"

tv_status vendor_stream_create(vendor_device *device, void **result)
{
    CUstream stream = NULL;
    TV_TRY(DRIVER_CALL(device, cuStreamCreate, &stream, CU_STREAM_NON_BLOCKING));
    *result = stream;
    return TV_OK;
}

void vendor_stream_destroy(vendor_device *device, void *stream)
{
    (void)DRIVER_RESULT(device, cuStreamSynchronize, stream);
    (void)DRIVER_RESULT(device, cuStreamDestroy, stream);
}

tv_status vendor_stream_sync(vendor_device *device, void *stream)
{
    return DRIVER_CALL(device, cuStreamSynchronize, stream);
}

tv_status vendor_stream_wait(vendor_device *device, void *stream, void *event)
{
    return DRIVER_CALL(device, cuStreamWaitEvent, stream, event, CU_EVENT_WAIT_DEFAULT);
}

tv_status vendor_event_create(vendor_device *device, void **result)
{
    CUevent event = NULL;
    TV_TRY(DRIVER_CALL(device, cuEventCreate, &event, CU_EVENT_DEFAULT));
    *result = event;
    return TV_OK;
}

void vendor_event_destroy(vendor_device *device, void *event)
{
    (void)DRIVER_RESULT(device, cuEventDestroy, event);
}

tv_status vendor_event_record(vendor_device *device, void *stream, void *event)
{
    return DRIVER_CALL(device, cuEventRecord, event, stream);
}

tv_status vendor_event_sync(vendor_device *device, void *event)
{
    return DRIVER_CALL(device, cuEventSynchronize, event);
}

tv_status vendor_event_elapsed(vendor_device *device, void *start, void *stop, double *seconds)
{
    float milliseconds = 0;
    TV_TRY(DRIVER_CALL(device, cuEventElapsedTime, &milliseconds, start, stop));
    *seconds = 1e-3 * milliseconds;
    return TV_OK;
}

/* The relaxed mode lets a program load at its first launch, and other threads allocate. */
tv_status vendor_record_begin(vendor_device *device, void *stream)
{
    return DRIVER_CALL(device, cuStreamBeginCapture, stream, CU_STREAM_CAPTURE_MODE_RELAXED);
}

tv_status vendor_record_end(vendor_device *device, void *stream, void **recording)
{
    CUgraph graph = NULL;
    CUgraphExec executable = NULL;
    TV_TRY(DRIVER_CALL(device, cuStreamEndCapture, stream, &graph));
    const tv_status status =
        DRIVER_CALL(device, cuGraphInstantiateWithFlags, &executable, graph, 0);
    (void)DRIVER_RESULT(device, cuGraphDestroy, graph);
    *recording = executable;
    return status;
}

tv_status vendor_queue_replay(vendor_device *device, void *stream, void *recording)
{
    return DRIVER_CALL(device, cuGraphLaunch, recording, stream);
}

void vendor_recording_destroy(vendor_device *device, void *recording)
{
    (void)DRIVER_RESULT(device, cuGraphExecDestroy, recording);
}
