trivet_add_test(test_cli SOURCES cli.c mpi.c)
