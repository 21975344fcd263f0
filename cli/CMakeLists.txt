add_executable(trivet_cli compile.c console.c flags.c help.c info.c main.c top_level.c)
target_link_libraries(trivet_cli PRIVATE Trivet::trivet trivet_names Threads::Threads m)
set_target_properties(trivet_cli PROPERTIES OUTPUT_NAME trivet)
