#ifndef OPTICS_LIGHT_KERNELS_H
#define OPTICS_LIGHT_KERNELS_H

#include "frame.h"

#include <trivet/types.h>

/* The pixels that one group sums up. Arrays end with zeros, up to a multiple of it. */
enum {
    PATCH = 1024
};

/* Square windows of a pupil, over rows (window_size * count, window_size). */
typedef struct {
    tv_c32 *field; /* [window_size, count, transform_size] */
    const float *amplitude, *phase;
    const int32_t *corners; /* of each window in the pupil */
    const float *ramp;      /* turns along each axis, which put the image's axis in its place */
    int32_t pupil_size, window_size, transform_size, count;
    float turns_per_radian;
} fill_field_args;

typedef struct {
    float *image;
    const tv_c32 *field;
    float scale;
} intensity_args;

typedef struct patch_peaks {
    float of_frame, of_sum;
} patch_peaks;

typedef struct {
    double *sum;
    patch_peaks *peaks;
    const tv_c32 *field;
    float scale;
    frame_number frame;
    tv_index first_frame; /* earlier ones are not summed */
} accumulate_args;

typedef struct patch_moments {
    double first, second;
} patch_moments;

typedef struct {
    patch_moments *moments;
    const float *amplitude, *phase;
} weigh_phase_args;

/* One group, which also counts the frame. */
typedef struct {
    float *history; /* [history_frames, 3], as tv_optics_frame */
    tv_index *counter;
    const patch_peaks *peaks;
    const patch_moments *moments;
    int32_t peak_count, moment_count, history_frames;
    tv_index first_frame;
    double total_weight, nm_per_radian;
} close_frame_args;

#endif
