# It is loaded ahead of a sanitizer's runtime, so it cannot use one.
add_library(failing_calls MODULE failing_calls.c)
target_include_directories(failing_calls PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(failing_calls PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(failing_calls PROPERTIES
    C_VISIBILITY_PRESET default COMPILE_OPTIONS "-Wall;-Wextra" LINK_OPTIONS "")

if(NOT TRIVET_SANITIZE MATCHES thread)
    trivet_add_test(test_failures SOURCES failures.c)
    add_dependencies(test_failures failing_calls)
    set_tests_properties(test_failures PROPERTIES COST 1000) # the longest starts first
endif()
trivet_add_test(test_limits SOURCES limits.c)
trivet_add_test(test_concurrency CONFIGS cpu emu32 cuda hip SOURCES concurrency.c)
