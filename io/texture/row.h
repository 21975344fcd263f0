/** A line of a table, split at semicolons, else at commas, else at blanks. Where commas are not
 *  what separates the fields, they are decimal marks. A `#` starts a comment, but for a
 *  spreadsheet's error such as #N/A. */
#ifndef IO_TEXTURE_ROW_H
#define IO_TEXTURE_ROW_H

#include "io/text.h"

#define ROW_MAX_FIELDS 64

typedef struct row {
    io_text fields[ROW_MAX_FIELDS];
    int count; /**< without empty fields at either end, or any past the limit */
    bool decimal_comma;
} row;

void row_split(io_text line, row *r);
void row_split_at(io_text line, char separator, row *r);

/** A failure names the column. */
tv_status row_number(const row *r, int column, double *value);
tv_status row_integer(const row *r, int column, int32_t *value);
tv_status row_angles(const row *r, const int columns[3], double angles[3]);

/** The first row sets `*width`, which starts as 0, and the others must match it. */
tv_status row_check_width(const row *r, int *width);

/** Without blanks and quotes at either end. */
io_text text_trimmed(io_text text);

#endif
