/* The disk cache of compiled kernels. Each run opens a new device, which has only the disk. */
#include "rig.h"

#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <trivet/expect.h>
#include <trivet/host.h>
#include <unistd.h>

static const char source[] = "#include \"base.h\"\n"
                             "#ifndef EXTRA\n#define EXTRA 0\n#endif\n"
                             "typedef struct { int32_t *y; } answer_args;\n"
                             "TV_KERNEL(answer, a) { TV_FOR_EACH(i) a.y[i] = BASE + EXTRA; }\n";
static const tv_source_file files[] = {{"answer.c", source}, {"base.h", "#define BASE 40"}};

typedef struct outcome {
    int32_t answer;
    int compilations, cache_hits, cache_failures;
} outcome;

static outcome run_on(rig *opened, const tv_program *program)
{
    int32_t *y = rig_alloc(opened, sizeof *y);
    assert_ok(tv_launch(opened->stream, program, "answer", tv_items(1), &y, sizeof y));
    outcome result = {0, opened->compilations, opened->cache_hits, opened->cache_failures};
    rig_download(opened, &result.answer, y, sizeof *y);
    tv_free(opened->stream, y);
    rig_close(opened);
    return result;
}

static void expect_run(const char *folder, tv_program program, int32_t answer, bool is_cached,
                       const char *when)
{
    const outcome result = run_on(RIG_OPEN("kernel_cache", folder), &program);
    cr_expect_eq(result.answer, answer, "%s: the answer is %d", when, result.answer);
    cr_expect(result.cache_hits == is_cached && result.compilations == !is_cached,
              "%s: %d hits, %d compilations", when, result.cache_hits, result.compilations);
}

static tv_program sample(void)
{
    return rig_program(files, TV_COUNT(files));
}

static size_t find_entries(const char *pattern, glob_t *found)
{
    return glob(test_path(pattern), 0, NULL, found) == 0 ? found->gl_pathc : 0;
}

Test(cache, a_second_device_finds_one_private_entry)
{
    const char *folder = test_path("deep/cache");
    expect_run(folder, sample(), 40, false, "cold");
    expect_run(folder, sample(), 40, true, "warm");

    glob_t found;
    struct stat facts;
    cr_assert_eq(find_entries("deep/cache/*/*", &found), 1);
    cr_expect(stat(found.gl_pathv[0], &facts) == 0 && (facts.st_mode & 077) == 0);
    cr_expect(stat(folder, &facts) == 0 && (facts.st_mode & 077) == 0);
    globfree(&found);
}

Test(cache, compiling_without_a_device_fills_it)
{
    const tv_program program = sample();
    rig *opened = RIG_OPEN("kernel_cache", test_path("cache"));
    const tv_device_info *info = tv_device_get_info(opened->device);
    assert_ok(tv_program_compile(opened->context, info->backend, &program, info->architecture));
    cr_expect_eq(run_on(opened, &program).cache_hits, 1);
}

Test(cache, compiling_warns_once_if_nothing_can_be_kept)
{
    test_write_text("file", "");
    const tv_program program = sample();
    rig *opened = RIG_OPEN("kernel_cache", test_path("file/cache"));
    const tv_device_info *info = tv_device_get_info(opened->device);
    for (int i = 0; i < 2; i++)
        assert_ok(tv_program_compile(opened->context, info->backend, &program, info->architecture));
    cr_assert_eq(tv_warning_count(opened->context), 1);
    cr_expect(strstr(tv_warning(opened->context, 0), test_path("file/cache")));
    rig_close(opened);
}

Test(cache, only_a_thread_that_needs_a_program_gives_it_to_the_driver)
{
    const tv_program program = sample();
    expect_run(test_path("cache"), program, 40, false, "at first");
    rig *opened = RIG_OPEN("kernel_cache", test_path("cache"));
    tv_device_expect(opened->device, (const tv_program *const[]){&program, NULL});
    tv_stream_destroy(opened->stream);
    tv_device_close(opened->device); /* which waits for the other thread */
    cr_expect_eq(opened->cache_hits + opened->compilations, 0);
    tv_context_destroy(opened->context);
    free(opened);
}

Test(cache, expected_programs_are_compiled_once_with_no_launch)
{
    const tv_program program = sample();
    const tv_program broken = rig_program(&(tv_source_file){"broken.c", "no program"}, 1);
    rig *opened = RIG_OPEN("kernel_cache", test_path("cache"));
    tv_device_expect(opened->device,
                     (const tv_program *const[]){&program, &broken, &program, NULL});
    expect_failure(tv_program_load(opened->device, &broken), TV_ERR_COMPILE, "broken.c");
    cr_expect_eq(run_on(opened, &program).compilations, 1);

    opened = RIG_OPEN("kernel_cache", test_path("cache"));
    tv_device_expect_builtin(opened->device, (const char *const[]){"absent", "gpu_draw", NULL});
    rig_close(opened);
    glob_t found;
    cr_expect_eq(find_entries("cache/gpu_draw/*", &found), 1);
    globfree(&found);
}

Test(cache, whatever_changes_the_code_changes_the_key)
{
    const char *folder = test_path("cache");
    expect_run(folder, sample(), 40, false, "cold");

    const tv_source_file edited[] = {files[0], {"base.h", "#define BASE 50"}};
    expect_run(folder, rig_program(edited, TV_COUNT(edited)), 50, false, "header");
    tv_program program = sample();
    program.definitions = (const char *const[]){"EXTRA=2", NULL};
    expect_run(folder, program, 42, false, "definition");
    program = sample();
    program.exact = true;
    expect_run(folder, program, 40, false, "exact");
    program = sample();
    program.group_size = 128;
    expect_run(folder, program, 40, false, "group size");
    expect_run(folder, sample(), 40, true, "the first again");
}

static void flip_a_bit(int file, off_t size)
{
    char byte = 0;
    cr_assert_eq(pread(file, &byte, 1, size / 2), 1);
    byte ^= 1;
    cr_assert_eq(pwrite(file, &byte, 1, size / 2), 1);
}

static void cut_short(int file, off_t size)
{
    cr_assert_eq(ftruncate(file, size - 1), 0);
}

static void empty(int file, off_t size)
{
    (void)size;
    cr_assert_eq(ftruncate(file, 0), 0);
}

static void let_others_write(int file, off_t size)
{
    (void)size;
    cr_assert_eq(fchmod(file, 0666), 0);
}

Test(cache, damage_costs_one_compilation)
{
    static const struct {
        const char *name;
        void (*apply)(int file, off_t size);
    } damages[] = {{"a flipped bit", flip_a_bit},
                   {"cut short", cut_short},
                   {"emptied", empty},
                   {"writable by others", let_others_write}};
    const char *folder = test_path("cache");
    expect_run(folder, sample(), 40, false, "cold");
    glob_t found;
    cr_assert_eq(find_entries("cache/*/*", &found), 1);

    for (size_t i = 0; i < TV_COUNT(damages); i++) {
        const int file = open(found.gl_pathv[0], O_RDWR);
        cr_assert_geq(file, 0);
        damages[i].apply(file, lseek(file, 0, SEEK_END));
        close(file);
        expect_run(folder, sample(), 40, false, damages[i].name);
        expect_run(folder, sample(), 40, true, "repaired");
    }
    globfree(&found);
}

Test(cache, a_folder_that_cannot_be_written_is_logged_and_no_error)
{
    test_write_text("file", "");
    const tv_program program = sample();
    const outcome result = run_on(RIG_OPEN("kernel_cache", test_path("file/cache")), &program);
    cr_expect_eq(result.answer, 40);
    cr_expect_eq(result.cache_failures, 1);
}

Test(cache, the_default_is_in_the_users_cache_and_off_writes_nothing)
{
    setenv("XDG_CACHE_HOME", test_path("home"), 1);
    expect_run("off", sample(), 40, false, "off");
    expect_run("OFF", sample(), 40, false, "off again");
    cr_expect_neq(access(test_path("home/trivet"), F_OK), 0);

    const tv_program program = sample();
    run_on(RIG_OPEN(NULL), &program);
    glob_t found;
    cr_expect_eq(find_entries("home/trivet/kernels/*/*", &found), 1);
    globfree(&found);
}
