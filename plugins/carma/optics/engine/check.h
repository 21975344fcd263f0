/** Checks of what callers pass. Each refuses under `name`. */
#ifndef OPTICS_CHECK_H
#define OPTICS_CHECK_H

#include <trivet/carma_optics.h>

static inline tv_status check_given(const void *pointer, const char *name)
{
    if (pointer)
        return TV_OK;
    tv_fail(TV_ERR_ARGUMENT, "%s is null", name);
    return TV_ERR_ARGUMENT;
}

/** Refuses NaN too. */
tv_status check_range(double value, double least, double most, const char *name);
tv_status check_wavelength(double wavelength_m);

/** tv_struct_copy between the caller's struct and ours, whose size is `size`. */
tv_status take_struct(void *ours, size_t size, const void *theirs, const char *name);
tv_status give_struct(void *theirs, const void *ours);

/** Dense float32 on the stream's device. A length of -1 stands for any. */
tv_status check_floats(const tv_stream *stream, const tv_array *array, int32_t rank,
                       const tv_index *shape, const char *name);
tv_status check_square(const tv_stream *stream, const tv_array *array, tv_index size,
                       const char *name);

#endif
