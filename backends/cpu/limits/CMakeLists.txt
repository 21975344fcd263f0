add_library(host_limits STATIC host_limits.c)
target_include_directories(host_limits PUBLIC .)
target_link_libraries(host_limits PUBLIC Trivet::trivet)
