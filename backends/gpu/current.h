/** For vendors whose calls act on the thread's current device, which Trivet has no notion of. */
#ifndef GPU_CURRENT_H
#define GPU_CURRENT_H

#include "vendor.h"

/** Makes the device current. If that succeeds, vendor_leave must follow: it restores what the host
 *  program had current, and passes `result` through. */
bool vendor_enter(const vendor_device *device);
int vendor_leave(int result);

/** The result of `call` with the device current, or `failure` if it cannot be made so. */
#define ON_DEVICE(device, call, failure)                                                           \
    (vendor_enter(device) ? vendor_leave((int)(call)) : (int)(failure))

#endif
