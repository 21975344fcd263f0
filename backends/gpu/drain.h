/** Keeps waits for a whole device apart from recordings. In CUDA and HIP, such a wait fails while
 *  any thread records on that device, whatever the mode, and spoils the recording too. The gate
 *  serves the whole process, since all that open a device share the vendor's context. */
#ifndef GPU_DRAIN_H
#define GPU_DRAIN_H

#include "vendor.h"

/** Round a recording, on its thread. */
void gpu_bar_drains(void);
void gpu_unbar_drains(void);

/** Round calls that may wait for the device, outside any other lock. They do not nest. */
void gpu_bar_recordings(void);
void gpu_unbar_recordings(void);

/** vendor_device_drain, once no other thread is recording. */
void gpu_drain(vendor_device *device);

#endif
