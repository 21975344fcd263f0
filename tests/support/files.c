#include "support.h"

#include <errno.h>
#include <ftw.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char scratch[PATH_MAX];
static pid_t scratch_owner;

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    remove(path);
    return 0;
}

static void remove_scratch(void)
{
    if (getpid() == scratch_owner)
        nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

const char *test_path(const char *name)
{
    if (!scratch[0]) {
        const char *parent = getenv("TMPDIR");
        char pattern[PATH_MAX];
        snprintf(pattern, sizeof pattern, "%s/trivet-test-XXXXXX", parent ? parent : "/tmp");
        cr_assert(mkdtemp(pattern) && realpath(pattern, scratch), "%s: %s", pattern,
                  strerror(errno));
        scratch_owner = getpid();
        atexit(remove_scratch);
    }
    return test_format("%s/%s", scratch, name);
}

static void make_parents(const char *path)
{
    for (const char *slash = path + strlen(scratch); (slash = strchr(slash + 1, '/'));)
        mkdir(test_format("%.*s", (int)(slash - path), path), 0700);
}

const char *test_write(const char *name, const void *bytes, size_t size)
{
    const char *path = test_path(name);
    make_parents(path);
    FILE *file = fopen(path, "wb");
    cr_assert(file && (size == 0 || fwrite(bytes, size, 1, file) == 1) && fclose(file) == 0,
              "%s: %s", path, strerror(errno));
    return path;
}

const char *test_write_text(const char *name, const char *text)
{
    return test_write(name, text, strlen(text));
}

const char *test_read(const char *path, size_t *size)
{
    struct stat status = {0};
    cr_assert(stat(path, &status) == 0, "%s: %s", path, strerror(errno));
    const size_t length = (size_t)status.st_size;
    char *bytes = test_keep(calloc(length + 1, 1));
    FILE *file = fopen(path, "rb");
    cr_assert(file && fread(bytes, 1, length, file) == length && fclose(file) == 0, "%s: %s", path,
              strerror(errno));
    if (size)
        *size = length;
    return bytes;
}

const char *test_program_path(const char *name)
{
    return test_format("%s/%s", dirname(test_keep(realpath("/proc/self/exe", NULL))), name);
}

const char *test_checkout_path(const char *name)
{
    const char *path = test_program_path(test_format(CHECKOUT_FROM_BIN "/%s", name));
    if (access(path, R_OK) != 0)
        cr_skip_test("%s is absent", path);
    return path;
}

const char *test_data_path(const char *name)
{
    const char *root = getenv("TRIVET_TEST_DATA");
    if (!root || !*root)
        root = test_program_path(CHECKOUT_FROM_BIN "/../shared/data");
    char folder[PATH_MAX];
    if (!realpath(root, folder))
        cr_skip_test("the reference data is not at %s; set TRIVET_TEST_DATA", root);
    return test_format("%s/%s", folder, name);
}
