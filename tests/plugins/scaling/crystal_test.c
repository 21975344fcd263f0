/* However a crystal simulation is shared out or interrupted, it gives the single run's results. */
#include "crystal_support.h"
#include "interruptions.h"

#include <signal.h>
#include <unistd.h>

enum {
    OUTPUTS = 5
};

static const char *job(int crystals, int substeps, const char *folder)
{
    return test_format("spectral simulate --random %d --substeps %d --load=rolling:60:3 "
                       "--load=shear:40:2 -o %s",
                       crystals, substeps, folder);
}

static void expect_same(const char *name, int columns, int rows)
{
    const char *found = test_path(test_format("out/%s", name));
    const double difference = relative_difference(
        read_numbers(found, columns, rows),
        read_numbers(test_path(test_format("single/%s", name)), columns, rows), columns * rows);
    cr_expect_lt(difference, 1e-5, "%s differs by %g", name, difference);
    unlink(found);
}

static void expect_single_results(int crystals)
{
    expect_same("stress.csv", 8, OUTPUTS);
    expect_same("final_texture.txt", 5, crystals);
}

Test(devices, two_simulate_the_single_runs_crystals)
{
    run_to_the_end(0, job(700, 1, "single"));
    run_to_the_end(0, test_format("%s %s", job(700, 1, "out"), two_devices()));
    expect_single_results(700);
}

Test(ranks, one_two_or_three_simulate_the_single_runs_crystals)
{
    run_to_the_end(0, job(1001, 2, "single"));
    for (int ranks = 1; ranks <= 3; ranks++) {
        run_to_the_end(ranks, job(1001, 2, "out"));
        expect_single_results(1001);
    }
    static const char from_file[] = "spectral simulate --texture in.txt --load=shear:100:5 -o";
    test_write_text("in.txt", test_read(test_path("single/final_texture.txt"), NULL));
    run_to_the_end(0, test_format("%s single", from_file));
    run_to_the_end(3, test_format("%s out", from_file));
    expect_single_results(1001);
}

Test(checkpoints, a_simulation_killed_at_any_moment_resumes_to_the_right_results)
{
    uint64_t seed = 2;
    run_to_the_end(0, job(2000, 400, "single"));
    finish_despite_kills(job(2000, 400, "out"), &seed);
    expect_single_results(2000);

    test_expect_text(leave_a_checkpoint(0, job(2000, 400, "out"), SIGTERM).err, "will resume");
    const test_outcome other =
        run_line(0, test_format("%s --checkpoint saved --hardening 1", job(2000, 400, "out")));
    cr_expect_neq(other.exit_code, 0);
    test_expect_text(other.err, "--hardening is 180, not 1");
}

Test(checkpoints, ranks_resume_a_simulation)
{
    run_to_the_end(0, job(2000, 400, "single"));
    leave_a_checkpoint(2, job(2000, 400, "out"), SIGTERM);
    test_expect_text(run_to_the_end(2, test_format("%s --checkpoint saved", job(2000, 400, "out"))),
                     "resumed");
    expect_single_results(2000);
}
