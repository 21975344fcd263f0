#ifndef CRYSTAL_SOLVE_H
#define CRYSTAL_SOLVE_H

#include <trivet/spectral_crystal.h>

/** tv_spectral_crystal_api's `solve`. */
tv_status crystal_solve(tv_stream *stream, const tv_crystal_material *material,
                        const tv_array *angles, const tv_array *values);

#endif
