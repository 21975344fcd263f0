/* Files that release 0.1 wrote, in 0.1/. Every later release must open them, so they are never made
 * again: a new version of a format gets a folder of its own. */
#include "command_support.h"
#include "crystal_support.h"

#include <fcntl.h>
#include <sys/stat.h>

/* A checkpoint knows its stacks by their times. */
#define STACK_TIME 1700000000

static void copy_samples(const char *names)
{
    for (const char *const *name = test_words(names); *name; name++) {
        size_t size = 0;
        const char *bytes =
            test_read(test_checkout_path(test_format("tests/released/0.1/%s", *name)), &size);
        const struct timespec times[] = {{STACK_TIME, 0}, {STACK_TIME, 0}};
        cr_assert_eq(utimensat(AT_FDCWD, test_write(*name, bytes, size), times, 0), 0);
    }
}

static const char *run(const char *line)
{
    return succeed(test_run_trivet(NULL, test_words(line)));
}

static void expect_stored_map(const char *line)
{
    expect_close(recon_map(line), read_volume(test_path("map.mrc")), ROUNDING_ERROR, line);
}

Test(released, particles_parts_checkpoints_and_settings_give_the_stored_map)
{
    copy_samples("set.star six.mrcs four.mrcs map.mrc first.part second.part recon.checkpoint "
                 "trivet.ini");
    expect_stored_map("map set.star -o out.mrc --config trivet.ini");
    expect_stored_map("merge first.part second.part -o out.mrc");
    expect_stored_map("map set.star -o out.mrc --config trivet.ini --checkpoint recon.checkpoint");
    copy_samples("recon.checkpoint");
    expect_mention(
        recon_ok("map set.star -o out.mrc --pad 1 --sym C2 --checkpoint recon.checkpoint"),
        "resumed");
    run("recon map set.star --pad 1 --sym C2 --part 2/2 -o new.part");
    expect_stored_map("merge first.part new.part -o out.mrc");
}

static void expect_same_table(const char *found, const char *stored, int columns, int rows)
{
    const double difference =
        relative_difference(read_numbers(test_path(found), columns, rows),
                            read_numbers(test_path(stored), columns, rows), columns * rows);
    cr_expect_lt(difference, 1e-5, "%s differs from %s by %g", found, stored, difference);
}

Test(released, tables_and_databases_give_the_stored_values)
{
    copy_samples("raw.h5 unified.h5 per-dataset.h5 points.csv values.csv");
    run("spectral compress raw.h5 -o new.h5");
    for (const char *const *name = test_words("unified per-dataset new"); *name; name++) {
        run(test_format("spectral eval %s.h5 points.csv --dataset sigma_prime_00 --dataset W_p_01 "
                        "-o out.csv",
                        *name));
        expect_same_table("out.csv", "values.csv", 2, 2);
    }
}

Test(released, a_texture_and_its_checkpoint_give_the_stored_stresses)
{
    static const char job[] = "spectral simulate --texture final_texture.txt --load=shear:100:2 "
                              "--substeps 5000 --family 111 --bins 4 -o out";
    copy_samples("final_texture.txt crystal.checkpoint stress.csv");
    run(job);
    expect_same_table("out/stress.csv", "stress.csv", 8, 2);
    test_expect_text(run(test_format("%s --checkpoint crystal.checkpoint", job)), "resumed");
    expect_same_table("out/stress.csv", "stress.csv", 8, 2);
}
