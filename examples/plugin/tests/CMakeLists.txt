add_executable(test_example test.c)
target_link_libraries(test_example PRIVATE Trivet::trivet m)
trivet_add_plugin_test(example commands test_example)
