set(TRIVET_TEST_BACKENDS cpu emu32 emu64 cuda hip CACHE STRING
    "The backends on which a plugin is tested")
set(TRIVET_REQUIRE_BACKENDS "" CACHE STRING
    "Backends whose tests fail, instead of being skipped, when they cannot open")

# trivet_add_plugin_test(PLUGIN NAME COMMAND [ARGUMENT...])
#
# Registers the test NAME.BACKEND for each backend, with that label. COMMAND runs under an ini file
# that selects the backend and finds the plugin. Its exit code 7, which is TV_ERR_UNAVAILABLE, is a
# skip, except on the CPU and the emulator: there it means that the plugin itself does not load.
function(trivet_add_plugin_test plugin name)
    string(REPLACE "," ";" required "cpu;emu32;emu64;${TRIVET_REQUIRE_BACKENDS}")
    foreach(config IN LISTS TRIVET_TEST_BACKENDS)
        set(backend ${config})
        set(settings "")
        if(config MATCHES "^emu(32|64)$")
            set(backend emu)
            set(settings "[backend.emu]\nsubgroup_size = ${CMAKE_MATCH_1}\n")
        endif()
        set(ini ${CMAKE_CURRENT_BINARY_DIR}/${name}.${config}.ini)
        file(GENERATE OUTPUT ${ini} CONTENT "[trivet]\nbackend = ${backend}
module_path = \"$<TARGET_FILE_DIR:plugin_${plugin}>\"\n${settings}")

        add_test(NAME ${name}.${config} COMMAND ${ARGN})
        set_tests_properties(${name}.${config} PROPERTIES
            LABELS ${config} ENVIRONMENT "TRIVET_CONFIG=${ini};TRIVET_BACKEND=${backend}")
        if(NOT config IN_LIST required)
            set_tests_properties(${name}.${config} PROPERTIES SKIP_RETURN_CODE 7)
        endif()
    endforeach()
endfunction()
