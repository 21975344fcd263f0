add_library(test_support STATIC device.c files.c lifetime.c process.c random.c)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC Trivet::trivet PkgConfig::criterion m)
# The report hooks in lifetime.c belong in every program, even one that calls no helper.
target_link_options(test_support INTERFACE LINKER:--undefined=test_keep)

file(RELATIVE_PATH checkout ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} ${PROJECT_SOURCE_DIR})
target_compile_definitions(test_support PRIVATE CHECKOUT_FROM_BIN="${checkout}")

add_executable(test_launch launch.c)
target_link_libraries(test_launch PRIVATE Trivet::trivet)

if(TRIVET_SANITIZE MATCHES "thread")
    target_sources(test_support INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/arena.c)
endif()
