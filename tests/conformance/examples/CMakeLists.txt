# Each example is built as its reader would build it: as a project of its own, by find_package.
set(flags "-Wall -Wextra -Werror")
if(TRIVET_SANITIZE)
    string(APPEND flags " -fsanitize=${TRIVET_SANITIZE}")
endif()

foreach(example backend plugin)
    add_test(NAME example-${example}.build
        COMMAND ${CMAKE_CTEST_COMMAND} --build-and-test
                ${PROJECT_SOURCE_DIR}/examples/${example} ${CMAKE_CURRENT_BINARY_DIR}/${example}
                --build-generator ${CMAKE_GENERATOR}
                --build-options -DCMAKE_PREFIX_PATH=${PROJECT_BINARY_DIR}
                                -DCMAKE_C_COMPILER=${CMAKE_C_COMPILER} "-DCMAKE_C_FLAGS=${flags}"
                                -DTRIVET_SANITIZE=${TRIVET_SANITIZE} -DCMAKE_BUILD_TYPE=Release)
    set_tests_properties(example-${example}.build PROPERTIES
        FIXTURES_SETUP example-${example} LABELS examples)
endforeach()

add_test(NAME example-backend.conformance COMMAND trivet-conformance --jobs 1)
set_tests_properties(example-backend.conformance PROPERTIES
    FIXTURES_REQUIRED example-backend
    LABELS examples
    ENVIRONMENT "TRIVET_CONFIG=${CMAKE_CURRENT_BINARY_DIR}/backend/simple.ini;TRIVET_BACKEND=simple")

# The unit ball of four dimensions holds pi^2 / 2 = 4.935; a million points leave 0.007 of doubt.
foreach(config cpu emu32)
    add_test(NAME example-plugin.${config}
        COMMAND test_launch ${config} required ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/trivet
                ball volume --dimensions 4)
    set_tests_properties(example-plugin.${config} PROPERTIES
        FIXTURES_REQUIRED example-plugin
        LABELS examples
        ENVIRONMENT TRIVET_MODULE_PATH=${CMAKE_CURRENT_BINARY_DIR}/plugin
        PASS_REGULAR_EXPRESSION "[Vv]olume[: ]+4\\.9[1-5]")
endforeach()
