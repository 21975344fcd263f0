# The example backend is built as its reader would build it: as a project of its own, by find_package.
set(flags "-Wall -Wextra -Werror")
if(TRIVET_SANITIZE)
    string(APPEND flags " -fsanitize=${TRIVET_SANITIZE}")
endif()

add_test(NAME example-backend.build
    COMMAND ${CMAKE_CTEST_COMMAND} --build-and-test
            ${PROJECT_SOURCE_DIR}/examples/backend ${CMAKE_CURRENT_BINARY_DIR}/backend
            --build-generator ${CMAKE_GENERATOR}
            --build-options -DCMAKE_PREFIX_PATH=${PROJECT_BINARY_DIR}
                            -DCMAKE_C_COMPILER=${CMAKE_C_COMPILER} "-DCMAKE_C_FLAGS=${flags}"
                            -DTRIVET_SANITIZE=${TRIVET_SANITIZE} -DCMAKE_BUILD_TYPE=Release)
set_tests_properties(example-backend.build PROPERTIES
    FIXTURES_SETUP example-backend LABELS examples)

add_test(NAME example-backend.conformance COMMAND trivet-conformance --jobs 1)
set_tests_properties(example-backend.conformance PROPERTIES
    FIXTURES_REQUIRED example-backend
    LABELS examples
    ENVIRONMENT "TRIVET_CONFIG=${CMAKE_CURRENT_BINARY_DIR}/backend/simple.ini;TRIVET_BACKEND=simple")
