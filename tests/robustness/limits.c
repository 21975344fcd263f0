/* Inputs past the documented limits are refused, under a cap on memory and on processor time. */
#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

static void set_caps(void)
{
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
    setrlimit(RLIMIT_AS, &(struct rlimit){1 << 30, 1 << 30});
#endif
    setrlimit(RLIMIT_CPU, &(struct rlimit){20, 20});
}

TestSuite(limits, .init = set_caps);

static void expect_refusal(const char *line, const char *fragment)
{
    const test_outcome outcome = test_run_trivet(NULL, test_words(line));
    cr_expect(outcome.exit_code >= 2 && outcome.exit_code <= 6, "%s: exit code %d\n%s", line,
              outcome.exit_code, outcome.err);
    test_expect_text(outcome.err, fragment);
}

static void write_repeated(const char *name, const char *head, const char *unit, size_t count)
{
    const size_t start = strlen(head), length = strlen(unit);
    char *text = test_keep(calloc(start + count * length + 1, 1)), *end = stpcpy(text, head);
    for (size_t i = 0; i < count; i++)
        end = stpcpy(end, unit);
    test_write_text(name, text);
}

Test(limits, lines_columns_and_nesting)
{
    static const struct {
        const char *file, *head, *unit;
        size_t count;
        const char *command, *fragment;
    } cases[] = {
        {"a.star", "data_\nloop_\n_rlnImageName\n", "x", 3 << 20, "recon check a.star", "line 4"},
        {"a.txt", "1 2 ", "3", 3 << 20, "spectral poles a.txt -o out", "line 1"},
        {"a.yaml", "phase: ", "[", 200000, "spectral poles a.yaml -o out", "100"},
        {"a.csv", "", "1,", 2000, "spectral eval db.h5 a.csv -o b.csv", "1024"},
        {"a.csv", "", "1", 3 << 20, "spectral eval db.h5 a.csv -o b.csv", "line 1"},
        {"a.ini", "", "; a remark\n", 200000, "info --config a.ini", "a.ini"},
        {"a.ini", "", "[trivet]\n", 5000, "info --config a.ini", "4096"},
    };
    FILE *wide = fopen(test_write_text("wide.star", "data_\nloop_\n"), "a");
    for (int column = 0; column < 5000; column++)
        fprintf(wide, "_rlnUnknown%d\n", column);
    fclose(wide);
    expect_refusal("recon check wide.star", "4096");

    test_run_trivet(NULL, test_words("spectral generate -n 4 --terms 9 -o db.h5"));
    for (size_t i = 0; i < TV_COUNT(cases); i++) {
        write_repeated(cases[i].file, cases[i].head, cases[i].unit, cases[i].count);
        expect_refusal(cases[i].command, cases[i].fragment);
    }
}

Test(limits, headers_that_promise_more_than_the_file_holds)
{
    int32_t mrc[256] = {60000, 60000, 60000, 2, [16] = 1, 2, 3};
    memcpy(&mrc[52], "MAP DD\0", 8);
    test_write("huge.mrc", mrc, sizeof mrc);
    expect_refusal("recon fsc huge.mrc huge.mrc", "huge.mrc");

    static const char npy[] = "\x93NUMPY\x01\x00\x46\x00{'descr': '<f8', 'fortran_order': False, "
                              "'shape': (1000000, 1000000)}\n";
    test_write("huge.npy", npy, sizeof npy - 1);
    expect_refusal("spectral compress huge.npy -o db.h5", "huge.npy");

    test_write_text("huge.fits",
                    test_format("%-80s%-80s%-80s%-80s%-80s%-2480s",
                                "SIMPLE  =                    T", "BITPIX  =                  -32",
                                "NAXIS   =                    2", "NAXIS1  =                16000",
                                "NAXIS2  =                16000", "END"));
    expect_refusal("carma psf --pupil huge.fits --pixel 1 --wavelength 1e-6", "ends too soon");
}

Test(limits, sizes_that_flags_ask_for)
{
    expect_refusal("recon project --box 5000 -o a.star", "4096");
    expect_refusal("carma screen --size 20000 --pixel 1 --r0 1 -o a.fits", "16384");
    expect_refusal("carma screen --size 4096 --length 9 --pixel 1 --r0 1 -o a.fits", "2048");
    expect_refusal("spectral generate -n 1024 -o a.h5", "512");
    expect_refusal("spectral simulate --random 9 --load=shear:1:2000000 -o out", "1000000");
}
