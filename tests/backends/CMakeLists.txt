add_library(test_rig STATIC rig.c)
target_link_libraries(test_rig PUBLIC test_support)

trivet_add_test(test_gpu
    SOURCES cache.c compile.c launch.c pool.c vendor_rng.c
    LIBRARIES test_rig
    CONFIGS emu32 emu64 cuda hip)
trivet_add_program(test_gpu gpu_form kernels/gpu_form.c GPU_ONLY)

trivet_add_test(test_emu SOURCES emu.c LIBRARIES test_rig CONFIGS emu32)
trivet_add_program(test_emu faults kernels/faults.c GPU_ONLY)
if(TRIVET_SANITIZE MATCHES "thread")
    target_compile_definitions(test_emu PRIVATE CHECKS_THREADS)
endif()

add_dependencies(test_gpu backend_emu)
add_dependencies(test_emu backend_emu)
