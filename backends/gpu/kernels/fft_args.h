/** The arguments of the kernels around a vendor's transform. */
#ifndef GPU_FFT_ARGS_H
#define GPU_FFT_ARGS_H

#include <trivet/types.h>

/** Over tv_rows(batch, slow * middle), for spectra [batch][slow][middle][kept]. */
typedef struct make_hermitian_args {
    void *spectra;
    tv_index slow, middle, kept;
    bool has_nyquist, is_double;
} make_hermitian_args;

typedef struct convert_args {
    void *to;
    const void *from;
    bool is_double;
} convert_args;

typedef convert_args to_complex_args;
typedef convert_args to_real_args;

#endif
