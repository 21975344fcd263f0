/* A context over the stand-in modules that records all that its callbacks hear. */
#ifndef TESTS_CORE_FIXTURE_H
#define TESTS_CORE_FIXTURE_H

#include "support.h"

#include <string.h>
#include <trivet/host.h>

/** Each message, and each fact as "key=value", followed by a newline. Forgets them. */
const char *fixture_heard(void);

/** Makes a context from an ini file with this text, replacing the one before. */
tv_status fixture_configure(const char *ini);
extern tv_context *fixture_context;

/** A stream on that backend, in a context with no settings. The caller destroys it. */
tv_stream *fixture_stream(const char *backend);

/** The path of a folder of stand-in modules, or of a file in one. */
const char *fixture_modules(const char *name);

#endif
