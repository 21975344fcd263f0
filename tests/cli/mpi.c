/* trivet-mpi, driving the stand-in plugin of tests/core. */
#include "support.h"

#include <stdlib.h>
#include <string.h>

#define RUN(ranks, ...) test_run_ranks(NULL, ranks, (const char *const[]){__VA_ARGS__, NULL})

static void set_up(void)
{
    setenv("TRIVET_CONFIG", "", 1);
    setenv("TRIVET_MODULE_PATH", test_program_path("../lib/trivet-tests/good"), 1);
}

TestSuite(mpi, .init = set_up);

static void expect_one_error(test_outcome outcome, int exit_code, const char *fragment)
{
    cr_expect_eq(outcome.exit_code, exit_code, "exit code %d: %s", outcome.exit_code, outcome.err);
    test_expect_text(outcome.err, fragment);
    const char *first = strstr(outcome.err, "trivet: ");
    cr_expect(first && !strstr(first + 1, "trivet: "), "%s", outcome.err);
}

Test(mpi, the_ranks_sum_and_one_of_them_speaks)
{
    const test_outcome outcome = RUN(3, "sample", "together");
    cr_expect_eq(outcome.exit_code, 0, "%s", outcome.err);
    cr_expect_str_eq(outcome.out, "total:                  6\n");
}

Test(mpi, one_ranks_failure_ends_the_others_whether_they_wait_or_work)
{
    expect_one_error(RUN(3, "sample", "together", "--failing", "2"), 4, "error: rank 2: as asked");
    expect_one_error(RUN(3, "sample", "together", "--failing", "1", "--endless"), 4,
                     "error: rank 1: as asked");
}

Test(mpi, a_failure_of_all_is_told_once)
{
    expect_one_error(RUN(2, "sample", "together", "--failling", "1"), 2, "--failing");
    expect_one_error(RUN(2, "sample", "foreign"), 6, "does not share its work");
}
