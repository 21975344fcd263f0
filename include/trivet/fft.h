/** Batched Fourier transforms of any size, in one to three dimensions.
 *
 *  Forward is X(k) = sum x(n) exp(-2 pi i k n / N); inverse has the other sign. Neither is scaled.
 *  The complex side of a real transform keeps k = 0..N/2 of the last axis. */
#ifndef TRIVET_FFT_H
#define TRIVET_FFT_H

#include <trivet/array.h>

typedef struct tv_fft tv_fft;

typedef enum tv_fft_kind {
    TV_FFT_C2C = 1,
    TV_FFT_R2C = 2, /**< forward only */
    /** Inverse only. Input need not be Hermitian: in the planes k = 0 and (for even N) k = N/2 of
     *  the last axis, X(k) counts as (X(k) + conj X(-k)) / 2. */
    TV_FFT_C2R = 3,
} tv_fft_kind;

typedef enum tv_fft_direction {
    TV_FFT_FORWARD = -1,
    TV_FFT_INVERSE = 1,
} tv_fft_direction;

enum {
    /** Lets an out-of-place transform overwrite its input, which can save a copy. */
    TV_FFT_MAY_DESTROY_INPUT = 1 << 0,
    /** Data is [length][batch] instead of [batch][length]. For C2C of rank 1. */
    TV_FFT_BATCH_INNERMOST = 1 << 1,
};

typedef struct tv_fft_layout {
    size_t struct_size;
    tv_fft_kind kind;
    tv_dtype precision; /**< TV_FLOAT32 or TV_FLOAT64 */
    int32_t rank;
    uint32_t flags;
    tv_index lengths[3]; /**< slowest first; those of the real side in a real transform */
    tv_index batch;
} tv_fft_layout;

TV_API tv_status tv_fft_create(tv_stream *stream, const tv_fft_layout *layout, tv_fft **fft);
TV_API void tv_fft_destroy(tv_fft *fft);

/** Queues the transform of dense device arrays, each aligned to its element. They are disjoint, or
 *  for C2C the same. Equal input gives equal bits from run to run on one device. */
TV_API tv_status tv_fft_execute(tv_fft *fft, tv_fft_direction direction, const void *input,
                                void *output);

/** The device memory that a plan of this layout would take, without making it. */
TV_API tv_status tv_fft_work_size(tv_device *device, const tv_fft_layout *layout, tv_index *bytes);

#endif
