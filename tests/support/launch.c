/* test_launch CONFIG required|optional PROGRAM [ARGUMENT...]
 *
 * Runs a test program under one of the generated ini files. If an optional one names a device that
 * this machine lacks, it gives the reason and CTest's code for a skip instead, unless the
 * comma-separated TRIVET_REQUIRE_BACKENDS names that config. */
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <trivet/trivet.h>
#include <unistd.h>

enum {
    EXIT_SKIPPED = 77
};

static bool is_demanded(const char *config)
{
    for (const char *rest = getenv("TRIVET_REQUIRE_BACKENDS"); rest && *rest;) {
        const size_t length = strcspn(rest, ", ");
        if (length == strlen(config) && strncmp(rest, config, length) == 0)
            return true;
        rest += length + (rest[length] != '\0');
    }
    return false;
}

static tv_status probe(void)
{
    tv_context *context = NULL;
    TV_TRY(tv_context_create(NULL, &context));
    tv_device *device = NULL;
    const tv_status status = tv_device_open(context, NULL, TV_DEVICE_CONFIGURED, &device);
    tv_device_close(device);
    tv_context_destroy(context);
    return status;
}

int main(int argc, char **argv)
{
    char self[PATH_MAX], ini[PATH_MAX];
    if (argc < 4 || !realpath("/proc/self/exe", self)) {
        fprintf(stderr, "usage: test_launch CONFIG required|optional PROGRAM [ARGUMENT...]\n");
        return EXIT_FAILURE;
    }
    const char *config = argv[1];
    snprintf(ini, sizeof ini, "%s/../share/trivet/tests/%s.ini", dirname(self), config);
    setenv("TRIVET_CONFIG", ini, 1);
    unsetenv("TRIVET_BACKEND");

    const tv_status status = strcmp(argv[2], "optional") == 0 ? probe() : TV_OK;
    if (status != TV_OK) {
        const bool skipped = status == TV_ERR_UNAVAILABLE && !is_demanded(config);
        fprintf(stderr, "%s %s: %s\n", skipped ? "SKIPPED" : "FAILED", config, tv_last_error());
        return skipped ? EXIT_SKIPPED : EXIT_FAILURE;
    }
    execv(argv[3], argv + 3);
    perror(argv[3]);
    return EXIT_FAILURE;
}
