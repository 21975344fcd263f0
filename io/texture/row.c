#include "row.h"

#include <string.h>

static bool is_padding(char letter)
{
    return (unsigned char)letter <= ' ' || letter == '"';
}

io_text text_trimmed(io_text text)
{
    while (text.length && is_padding(text.start[0]))
        text = (io_text){text.start + 1, text.length - 1};
    while (text.length && is_padding(text.start[text.length - 1]))
        text.length--;
    return text;
}

/* Whether some two fields of a trimmed line have no comma between them. */
static bool blanks_separate(io_text line)
{
    char before = ',';
    for (size_t i = 0; i < line.length; i++) {
        if (is_padding(line.start[i]))
            continue;
        if (before != ',' && line.start[i] != ',' && is_padding(line.start[i - 1]))
            return true;
        before = line.start[i];
    }
    return false;
}

static void split_at_blanks(io_text line, row *r)
{
    for (const char *at = line.start, *end = at + line.length; at < end; at++) {
        const char *start = at;
        while (at < end && !is_padding(*at))
            at++;
        if (at > start && r->count < ROW_MAX_FIELDS)
            r->fields[r->count++] = (io_text){start, (size_t)(at - start)};
    }
}

void row_split_at(io_text line, char separator, row *r)
{
    r->count = 0;
    for (size_t at = 0; at < line.length && r->count < ROW_MAX_FIELDS; at++) {
        const size_t start = at;
        while (at < line.length && line.start[at] != separator)
            at++;
        const io_text field = text_trimmed((io_text){line.start + start, at - start});
        if (field.length || r->count)
            r->fields[r->count++] = field;
    }
    while (r->count && !r->fields[r->count - 1].length)
        r->count--;
}

static bool starts_with_spreadsheet_error(io_text text)
{
    static const char *const errors[] = {"#N/A", "#VALUE!", "#NUM!", "#DIV/0!", "#REF!", "#NAME?"};
    for (size_t i = 0; i < TV_COUNT(errors); i++)
        if (io_text_starts_with(text, errors[i]))
            return true;
    return false;
}

void row_split(io_text line, row *r)
{
    const char *comment = memchr(line.start, '#', line.length), *end = line.start + line.length;
    if (comment && !starts_with_spreadsheet_error((io_text){comment, (size_t)(end - comment)}))
        line.length = (size_t)(comment - line.start);
    line = text_trimmed(line);
    const bool has_comma = memchr(line.start, ',', line.length);
    r->count = 0;
    r->decimal_comma = has_comma && !memchr(line.start, '.', line.length);
    if (memchr(line.start, ';', line.length))
        row_split_at(line, ';', r);
    else if (has_comma && !blanks_separate(line))
        row_split_at(line, ',', r);
    else
        split_at_blanks(line, r);
}

static tv_status in_column(tv_status status, int column)
{
    return status == TV_OK ? TV_OK : tv_fail_within(status, "column %d", column + 1);
}

tv_status row_number(const row *r, int column, double *value)
{
    if (column >= r->count || r->fields[column].length == 0)
        return tv_fail(TV_ERR_DATA, "column %d is missing", column + 1);
    io_text field = r->fields[column];
    char copy[64];
    const char *comma = r->decimal_comma ? memchr(field.start, ',', field.length) : NULL;
    if (comma && field.length <= sizeof copy) {
        memcpy(copy, field.start, field.length);
        copy[comma - field.start] = '.';
        field.start = copy;
    }
    return in_column(io_text_number(field, value), column);
}

tv_status row_integer(const row *r, int column, int32_t *value)
{
    double number = 0;
    TV_TRY(row_number(r, column, &number));
    return in_column(io_whole_number(number, -INT32_MAX, INT32_MAX, value), column);
}

tv_status row_angles(const row *r, const int columns[3], double angles[3])
{
    for (int c = 0; c < 3; c++)
        TV_TRY(row_number(r, columns[c], &angles[c]));
    return TV_OK;
}

tv_status row_check_width(const row *r, int *width)
{
    if (*width == 0)
        *width = r->count;
    if (r->count == *width)
        return TV_OK;
    return tv_fail(TV_ERR_DATA, "the row has %d columns, not %d: a column is %s", r->count, *width,
                   r->count < *width ? "missing" : "added");
}
