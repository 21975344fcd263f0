trivet_add_test(test_released SOURCES
    ../plugins/crystal/crystal_support.c
    ../plugins/recon/command_support.c
    stored_files_test.c)
target_include_directories(test_released PRIVATE ../plugins/crystal ../plugins/recon)
