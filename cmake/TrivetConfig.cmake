# find_package(Trivet) gives the targets Trivet::trivet and Trivet::portable, and the functions
# trivet_add_plugin, trivet_add_backend and trivet_add_program. The prefix may be moved.
if(TARGET Trivet::trivet)
    return()
endif()
get_filename_component(Trivet_PREFIX ${CMAKE_CURRENT_LIST_DIR}/../../.. ABSOLUTE)

add_library(Trivet::trivet SHARED IMPORTED)
set_target_properties(Trivet::trivet PROPERTIES
    IMPORTED_LOCATION ${Trivet_PREFIX}/lib/libtrivet.so.1
    INTERFACE_INCLUDE_DIRECTORIES ${Trivet_PREFIX}/include
    INTERFACE_COMPILE_FEATURES c_std_11)

add_library(Trivet::portable STATIC IMPORTED)
set_target_properties(Trivet::portable PROPERTIES
    IMPORTED_LOCATION ${Trivet_PREFIX}/lib/libtrivet_portable.a
    INTERFACE_LINK_LIBRARIES "Trivet::trivet;m")

include(${CMAKE_CURRENT_LIST_DIR}/TrivetModule.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/TrivetProgram.cmake)
