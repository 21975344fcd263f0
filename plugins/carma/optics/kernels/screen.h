#ifndef OPTICS_SCREEN_KERNELS_H
#define OPTICS_SCREEN_KERNELS_H

#include <trivet/types.h>

enum {
    ALIASES = 4,   /* copies of the spectrum that are folded in from each side */
    HOLE = 2,      /* bins up to this are left to the subharmonics */
    LOW_MODES = 22 /* functions of one axis: 15 + 3 + 3 frequencies, and the coordinate */
};

/* Over (size / 2 + 1) squared. Frequencies count bins. */
typedef struct {
    float *quadrant;
    int32_t size;
    float outer_frequency_squared;
} fold_spectrum_args;

typedef struct {
    float *amplitudes;
    const float *quadrant;
    int32_t size;
    float scale;
} spread_amplitudes_args;

typedef struct low_modes {
    const float *basis_re, *basis_im; /* [LOW_MODES, size] */
    tv_c32 *mixed;                    /* [size, LOW_MODES]: each row's weights of the basis */
    int32_t size;
} low_modes;

typedef struct {
    low_modes modes;
    const float *deviations; /* [LOW_MODES, LOW_MODES], as are the draws */
    const tv_c32 *draws;
} mix_modes_args;

typedef struct {
    low_modes modes;
    const tv_c32 *field;
    float *real, *imaginary;
} add_modes_args;

#endif
