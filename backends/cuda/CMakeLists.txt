option(TRIVET_CUDA "Build the CUDA backend if the toolkit is found" ON)
if(TRIVET_CUDA)
    find_package(CUDAToolkit 12 QUIET)
endif()
if(NOT TRIVET_CUDA OR NOT CUDAToolkit_FOUND)
    message(STATUS "Not building the CUDA backend: it needs TRIVET_CUDA and a toolkit, 12 or later")
    return()
endif()

trivet_add_backend(cuda
    backend.c blas.c compiler.c driver.c fft.c memory.c module.c rng.c stream.c)
target_link_libraries(backend_cuda PRIVATE gpu)
target_include_directories(backend_cuda SYSTEM PRIVATE ${CUDAToolkit_INCLUDE_DIRS})
target_compile_definitions(backend_cuda PRIVATE
    CUBLAS_FILE="libcublas.so.${CUDAToolkit_VERSION_MAJOR}"
    NVRTC_FILE="libnvrtc.so.${CUDAToolkit_VERSION_MAJOR}")

# Nothing of the toolkit is linked, but its libraries are sought there when they are opened.
set_property(TARGET backend_cuda APPEND PROPERTY BUILD_RPATH ${CUDAToolkit_LIBRARY_DIR})
set_property(TARGET backend_cuda APPEND PROPERTY INSTALL_RPATH ${CUDAToolkit_LIBRARY_DIR})
