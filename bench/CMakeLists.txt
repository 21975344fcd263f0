add_executable(bench_fft fft.c)
target_link_libraries(bench_fft PRIVATE Trivet::trivet PkgConfig::fftw m)
add_executable(bench_insert insert.c)
target_link_libraries(bench_insert PRIVATE Trivet::trivet m)
