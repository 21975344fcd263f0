trivet_add_test(test_cpu SOURCES device.c fft.c pool.c LIBRARIES cpu_runtime host_fft)
add_dependencies(test_cpu backend_cpu)
