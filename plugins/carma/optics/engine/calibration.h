/** What the sensor sees of each command, and the matrix that undoes it. */
#ifndef OPTICS_CALIBRATION_H
#define OPTICS_CALIBRATION_H

#include "mirror.h"
#include "sensor.h"

typedef struct calibration {
    float *interaction; /**< [commands, slopes] on the host */
    float *control;     /**< [commands, pitch] on the device */
    int32_t commands, slopes, pitch;
    int32_t modes; /**< of the deformable mirror that are controlled */
} calibration;

/** Fills all but `control` and `modes`. */
tv_status calibration_measure(calibration *self, const pupil *aperture,
                              const tv_optics_sensor *sensor, const tv_optics_mirror *mirror,
                              double push_um);
tv_status calibration_invert(calibration *self, workspace *space, double condition);

#endif
