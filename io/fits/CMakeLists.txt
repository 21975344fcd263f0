pkg_check_modules(cfitsio REQUIRED IMPORTED_TARGET GLOBAL cfitsio)

add_library(trivet_fits STATIC lock.c reader.c writer.c)
target_link_libraries(trivet_fits PUBLIC trivet_io PRIVATE PkgConfig::cfitsio)
