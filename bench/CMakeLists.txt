add_executable(bench_fft fft.c)
target_link_libraries(bench_fft PRIVATE Trivet::trivet PkgConfig::fftw m)
