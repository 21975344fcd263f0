#ifndef CORE_ERROR_H
#define CORE_ERROR_H

#include <trivet/base.h>

/** Takes this thread's message away, so that clean-up which fails cannot replace it. */
char *error_take(void);
/** Makes `message`, which came from error_take, this thread's again. */
void error_restore(char *message);

/* These are inline so that static analysis sees that they fail. */

static inline tv_status fail_memory(void)
{
    tv_fail(TV_ERR_MEMORY, "out of host memory");
    return TV_ERR_MEMORY;
}

static inline tv_status fail_null(const char *function, const char *argument)
{
    tv_fail(TV_ERR_ARGUMENT, "%s: %s is null", function, argument);
    return TV_ERR_ARGUMENT;
}

/** Returns a failure that names `pointer` if it is null. */
#define REQUIRE(pointer) TV_TRY((pointer) ? TV_OK : fail_null(__func__, #pointer))

#endif
