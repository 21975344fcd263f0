/* The one object that --json prints in place of a summary's lines. */
#ifndef CLI_JSON_H
#define CLI_JSON_H

#include <jansson.h>
#include <trivet/context.h>

/** A string of any bytes, or null. What is not UTF-8 loses its letters beyond ASCII. */
json_t *json_text(const char *text);

/** The object, or null until it is opened. The caller takes care of threads. */
json_t *summary_object(void);
void summary_open(void);
void summary_add_fact(const tv_fact *fact);
void summary_add_warning(const char *message);

/** Prints the object, if it was opened. `error` is null after a success. */
void summary_close(const char *error);

#endif
