add_library(trivet_portable STATIC programs.c reduce.c rng.c)
add_library(Trivet::portable ALIAS trivet_portable)
target_link_libraries(trivet_portable PUBLIC Trivet::trivet m)
set_target_properties(trivet_portable PROPERTIES
    ARCHIVE_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})

# A program per element type, so that a GPU compiles only what is used.
function(add_typed_program name source scalar kind bits)
    trivet_add_program(trivet_portable ${name} kernels/${source} EXACT
        DEFINE SCALAR=${scalar} KIND=KIND_${kind} BITS=${bits})
endfunction()

add_typed_program(tv_reduce_f32 reduce.c float REAL 32)
add_typed_program(tv_reduce_f64 reduce.c double REAL 64)
add_typed_program(tv_reduce_c32 reduce.c float COMPLEX 32)
add_typed_program(tv_reduce_c64 reduce.c double COMPLEX 64)
add_typed_program(tv_reduce_i32 reduce.c int32_t SIGNED 32)
add_typed_program(tv_reduce_i64 reduce.c int64_t SIGNED 64)
add_typed_program(tv_reduce_u16 reduce.c uint16_t UNSIGNED 16)
add_typed_program(tv_reduce_u32 reduce.c uint32_t UNSIGNED 32)
add_typed_program(tv_reduce_u64 reduce.c uint64_t UNSIGNED 64)
add_typed_program(tv_random_f32 random.c float REAL 32)
add_typed_program(tv_random_f64 random.c double REAL 64)
trivet_add_program(trivet_portable tv_poisson kernels/poisson.c EXACT)
