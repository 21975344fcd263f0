# What `cmake --install` copies. The layout is fixed, because each part finds the others by a
# relative path, which is what lets a prefix be moved.

# install_binary(TARGET FOLDER COMPONENT) does nothing if this build lacks the target.
function(install_binary target folder component)
    if(NOT TARGET ${target})
        return()
    endif()
    file(RELATIVE_PATH libraries /${folder} /lib)
    set_property(TARGET ${target} APPEND PROPERTY INSTALL_RPATH $ORIGIN/${libraries})
    # Libraries from outside the system's folders, as on a cluster, stay where they were found.
    set_property(TARGET ${target} PROPERTY INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS ${target} DESTINATION ${folder} COMPONENT ${component})
endfunction()

install_binary(trivet lib runtime)
install_binary(trivet_cli bin runtime)
foreach(module backend_cpu backend_emu backend_cuda backend_hip
               plugin_recon plugin_spectral plugin_carma)
    install_binary(${module} lib/trivet runtime)
endforeach()
install(FILES LICENSE DESTINATION share/doc/trivet COMPONENT runtime)

install(TARGETS trivet_portable DESTINATION lib COMPONENT development)
install(DIRECTORY include/trivet DESTINATION include COMPONENT development)
install(FILES ${package_files} DESTINATION lib/cmake/Trivet COMPONENT development)
install(FILES ${PROJECT_BINARY_DIR}/lib/pkgconfig/trivet.pc
        DESTINATION lib/pkgconfig COMPONENT development)

install_binary(trivet-conformance bin conformance)
install_binary(trivet_mpi bin mpi)
