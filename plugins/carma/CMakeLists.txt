trivet_add_plugin(carma plugin.c)
target_include_directories(plugin_carma PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
