# On Debian, plain "hdf5" may be the MPI build. H5Dget_num_chunks came with 1.10.5.
pkg_search_module(hdf5 REQUIRED IMPORTED_TARGET GLOBAL hdf5-serial>=1.10.5 hdf5>=1.10.5)

add_library(trivet_hdf5 STATIC crystal_names.c database.c file.c members.c raw_table.c storage.c)
target_link_libraries(trivet_hdf5 PUBLIC trivet_io PRIVATE PkgConfig::hdf5)
