trivet_add_backend(emu
    backend.c compiler.c fft.c fiber.c memory.c module.c queue.c rng.c threads.c)
target_link_libraries(backend_emu PRIVATE gpu host_fft)

set(compiler cc)
set(flags -O2)
if(TRIVET_SANITIZE)
    # Kernels join the process's sanitizer, so they need the compiler that it came with.
    set(compiler ${CMAKE_C_COMPILER})
    set(flags -O1 -g -fsanitize=${TRIVET_SANITIZE} -fno-sanitize-recover=all)
    # The scheduler's state passes between fibers on purpose, with nothing to order it.
    set_source_files_properties(fiber.c threads.c PROPERTIES COMPILE_OPTIONS -fno-sanitize=all)
endif()
if(TRIVET_SANITIZE MATCHES "address")
    list(APPEND flags -DTV_CHECKS_ADDRESSES)
elseif(TRIVET_SANITIZE MATCHES "thread")
    target_compile_definitions(backend_emu PRIVATE TV_CHECKS_THREADS)
endif()

list(JOIN flags "\",\"" flags)
set_source_files_properties(compiler.c PROPERTIES
    COMPILE_DEFINITIONS "EMU_COMPILER=\"${compiler}\";EMU_BUILD_FLAGS=\"${flags}\"")
