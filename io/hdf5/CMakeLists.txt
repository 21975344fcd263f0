# On Debian, plain "hdf5" may be the MPI build.
pkg_search_module(hdf5 REQUIRED IMPORTED_TARGET GLOBAL hdf5-serial hdf5)

add_library(trivet_hdf5 STATIC crystal_names.c database.c file.c members.c raw_table.c storage.c)
target_link_libraries(trivet_hdf5 PUBLIC trivet_io PRIVATE PkgConfig::hdf5)
