/* Each fallible call of a job fails in turn, and then the disk fills at each size in turn. The job
 * must give its usual result, or else say why not and leave the earlier one. Under AddressSanitizer
 * a leak fails it too. */
#include "support.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#define EARLIER "an earlier result"

/* A run takes ten times as long under the sanitizer. TRIVET_TEST_ALL_FAILURES has all tried. */
#ifdef __SANITIZE_ADDRESS__
#define STRIDE (getenv("TRIVET_TEST_ALL_FAILURES") ? 1 : 7)
#else
#define STRIDE 1
#endif

typedef struct job {
    const char *const *words;
    const char *output, *wanted;
    size_t wanted_size;
} job;

static bool has_temporary_files(void)
{
    glob_t found = {0};
    glob(test_path(".*.part"), 0, NULL, &found);
    glob(test_path("*/.*.part"), GLOB_APPEND, NULL, &found);
    const bool any = found.gl_pathc > 0;
    globfree(&found);
    return any;
}

static void expect_whole_or_untouched(const job *work, test_outcome outcome, const char *when)
{
    size_t size = 0;
    const char *found = test_read(test_path(work->output), &size);
    const bool is_new = size == work->wanted_size && memcmp(found, work->wanted, size) == 0;
    if (outcome.exit_code == 0)
        cr_expect(is_new, "%s: success with a wrong %s\n%s", when, work->output, outcome.err);
    else
        cr_expect(outcome.exit_code < 10 && strstr(outcome.err, "trivet: error: ") &&
                      (is_new || strcmp(found, EARLIER) == 0),
                  "%s: exit code %d\n%s", when, outcome.exit_code, outcome.err);
    cr_assert_not(has_temporary_files(), "%s\n%s", when, outcome.err);
}

static void fail_each_call(const job *work)
{
    setenv("LD_PRELOAD", test_program_path("../lib/libfailing_calls.so"), 1);
    setenv("ASAN_OPTIONS", "verify_asan_link_order=0", 1);
    int call = 1, refusals = 0;
    for (;; call += STRIDE) {
        setenv("FAILING_CALL", test_format("%d", call), 1);
        test_write_text(work->output, EARLIER);
        const test_outcome outcome = test_run_trivet(NULL, work->words);
        expect_whole_or_untouched(work, outcome, test_format("call %d", call));
        if (!strstr(outcome.err, "failing call"))
            break;
        refusals += outcome.exit_code != 0;
    }
    unsetenv("LD_PRELOAD");
    cr_log_info("%s %s: %d calls", work->words[0], work->words[1], call - 1);
    cr_expect_gt(refusals, 10);
}

static void fill_the_disk(const job *work)
{
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    for (rlim_t bytes = 400, done = false; !done; bytes += bytes / 3) {
        test_write_text(work->output, EARLIER);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, usual.rlim_max});
        const test_outcome outcome = test_run_trivet(NULL, work->words);
        setrlimit(RLIMIT_FSIZE, &usual);
        expect_whole_or_untouched(work, outcome, test_format("a disk of %d bytes", (int)bytes));
        cr_assert_lt(bytes, 1 << 24, "%s", outcome.err);
        done = outcome.exit_code == 0;
    }
}

static const char *const *succeed(const char *line)
{
    const char *const *words = test_words(test_format("%s --threads 1 --quiet", line));
    const test_outcome outcome = test_run_trivet(NULL, words);
    cr_assert_eq(outcome.exit_code, 0, "%s: %s", line, outcome.err);
    return words;
}

static void torment(const char *line, const char *output)
{
    job work = {.words = succeed(line), .output = output};
    work.wanted = test_read(test_path(output), &work.wanted_size);
    fail_each_call(&work);
    fill_the_disk(&work);
}

Test(failures, in_simulating_and_reconstructing_particles)
{
    torment("recon project --box 16 -n 6 -o set.star", "set.mrcs");
    torment("recon map set.star -o map.mrc --sym C2 --weight-iterations 1", "map.mrc");
}

Test(failures, in_making_and_merging_parts)
{
    succeed("recon project --box 16 -n 6 -o set.star");
    torment("recon map set.star --method blob --part 1/1 --checkpoint saved -o a.sums", "a.sums");
    torment("recon merge a.sums -o map.mrc --no-report", "map.mrc");
}

Test(failures, in_making_and_evaluating_a_database)
{
    torment("spectral generate -n 4 -o raw.h5", "raw.h5");
    test_write_text("points.csv", "0.1,0.2,0.3,0.4\n1,2,3,4\n");
    torment("spectral compress raw.h5 --terms 40 -o db.h5", "db.h5");
    torment("spectral eval db.h5 points.csv --method separable -o values.csv", "values.csv");
}

Test(failures, in_deforming_crystals)
{
    test_write_text("texture.txt", "# degrees\n10 20 30 1\n40 50 60 2\n");
    torment(
        "spectral simulate --texture texture.txt --load=shear:20:1 --family 111 --bins 4 -o out",
        "out/stress.csv");
}

Test(failures, in_closing_a_loop)
{
    succeed("carma screen --size 8 --pixel 0.05 --r0 1 -o phase.fits");
    torment("carma loop --diameter 0.4 --phase phase.fits --subapertures 2 --r0 1 --frames 2 "
            "--wavelength 1e-6 -o psf.fits --csv frames.csv --report loop.html",
            "psf.fits");
}
