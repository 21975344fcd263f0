cmake_minimum_required(VERSION 3.20)
project(example LANGUAGES C)
find_package(Trivet 0.1 REQUIRED)

trivet_add_plugin(example plugin.c)
trivet_add_program(plugin_example kernels kernels.c)
install(TARGETS plugin_example DESTINATION lib/trivet)

enable_testing()
add_subdirectory(tests)
