#include "io/output.h"
#include "support.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static int count_files(void)
{
    DIR *folder = opendir(test_path(""));
    cr_assert_not_null(folder);
    int count = -2;
    while (readdir(folder))
        count++;
    closedir(folder);
    return count;
}

static io_output *begin(const char *name, const char *text)
{
    io_output *output;
    assert_ok(io_output_open(test_path(name), &output));
    fputs(text, io_output_file(output));
    return output;
}

static void replace(const char *name, const char *text)
{
    io_output *output = begin(name, text);
    assert_ok(io_output_commit(&output, 1));
    io_output_close(output);
}

Test(output, nothing_changes_until_the_commit)
{
    const char *path = test_write_text("a", "old");
    io_output_close(begin("a", "abandoned"));
    cr_expect_eq(count_files(), 1);
    io_output *outputs[] = {begin("a", "new"), NULL, begin("b", "other")};
    cr_expect_str_eq(test_read(path, NULL), "old");
    assert_ok(io_output_commit(outputs, 3));
    for (int i = 0; i < 3; i++)
        io_output_close(outputs[i]);
    cr_expect_str_eq(test_read(path, NULL), "new");
    cr_expect_str_eq(test_read(test_path("b"), NULL), "other");
    cr_expect_eq(count_files(), 2);
}

Test(output, one_failed_write_leaves_every_earlier_file)
{
    const char *path = test_write_text("a", "old");
    struct rlimit before;
    cr_assert_eq(getrlimit(RLIMIT_FSIZE, &before), 0);
    signal(SIGXFSZ, SIG_IGN);
    for (int length = 200; length < 1000000; length *= 100) {
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, before.rlim_max});
        io_output *outputs[] = {begin("a", "new"), begin("b", test_format("%*s", length, ""))};
        const tv_status status = io_output_commit(outputs, 2);
        setrlimit(RLIMIT_FSIZE, &before);
        expect_failure(status, TV_ERR_IO, test_path("b"));
        io_output_close(outputs[0]);
        io_output_close(outputs[1]);
        cr_expect_str_eq(test_read(path, NULL), "old");
        cr_expect_eq(count_files(), 1);
    }
}

Test(output, a_path_that_cannot_be_written_fails_at_once)
{
    test_write_text("folder/file", "");
    cr_assert_eq(symlink("loop", test_path("loop")), 0);
    const char *const cases[][2] = {
        {"absent/a", "No such file"},     {"folder", "Is a directory"},
        {"folder/", "lacks a file name"}, {"folder/file/a", "Not a directory"},
        {"loop", "symbolic links"},       {test_format("%0300d", 0), "too long"},
    };
    io_output *output;
    for (size_t i = 0; i < TV_COUNT(cases); i++)
        expect_failure(io_output_open(test_path(cases[i][0]), &output), TV_ERR_IO, cases[i][1]);
    cr_expect_eq(count_files(), 2);
}

Test(output, links_stay_links_and_permissions_carry_over)
{
    struct stat file;
    umask(027);
    cr_assert_eq(symlink("target", test_path("link")), 0);
    replace("link", "first");
    cr_expect(stat(test_path("target"), &file) == 0 && (file.st_mode & 0777) == 0640);
    cr_assert_eq(chmod(test_path("target"), 0664), 0);
    replace("link", "second");
    cr_expect(stat(test_path("target"), &file) == 0 && (file.st_mode & 0777) == 0664);
    cr_expect(lstat(test_path("link"), &file) == 0 && S_ISLNK(file.st_mode));
    cr_expect_str_eq(test_read(test_path("target"), NULL), "second");

    io_output *outputs[] = {begin("link", "a"), begin("./target", "b")};
    cr_expect(io_output_replaces(outputs[1], test_path("link")));
    cr_expect_not(io_output_replaces(outputs[1], test_path("other")));
    expect_failure(io_output_commit(outputs, 2), TV_ERR_ARGUMENT, "are the same file");
    io_output_close(outputs[0]);
    io_output_close(outputs[1]);
}

Test(output, a_pipe_is_written_and_not_replaced)
{
    cr_assert_eq(mkfifo(test_path("pipe"), 0600), 0);
    const int reader = open(test_path("pipe"), O_RDONLY | O_NONBLOCK);
    replace("pipe", "through");
    char text[16] = "";
    cr_expect_eq(read(reader, text, sizeof text - 1), 7);
    cr_expect_str_eq(text, "through");
    close(reader);
}
