#ifndef CARMA_ARRAYS_FFT_CACHE_H
#define CARMA_ARRAYS_FFT_CACHE_H

#include <trivet/carma.h>

tv_stream *fft_cache_stream(const tv_carma_fft_cache *cache);

/** tv_fft_execute with the plan for `layout`, whose unused lengths are 0. */
tv_status fft_cache_execute(tv_carma_fft_cache *cache, const tv_fft_layout *layout,
                            tv_fft_direction direction, const void *input, void *output);

#endif
