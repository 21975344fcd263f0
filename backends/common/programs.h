#ifndef COMMON_PROGRAMS_H
#define COMMON_PROGRAMS_H

#include <trivet/portable.h>

extern const tv_program tv_reduce_f32_program, tv_reduce_f64_program, tv_reduce_c32_program,
    tv_reduce_c64_program, tv_reduce_i32_program, tv_reduce_i64_program, tv_reduce_u16_program,
    tv_reduce_u32_program, tv_reduce_u64_program;
extern const tv_program tv_random_f32_program, tv_random_f64_program, tv_poisson_program;

#endif
