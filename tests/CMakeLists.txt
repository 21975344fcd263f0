pkg_check_modules(criterion REQUIRED IMPORTED_TARGET criterion)

foreach(part support core io conformance backends plugins cli)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${part}/CMakeLists.txt)
        add_subdirectory(${part})
    endif()
endforeach()
