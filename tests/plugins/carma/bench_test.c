#include "support.h"

#include <stdlib.h>
#include <string.h>

Test(bench, is_a_top_level_command_that_rates_every_operation_beside_the_copy)
{
    const char *const arguments[] = {"bench", "--side", "515", "--repeats", "1", NULL};
    const test_outcome run = test_run_trivet(NULL, arguments);
    cr_assert_eq(run.exit_code, 0, "%s", run.err);
    test_expect_text(run.out, "515 x 515 float32");
    test_expect_text(run.out, "100% of copy");
    static const char *const names[] = {"clip",   "transpose", "fftshift", "sum",
                                        "normal", "gemm",      "fft_real", "small_call"};
    for (size_t i = 0; i < TV_COUNT(names); i++) {
        const char *line = strstr(run.out, test_format("\n%s:", names[i]));
        cr_assert_not_null(line, "no %s in %s", names[i], run.out);
        cr_expect_gt(strtod(strchr(line, ':') + 1, NULL), 0, "%s", names[i]);
    }
    test_expect_text(test_run_trivet(NULL, (const char *const[]){"--help", NULL}).out, "  bench ");
    test_expect_text(test_run_trivet(NULL, (const char *const[]){"bnech", NULL}).err, "'bench'");
}

Test(bench, times_only_what_is_named_and_lists_the_names_after_a_wrong_one)
{
    const char *arguments[] = {"carma", "bench", "--side", "512", "--only", "clip", NULL};
    test_outcome run = test_run_trivet(NULL, arguments);
    test_expect_text(run.out, "\nclip:");
    cr_expect_null(strstr(run.out, "\nsum:"));
    arguments[5] = "clap";
    run = test_run_trivet(NULL, arguments);
    cr_expect_eq(run.exit_code, 2);
    test_expect_text(run.err, "'clap' is not one of copy, fill");
}
