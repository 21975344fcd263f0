/* What lasts until a test ends, and what is reported then. */
#include "support.h"

#include <criterion/hooks.h>
#include <criterion/stats.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Each test is a process, so what is reachable from here goes when it ends, and is no leak. */
static void **kept;
static size_t kept_count;

void *test_keep(void *block)
{
    void **grown = realloc(kept, (kept_count + 1) * sizeof *kept);
    if (!block || !grown)
        abort();
    kept = grown;
    return kept[kept_count++] = block;
}

const char *test_format(const char *format, ...)
{
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    const int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return test_keep(length < 0 ? NULL : text);
}

void test_expect_failure(const char *call, tv_status found, tv_status wanted, const char *fragment)
{
    const char *message = found == TV_OK ? "" : tv_last_error();
    cr_expect(found == wanted && strstr(message, fragment),
              "%s: wanted status %d with \"%s\", but found %d with \"%s\"", call, wanted, fragment,
              found, message);
}

void test_expect_text(const char *text, const char *fragment)
{
    cr_expect(strstr(text, fragment), "no \"%s\" in:\n%s", fragment, text);
}

/* Criterion is silent about skips unless it is verbose about everything. */
ReportHook(POST_TEST)(struct criterion_test_stats *stats)
{
    if (stats->test_status == CR_STATUS_SKIPPED)
        fprintf(stderr, "SKIPPED %s/%s: %s\n", stats->test->category, stats->test->name,
                stats->message ? stats->message : "no reason given");
}

/* Criterion would count a run in which nothing ran as a success. */
ReportHook(POST_ALL)(struct criterion_global_stats *stats)
{
    if (stats->tests_passed + stats->tests_failed + stats->tests_crashed > 0)
        return;
    fprintf(stderr, "SKIPPED: no test ran\n");
    _exit(77);
}
