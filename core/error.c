/* Each thread's last message. It is on the heap, as a compiler's log can be of any length. */
#include "error.h"

#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static pthread_key_t message_key;
static bool have_key;
static _Thread_local bool message_lost;

__attribute__((constructor)) static void create_key(void)
{
    have_key = pthread_key_create(&message_key, free) == 0;
}

static char *current_message(void)
{
    return have_key ? pthread_getspecific(message_key) : NULL;
}

char *error_take(void)
{
    char *message = current_message();
    if (message)
        pthread_setspecific(message_key, NULL);
    return message;
}

void error_restore(char *message)
{
    free(error_take());
    if (!have_key || pthread_setspecific(message_key, message) != 0)
        free(message);
}

const char *tv_last_error(void)
{
    const char *message = current_message();
    if (message)
        return message;
    return message_lost ? "out of host memory" : "";
}

tv_status tv_fail(tv_status status, const char *format, ...)
{
    char *message = NULL;
    va_list arguments;
    va_start(arguments, format);
    message_lost = vasprintf(&message, format, arguments) < 0;
    va_end(arguments);
    error_restore(message_lost ? NULL : message);
    return status;
}

tv_status tv_fail_within(tv_status status, const char *format, ...)
{
    if (status == TV_OK)
        return TV_OK;
    char *prefix = NULL;
    va_list arguments;
    va_start(arguments, format);
    const int length = vasprintf(&prefix, format, arguments);
    va_end(arguments);
    if (length >= 0) {
        tv_fail(status, "%s: %s", prefix, tv_last_error());
        free(prefix);
    }
    return status;
}
