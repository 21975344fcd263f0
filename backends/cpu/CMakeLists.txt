if(NOT TARGET Trivet::trivet)
    return()
endif()

add_subdirectory(limits)
add_subdirectory(fft)

trivet_add_backend(cpu backend.c device.c fft.c kernel.c memory.c blocks.c pool.c processor.c
                   stream.c)
target_link_libraries(backend_cpu PRIVATE host_fft host_limits Threads::Threads)
