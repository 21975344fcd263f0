# Completes the build tree as a prefix in which find_package(Trivet) succeeds.
include(CMakePackageConfigHelpers)

set(package_directory ${PROJECT_BINARY_DIR}/lib/cmake/Trivet)
foreach(file TrivetConfig.cmake TrivetModule.cmake TrivetProgram.cmake EmbedProgram.cmake
             host_form.c.in backend.exports plugin.exports)
    configure_file(cmake/${file} ${package_directory}/${file} COPYONLY)
endforeach()
write_basic_package_version_file(${package_directory}/TrivetConfigVersion.cmake
    COMPATIBILITY SameMajorVersion)

file(GLOB public_headers RELATIVE ${PROJECT_SOURCE_DIR} include/trivet/*.h)
foreach(header IN LISTS public_headers)
    configure_file(${header} ${header} COPYONLY)
endforeach()
