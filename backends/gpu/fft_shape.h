/** A layout in the terms of the "many" planners, which cuFFT and hipFFT both took from FFTW. */
#ifndef GPU_FFT_SHAPE_H
#define GPU_FFT_SHAPE_H

#include <trivet/fft.h>

/** The codes are those of both cufftType and hipfftType. */
typedef enum gpu_fft_type {
    GPU_FFT_C2C = 0x29,
    GPU_FFT_R2C = 0x2a,
    GPU_FFT_C2R = 0x2c,
    GPU_FFT_Z2Z = 0x69,
    GPU_FFT_D2Z = 0x6a,
    GPU_FFT_Z2D = 0x6c,
} gpu_fft_type;

typedef struct gpu_fft_side {
    long long extents[3], distance;
} gpu_fft_side;

typedef struct gpu_fft_shape {
    gpu_fft_type type;
    long long lengths[3], stride;
    gpu_fft_side input, output;
} gpu_fft_shape;

gpu_fft_shape gpu_fft_shape_of(const tv_fft_layout *layout);

#endif
