add_subdirectory(limits)
add_subdirectory(fft)

# Apart from the module, so that tests can reach it.
add_library(cpu_runtime STATIC blocks.c pool.c processor.c)
target_include_directories(cpu_runtime PUBLIC .)
target_link_libraries(cpu_runtime PUBLIC Trivet::trivet Threads::Threads)

trivet_add_backend(cpu backend.c blas.c device.c fft.c kernel.c memory.c recording.c stream.c)
target_link_libraries(backend_cpu PRIVATE cpu_runtime host_fft host_limits Trivet::portable
    ${CMAKE_DL_LIBS})
