trivet_add_plugin(spectral plugin.c)
target_include_directories(plugin_spectral PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})

include(crystal/sources.cmake OPTIONAL)
