#ifndef COMMON_PROGRAMS_H
#define COMMON_PROGRAMS_H

#include <trivet/portable.h>

/* clang-format off */
/* Families of programs, as each(name, type). */
#define SCAN_TYPES(each, stem)                                                                     \
    each(stem##_f16, TV_FLOAT16) each(stem##_f32, TV_FLOAT32) each(stem##_f64, TV_FLOAT64)         \
    each(stem##_i16, TV_INT16) each(stem##_i32, TV_INT32) each(stem##_u8, TV_UINT8)                \
    each(stem##_u16, TV_UINT16) each(stem##_u32, TV_UINT32) each(stem##_u64, TV_UINT64)
#define REAL_TYPES(each, stem) SCAN_TYPES(each, stem) each(stem##_i64, TV_INT64)
#define EVERY_TYPE(each, stem)                                                                     \
    REAL_TYPES(each, stem) each(stem##_c32, TV_COMPLEX64) each(stem##_c64, TV_COMPLEX128)
#define EVERY_PROGRAM(each)                                                                        \
    EVERY_TYPE(each, tv_reduce) EVERY_TYPE(each, tv_across) SCAN_TYPES(each, tv_scan)              \
    each(tv_totals, 0) each(tv_totals_across, 0)                                                   \
    each(tv_sort_u8, 0) each(tv_sort_u16, 0) each(tv_sort_u32, 0) each(tv_sort_u64, 0)             \
    REAL_TYPES(each, tv_histogram) each(tv_pack, 0)                                                \
    each(tv_random_f32, 0) each(tv_random_f64, 0) each(tv_poisson, 0)
/* clang-format on */

#define DECLARE_PROGRAM(name, dtype) extern const tv_program name##_program;
EVERY_PROGRAM(DECLARE_PROGRAM)
#define BY_TYPE(name, dtype) [dtype] = &name##_program,

/* The slots of tv_portable_reduce. */
tv_status portable_reduce_rows(tv_stream *stream, const tv_reduce_request *request);
tv_status portable_reduce_axes(tv_stream *stream, tv_reduction reduction, const tv_array *x,
                               const tv_array *y, tv_axes axes, const tv_array *result);
tv_status portable_scan(tv_stream *stream, tv_scan_kind kind, const tv_array *x, int32_t axis,
                        const tv_array *result);
tv_status portable_histogram(tv_stream *stream, const tv_array *x, tv_axes axes, double low,
                             double high, const tv_array *counts);
tv_status portable_sort(tv_stream *stream, tv_sort_order order, const tv_array *keys,
                        const tv_array *values, const tv_array *sorted_keys,
                        const tv_array *sorted_values);

#endif
