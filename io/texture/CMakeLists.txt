pkg_check_modules(yaml REQUIRED IMPORTED_TARGET GLOBAL yaml-0.1)

add_library(trivet_texture STATIC
    ang.c builder.c ctf.c damask.c list.c list_header.c row.c texture.c vpsc.c writer.c)
target_link_libraries(trivet_texture PUBLIC trivet_io PRIVATE PkgConfig::yaml)
