add_library(trivet_portable STATIC histogram.c lines.c programs.c reduce.c rng.c scan.c sort.c)
add_library(Trivet::portable ALIAS trivet_portable)
target_link_libraries(trivet_portable PUBLIC Trivet::trivet m)
set_target_properties(trivet_portable PROPERTIES
    ARCHIVE_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})

set(element_f16 SCALAR=float KIND=KIND_HALF BITS=16)
set(element_f32 SCALAR=float KIND=KIND_REAL BITS=32)
set(element_f64 SCALAR=double KIND=KIND_REAL BITS=64)
set(element_c32 SCALAR=float KIND=KIND_COMPLEX BITS=32)
set(element_c64 SCALAR=double KIND=KIND_COMPLEX BITS=64)
foreach(bits 8 16 32 64)
    set(element_i${bits} SCALAR=int${bits}_t KIND=KIND_SIGNED BITS=${bits})
    set(element_u${bits} SCALAR=uint${bits}_t KIND=KIND_UNSIGNED BITS=${bits})
endforeach()

# A program per element type, so that a GPU compiles only what is used.
function(add_typed_programs stem)
    foreach(type IN LISTS ARGN)
        trivet_add_program(trivet_portable tv_${stem}_${type} kernels/${stem}.c EXACT
            DEFINE ${element_${type}})
    endforeach()
endfunction()

set(every_type f16 f32 f64 c32 c64 i16 i32 i64 u8 u16 u32 u64)
add_typed_programs(reduce ${every_type})
foreach(type IN LISTS every_type)
    trivet_add_program(trivet_portable tv_across_${type} kernels/reduce.c GPU_ONLY EXACT
        DEFINE ${element_${type}} ACROSS=1)
endforeach()
# Every long sum of floats ends in these, so they compile apart from the rest of float64.
trivet_add_program(trivet_portable tv_totals kernels/reduce.c EXACT DEFINE ${element_f64} TOTALS=1)
trivet_add_program(trivet_portable tv_totals_across kernels/reduce.c GPU_ONLY EXACT
    DEFINE ${element_f64} TOTALS=1 ACROSS=1)
add_typed_programs(scan f16 f32 f64 i16 i32 u8 u16 u32 u64)
add_typed_programs(sort u8 u16 u32 u64)
add_typed_programs(random f32 f64)
add_typed_programs(histogram f16 f32 f64 i16 i32 i64 u8 u16 u32 u64)
trivet_add_program(trivet_portable tv_pack kernels/pack.c)
trivet_add_program(trivet_portable tv_poisson kernels/poisson.c EXACT)
