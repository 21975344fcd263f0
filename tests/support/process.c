#include "support.h"

#include <fcntl.h>
#include <limits.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static char **command_line(const char *const *arguments)
{
    size_t count = 0;
    while (arguments[count])
        count++;
    const char **words = test_keep(calloc(count + 2, sizeof *words));
    words[0] = test_program_path("trivet");
    memcpy(words + 1, arguments, count * sizeof *words);
    return (char **)words;
}

/* The child runs in another folder. */
static void make_config_absolute(void)
{
    const char *config = getenv("TRIVET_CONFIG");
    char absolute[PATH_MAX];
    if (config && realpath(config, absolute))
        setenv("TRIVET_CONFIG", absolute, 1);
}

test_outcome test_run_trivet(const char *folder, const char *const *arguments)
{
    make_config_absolute();
    const char *out = test_path(".stdout"), *err = test_path(".stderr");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, out, O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, err, O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addchdir_np(&actions, folder ? folder : test_path("."));
    char **words = command_line(arguments);
    pid_t child = 0;
    const int error = posix_spawn(&child, words[0], &actions, NULL, words, environ);
    posix_spawn_file_actions_destroy(&actions);
    cr_assert_eq(error, 0, "%s: %s", words[0], strerror(error));

    int status = 0;
    cr_assert_eq(waitpid(child, &status, 0), child);
    const test_outcome outcome = {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                                  test_read(out, NULL), test_read(err, NULL)};
    unlink(out);
    unlink(err);
    /* A sanitizer's exit code could pass for the refusal that the test expects. */
    cr_expect(!strstr(outcome.err, "Sanitizer:"), "%s", outcome.err);
    return outcome;
}
