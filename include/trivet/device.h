/** Devices. There is no current device: any number may be open at once. */
#ifndef TRIVET_DEVICE_H
#define TRIVET_DEVICE_H

#include <trivet/base.h>

typedef enum tv_family {
    /** Runs the host form of kernels, and its memory is the host's. */
    TV_FAMILY_HOST = 1,
    /** Runs the GPU form of kernels, and the host cannot address its memory. */
    TV_FAMILY_GPU = 2,
} tv_family;

typedef struct tv_device_info {
    size_t struct_size;
    char backend[32];
    char name[128];
    char architecture[32]; /**< what kernels are compiled for: "avx2", "sm_90" */
    int32_t index;
    tv_family family;
    int32_t compute_units; /**< worker threads, or multiprocessors */
    int32_t subgroup_size; /**< 1 in the host family */
    int32_t max_group_size;
    tv_index shared_memory_bytes; /**< that one group may declare */
    tv_index max_grid[3];         /**< for information: a launch of any extent works */
    tv_index memory_bytes;
    /** In the GPU family, the DLDeviceType of its memory; 0 if other libraries cannot share it. */
    int32_t dlpack_type;
    /** In the GPU family, the shared memory that the groups on one compute unit divide between
     *  them: 64 KiB on a T4 or an MI300, 228 KiB on an H100. 0 if it is not known. */
    tv_index unit_shared_memory_bytes;
} tv_device_info;

/** As a device index: the first that the configuration gives this process. */
#define TV_DEVICE_CONFIGURED (-1)
#define TV_MAX_DEVICES 64

/** Opens device `index` of `backend`: a name, a list in order of preference, "auto", or null for
 *  the configured one. A single name that cannot open is an error that gives the reason. */
TV_API tv_status tv_device_open(tv_context *context, const char *backend, int32_t index,
                                tv_device **device);
/** Opens every device that the configuration gives this process, at least one, all of one backend.
 *  Close each. A failure leaves none open. */
TV_API tv_status tv_devices_open(tv_context *context, tv_device *devices[TV_MAX_DEVICES],
                                 int32_t *count);
/** Opens a device of the host family, whichever backend is configured: that of the host backend
 *  which "auto" prefers. It serves work that must stay in the host's memory. */
TV_API tv_status tv_device_open_host(tv_context *context, tv_device **device);
TV_API void tv_device_close(tv_device *device);

struct tv_program;

/** A hint that these programs will be launched soon. A GPU backend starts to compile
 *  them all at once, on other threads. A failure is met again, and reported, by the first launch.
 *  The list ends with null. */
TV_API void tv_device_expect(tv_device *device, const struct tv_program *const *programs);

/** Valid as long as the device. */
TV_API const tv_device_info *tv_device_get_info(const tv_device *device);
TV_API tv_context *tv_device_context(const tv_device *device);

#endif
