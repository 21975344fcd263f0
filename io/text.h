/** Pieces of text, and the numbers in them. Nothing here depends on the process's locale. */
#ifndef IO_TEXT_H
#define IO_TEXT_H

#include <trivet/base.h>

/** Not terminated. */
typedef struct io_text {
    const char *start;
    size_t length;
} io_text;

/** The arguments of a "%.*s" that shows text in a message, cut to a readable length. */
#define IO_SHOWN(text) (int)((text).length < 80 ? (text).length : 80), (text).start

/** These ignore letter case. */
bool io_text_is(io_text text, const char *word);
bool io_text_starts_with(io_text text, const char *word);

/** Takes only a finite decimal number that fills the text. */
tv_status io_text_number(io_text text, double *value);

/** Reads `[1,2,3]` and zeroes the rest of `values`. Further terms must be zero. */
tv_status io_text_vector(io_text text, double *values, size_t capacity);

/** Takes a whole number within the bounds, such as 2 or 2.000000. */
tv_status io_whole_number(double value, int32_t least, int32_t most, int32_t *whole);

#endif
