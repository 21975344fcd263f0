/* Streams and events. */
#include "runtime.h"

/* On NVIDIA's platform, HIP declares these aliases for nvcc alone. */
#ifdef __HIP_PLATFORM_NVIDIA__
#define hipStreamBeginCapture(...) hipCUDAErrorTohipError(cudaStreamBeginCapture(__VA_ARGS__))
#define hipStreamEndCapture(...) hipCUDAErrorTohipError(cudaStreamEndCapture(__VA_ARGS__))
#define hipGraphInstantiateWithFlags(...)                                                          \
    hipCUDAErrorTohipError(cudaGraphInstantiateWithFlags(__VA_ARGS__))
#define hipGraphLaunch(...) hipCUDAErrorTohipError(cudaGraphLaunch(__VA_ARGS__))
#define hipGraphDestroy(...) hipCUDAErrorTohipError(cudaGraphDestroy(__VA_ARGS__))
#define hipGraphExecDestroy(...) hipCUDAErrorTohipError(cudaGraphExecDestroy(__VA_ARGS__))
#endif

tv_status vendor_stream_create(vendor_device *device, void **result)
{
    hipStream_t stream = NULL;
    TV_TRY(RUNTIME_CALL(device, hipStreamCreateWithFlags, &stream, hipStreamNonBlocking));
    *result = stream;
    return TV_OK;
}

void vendor_stream_destroy(vendor_device *device, void *stream)
{
    (void)RUNTIME_RESULT(device, hipStreamSynchronize, stream);
    (void)RUNTIME_RESULT(device, hipStreamDestroy, stream);
}

tv_status vendor_stream_sync(vendor_device *device, void *stream)
{
    return RUNTIME_CALL(device, hipStreamSynchronize, stream);
}

tv_status vendor_stream_wait(vendor_device *device, void *stream, void *event)
{
    return RUNTIME_CALL(device, hipStreamWaitEvent, stream, event, 0);
}

tv_status vendor_event_create(vendor_device *device, void **result)
{
    hipEvent_t event = NULL;
    TV_TRY(RUNTIME_CALL(device, hipEventCreate, &event));
    *result = event;
    return TV_OK;
}

void vendor_event_destroy(vendor_device *device, void *event)
{
    (void)RUNTIME_RESULT(device, hipEventDestroy, event);
}

tv_status vendor_event_record(vendor_device *device, void *stream, void *event)
{
    return RUNTIME_CALL(device, hipEventRecord, event, stream);
}

tv_status vendor_event_sync(vendor_device *device, void *event)
{
    return RUNTIME_CALL(device, hipEventSynchronize, event);
}

tv_status vendor_event_elapsed(vendor_device *device, void *start, void *stop, double *seconds)
{
    float milliseconds = 0;
    TV_TRY(RUNTIME_CALL(device, hipEventElapsedTime, &milliseconds, start, stop));
    *seconds = 1e-3 * milliseconds;
    return TV_OK;
}

/* The relaxed mode lets a program load at its first launch, and other threads allocate. */
tv_status vendor_record_begin(vendor_device *device, void *stream)
{
    return RUNTIME_CALL(device, hipStreamBeginCapture, stream, hipStreamCaptureModeRelaxed);
}

tv_status vendor_record_end(vendor_device *device, void *stream, void **recording)
{
    hipGraph_t graph = NULL;
    hipGraphExec_t executable = NULL;
    TV_TRY(RUNTIME_CALL(device, hipStreamEndCapture, stream, &graph));
    const tv_status status =
        RUNTIME_CALL(device, hipGraphInstantiateWithFlags, &executable, graph, 0);
    (void)RUNTIME_RESULT(device, hipGraphDestroy, graph);
    *recording = executable;
    return status;
}

tv_status vendor_queue_replay(vendor_device *device, void *stream, void *recording)
{
    return RUNTIME_CALL(device, hipGraphLaunch, recording, stream);
}

void vendor_recording_destroy(vendor_device *device, void *recording)
{
    (void)RUNTIME_RESULT(device, hipGraphExecDestroy, recording);
}
