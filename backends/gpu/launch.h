/** The grid and block for an extent; the loops of dialect/trivet_target.h walk them. */
#ifndef GPU_LAUNCH_H
#define GPU_LAUNCH_H

#include "vendor.h"

/** Sets the launch's `grid` and `block` from its `extent`, which is not empty. */
void gpu_shape_launch(const tv_device_info *device, int32_t group_size, vendor_launch *launch);

#endif
