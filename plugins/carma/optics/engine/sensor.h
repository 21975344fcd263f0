/** A Shack-Hartmann wavefront sensor. */
#ifndef OPTICS_SENSOR_H
#define OPTICS_SENSOR_H

#include "far_field.h"
#include "optics/kernels/detector.h"

struct tv_optics_sensor {
    workspace *space;
    tv_optics_sensor_info info;
    int32_t subapertures;
    far_field light;
    detector_layout layout;
    detector_noise noise;
    float *detector, *flat_slopes;
};

tv_status sensor_init(tv_optics_sensor *self, workspace *space, const pupil *aperture,
                      const tv_optics_sensor_options *options);
tv_status sensor_queue(const tv_optics_sensor *self, frame_number frame, const float *phase,
                       float *slopes);
tv_status sensor_queue_noiseless(const tv_optics_sensor *self, const float *phase, float *slopes);

tv_status sensor_describe(const tv_optics_sensor *self, tv_optics_sensor_info *info);
tv_status sensor_measure(tv_optics_sensor *self, tv_index frame, const tv_array *phase,
                         const tv_array *slopes, const tv_array *detector);

#endif
