trivet_add_test(test_crystal PER_BACKEND SOURCES
    command_test.c
    crystal_support.c
    reference_test.c
    solver_test.c
    taylor_test.c)
