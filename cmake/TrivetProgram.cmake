# trivet_add_program(TARGET NAME SOURCE [HOST_ONLY | GPU_ONLY] [EXACT] [GROUP_SIZE n]
#                    [DEFINE NAME=VALUE...])
#
# Adds `const tv_program NAME_program` to TARGET. The host form of the kernel file SOURCE is
# compiled once per instruction set; the GPU form is its text and that of all it includes.
# EXACT forbids fused multiply-adds that the source does not ask for.
function(trivet_add_program target name source)
    cmake_parse_arguments(PARSE_ARGV 3 arg "HOST_ONLY;GPU_ONLY;EXACT" "GROUP_SIZE" "DEFINE")
    if(NOT arg_GROUP_SIZE)
        set(arg_GROUP_SIZE 256)
    endif()
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    set(here ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    set(stem ${CMAKE_CURRENT_BINARY_DIR}/programs/${name})

    set(isas baseline)
    if(arg_GPU_ONLY)
        set(isas)
    elseif(TRIVET_SANITIZE AND NOT arg_HOST_ONLY)
        # The other instruction sets would only check the same source again, and slowly.
    elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
        list(APPEND isas avx2 avx512)
    endif()
    set(optimisation -O3)
    if(TRIVET_SANITIZE)
        set(optimisation -O1)
    endif()
    set(flags ${optimisation} -fopenmp-simd -fno-math-errno -fno-trapping-math
              -ffp-contract=$<IF:$<BOOL:${arg_EXACT}>,off,fast>)
    set(flags_avx2 -march=x86-64-v3)
    set(flags_avx512 -march=x86-64-v4 -mprefer-vector-width=512)

    foreach(isa IN LISTS isas)
        set(form ${name}_${isa})
        configure_file(${here}/host_form.c.in ${stem}_${isa}.c @ONLY)
        target_sources(${target} PRIVATE ${stem}_${isa}.c)
        set_property(SOURCE ${stem}_${isa}.c PROPERTY COMPILE_OPTIONS ${flags} ${flags_${isa}})
        set_property(SOURCE ${stem}_${isa}.c PROPERTY COMPILE_DEFINITIONS
            TV_GROUP_SIZE=${arg_GROUP_SIZE} ${arg_DEFINE})
    endforeach()

    add_custom_command(
        OUTPUT ${stem}.c
        COMMAND ${CMAKE_COMMAND} -Dname=${name} -Dsource=${source} -Doutput=${stem}.c
                "-Disas=${isas}" "-Ddefinitions=${arg_DEFINE}" -Dgroup_size=${arg_GROUP_SIZE}
                -Dexact=${arg_EXACT} -Dhost_only=${arg_HOST_ONLY}
                "-Dinclude_directories=$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>"
                -P ${here}/EmbedProgram.cmake
        DEPENDS ${source} ${here}/EmbedProgram.cmake
        DEPFILE ${stem}.c.d
        COMMENT "Embedding the program ${name}"
        VERBATIM)
    target_sources(${target} PRIVATE ${stem}.c)
endfunction()
