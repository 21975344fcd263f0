/** The HIP runtime, on AMD's platform or on NVIDIA's. */
#ifndef HIP_RUNTIME_CALLS_H
#define HIP_RUNTIME_CALLS_H

#include "current.h"
#include "gpu.h"

#include <hip/hip_runtime_api.h>

struct vendor_device {
    int index;
};

tv_status runtime_check(hipError_t result, const char *function);

/** A function's hipError_t on a device; and the same as a status, with the message set. */
#define RUNTIME_RESULT(device, function, ...)                                                      \
    ((hipError_t)ON_DEVICE(device, function(__VA_ARGS__), hipErrorInvalidDevice))
#define RUNTIME_CALL(device, function, ...)                                                        \
    runtime_check(RUNTIME_RESULT(device, function, __VA_ARGS__), #function)

#endif
