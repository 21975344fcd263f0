#include "io/points.h"

#include "io/common.h"
#include "io/lines.h"
#include "io/npy.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>
#include <trivet/plugin.h>

#define BLANKS " \t\r"
#define MAX_WHOLE 0x1p53

enum {
    MAX_NUMBER_BYTES = 128
};

static tv_status check_value(double value, bool whole)
{
    if (!isfinite(value))
        return tv_fail(TV_ERR_DATA, "%g is not a finite number", value);
    if (whole && !(value == rint(value) && fabs(value) < MAX_WHOLE))
        return tv_fail(TV_ERR_DATA,
                       "%.17g is not an integer below 2^53, as the nodes of a refined grid are",
                       value);
    return TV_OK;
}

static tv_status read_array(const char *path, int axes, bool whole, io_npy *file, io_points *points)
{
    TV_TRY(io_npy_open_array(path, file));
    const bool is_matrix = file->rank == 2 && file->shape[1] == axes;
    if (!is_matrix && !(file->rank == 1 && (axes == 1 || file->count == axes)))
        return tv_fail(TV_ERR_DATA,
                       "%s has %d axes, the last of length %" PRId64 ", but must be [points, %d]",
                       path, file->rank, file->rank ? file->shape[file->rank - 1] : 0, axes);
    TV_TRY(io_npy_load(file));
    TV_TRY(io_allocate((size_t)file->count, sizeof(double), &points->coordinates));
    points->count = file->count / axes;
    for (tv_index i = 0; i < file->count; i++) {
        points->coordinates[i] = io_npy_element(file, i);
        if (check_value(points->coordinates[i], whole) != TV_OK)
            return tv_fail_within(TV_ERR_DATA, "%s, element [%" PRId64 ", %" PRId64 "]", path,
                                  i / axes, i % axes);
    }
    return TV_OK;
}

typedef struct table_reader {
    io_lines lines;
    int axes;
    bool whole;
    io_points *points;
    size_t capacity;

    io_text cells[IO_MAX_POINT_COLUMNS];
    int cell_count;
    const char *separators, *header_separators;
    int columns[IO_MAX_POINT_AXES], named_count; /* the header's cells, if it names the axes */

    /* "1,234" is a decimal comma only if another number shows that the file has them. */
    uint32_t doubtful_comma_line;
    bool has_decimal_comma, has_decimal_point;
} table_reader;

static bool is_among(char letter, const char *letters)
{
    return strchr(letters, letter) != NULL;
}

static io_text stripped(io_text text, const char *letters)
{
    while (text.length > 0 && is_among(text.start[0], letters))
        text = (io_text){text.start + 1, text.length - 1};
    while (text.length > 0 && is_among(text.start[text.length - 1], letters))
        text.length--;
    return text;
}

/* A line's own marks decide, unless it has the header's. A label may then hold any of the others.
 */
static const char *separators_of(const table_reader *reader, io_text line)
{
    if (reader->named_count && *reader->header_separators != ' ' &&
        memchr(line.start, *reader->header_separators, line.length))
        return reader->header_separators;
    if (memchr(line.start, ';', line.length))
        return ";";
    if (memchr(line.start, '|', line.length))
        return "|";
    const bool has_tabs =
        memchr(line.start, '\t', line.length) && !memmem(line.start, line.length, ",\t", 2);
    return !has_tabs && memchr(line.start, ',', line.length) ? "," : BLANKS;
}

/* Empty cells are left out between blanks, and at the end. */
static tv_status split(table_reader *reader, io_text line)
{
    const char *separators = reader->separators = separators_of(reader, line);
    const char *end = line.start + line.length;
    const bool by_blanks = *separators == ' ';
    int count = reader->cell_count = 0;
    for (const char *at = line.start, *start = at; at < end; start = ++at) {
        for (bool quoted = false; at < end && (quoted || !is_among(*at, separators)); at++)
            quoted ^= *at == '"';
        const io_text cell = stripped((io_text){start, (size_t)(at - start)}, BLANKS "\"");
        if (count == IO_MAX_POINT_COLUMNS)
            return tv_fail(TV_ERR_DATA, "it has more than %d columns", IO_MAX_POINT_COLUMNS);
        if (cell.length > 0 || !by_blanks)
            reader->cells[count++] = cell;
        if (cell.length > 0)
            reader->cell_count = count;
    }
    return TV_OK;
}

/* What programs write in place of a number. */
static bool is_placeholder(io_text cell)
{
    static const char *const words[] = {"nan",  "inf",  "infinity", "NA",    "N/A",     "null",
                                        "None", "#N/A", "#VALUE!",  "#NUM!", "#DIV/0!", "#REF!"};
    for (size_t i = 0; i < TV_COUNT(words); i++)
        if (io_text_is(cell, words[i]))
            return true;
    return false;
}

static bool looks_like_number(io_text cell)
{
    return cell.length > 0 && (is_among(cell.start[0], "0123456789+-.") || is_placeholder(cell) ||
                               io_text_starts_with(cell, "\u2212"));
}

static bool is_comment_line(io_text line)
{
    if (line.length == 0 || line.start[0] != '#')
        return false;
    io_text word = {line.start, 1};
    while (word.length < line.length && !is_among(line.start[word.length], ",;|" BLANKS))
        word.length++;
    return !is_placeholder(word);
}

/* A damaged first point must not pass for a header, nor a title with a year for a point. */
static bool starts_the_data(const table_reader *reader)
{
    int numbers = 0;
    for (int i = 0; i < reader->cell_count; i++)
        numbers += looks_like_number(reader->cells[i]);
    const bool has_a_points_shape = reader->cell_count == reader->axes ||
                                    (reader->cell_count > reader->axes &&
                                     (reader->named_count || looks_like_number(reader->cells[0])));
    return numbers == reader->cell_count || (has_a_points_shape && 2 * numbers >= reader->axes);
}

/* As in "phi1 (rad)", "phi1[rad]" or "phi1_rad". */
static io_text without_unit(io_text name)
{
    size_t length = 0;
    while (length < name.length && !is_among(name.start[length], "([") &&
           !io_text_is((io_text){name.start + length, name.length - length}, "_rad"))
        length++;
    return stripped((io_text){name.start, length}, BLANKS);
}

static int axis_named(io_text name, int axes)
{
    static const char *const angles[][3] = {
        {"phi1", "phi_1", "φ1"}, {"Phi", "Φ", "φ"}, {"phi2", "phi_2", "φ2"}, {"theta", "θ", "Θ"}};
    for (int d = 0; d < axes; d++) {
        if (name.length == 2 && is_among(name.start[0], "xXjJ") && name.start[1] == '0' + d)
            return d;
        for (size_t i = 0; axes == TV_COUNT(angles) && i < TV_COUNT(*angles); i++)
            if (io_text_is(name, angles[d][i]))
                return d;
    }
    return -1;
}

static void consider_header(table_reader *reader)
{
    int columns[IO_MAX_POINT_AXES] = {0}, found = 0, count = 0;
    unsigned seen = 0;
    for (int i = 0; i < reader->cell_count; i++) {
        const io_text name = without_unit(reader->cells[i]);
        /* Between blanks, a unit or a lead-in such as "columns:" is no column. */
        if (*reader->separators == ' ' &&
            (name.length == 0 || (i == 0 && name.start[name.length - 1] == ':')))
            continue;
        const int axis = axis_named(name, reader->axes);
        if (axis >= 0) {
            columns[axis] = count;
            seen |= 1U << axis;
            found++;
        }
        count++;
    }
    if (found == reader->axes && seen + 1 == 1U << found) {
        memcpy(reader->columns, columns, sizeof columns);
        reader->named_count = count;
        reader->header_separators = reader->separators;
    }
}

static tv_status parse_cell(table_reader *reader, io_text cell, double *value)
{
    const char *comma = memchr(cell.start, ',', cell.length);
    const bool has_point = memchr(cell.start, '.', cell.length) != NULL;
    reader->has_decimal_point |= has_point;
    char copy[MAX_NUMBER_BYTES];
    if (comma && !has_point && cell.length <= sizeof copy) {
        const io_text before = stripped((io_text){cell.start, (size_t)(comma - cell.start)}, "+-");
        if (cell.start + cell.length - comma != 4 || before.length > 3 || *before.start == '0')
            reader->has_decimal_comma = true;
        else if (!reader->doubtful_comma_line)
            reader->doubtful_comma_line = reader->lines.number;
        memcpy(copy, cell.start, cell.length);
        copy[comma - cell.start] = '.';
        cell.start = copy;
    }
    TV_TRY(io_text_number(cell, value));
    return check_value(*value, reader->whole);
}

static tv_status add_point(table_reader *reader)
{
    const int axes = reader->axes;
    if (reader->named_count && reader->cell_count > reader->named_count)
        return tv_fail(TV_ERR_DATA, "it has %d columns, but the header has %d", reader->cell_count,
                       reader->named_count);
    if (!reader->named_count && reader->cell_count != axes)
        return tv_fail(TV_ERR_DATA,
                       "it has %d columns, but a point has %d coordinates; give just those, or "
                       "name them x0 to x%d in a header",
                       reader->cell_count, axes, axes - 1);
    io_points *points = reader->points;
    TV_TRY(io_reserve(&points->coordinates, &reader->capacity, (size_t)((points->count + 1) * axes),
                      sizeof(double)));
    double *point = points->coordinates + points->count++ * axes;
    for (int d = 0; d < axes; d++) {
        const int column = reader->named_count ? reader->columns[d] : d;
        if (column >= reader->cell_count || reader->cells[column].length == 0)
            return tv_fail(TV_ERR_DATA, "column %d is empty", column + 1);
        if (parse_cell(reader, reader->cells[column], &point[d]) != TV_OK)
            return tv_fail_within(TV_ERR_DATA, "column %d", column + 1);
    }
    return TV_OK;
}

static tv_status read_line(table_reader *reader, io_text line)
{
    const bool is_first = reader->points->count == 0;
    line = stripped(line, " \r");
    /* NumPy writes its header as a comment. */
    const bool is_comment = is_comment_line(line);
    if (is_comment && !is_first)
        return TV_OK;
    TV_TRY(split(reader, is_comment ? stripped(line, "#") : line));
    if (reader->cell_count == 0)
        return TV_OK;
    if (!is_comment && (!is_first || starts_the_data(reader)))
        return add_point(reader);
    consider_header(reader);
    return TV_OK;
}

static bool may_be_column_numbers(const table_reader *reader)
{
    for (int d = 0; d < reader->axes; d++)
        if (reader->points->coordinates[d] != d)
            return false;
    return reader->axes > 1 && reader->has_decimal_point && !reader->named_count;
}

static tv_status read_table(tv_context *context, const char *path, table_reader *reader)
{
    TV_TRY(io_lines_open(path, &reader->lines));
    for (;;) {
        io_text line;
        TV_TRY(io_lines_next(&reader->lines, &line));
        if (!line.start)
            break;
        const tv_status status = read_line(reader, line);
        if (status != TV_OK)
            return tv_fail_within(status, "%s, line %u", path, reader->lines.number);
    }
    if (reader->doubtful_comma_line && (!reader->has_decimal_comma || reader->has_decimal_point))
        return tv_fail(TV_ERR_DATA,
                       "%s, line %u: the comma in a number may mark decimals or thousands; write "
                       "numbers with a decimal point only",
                       path, reader->doubtful_comma_line);
    if (reader->points->count > 0 && may_be_column_numbers(reader))
        tv_log(context, TV_LOG_WARNING,
               "%s: the first row, 0, 1, ..., is taken as a point; remove it if it is a header",
               path);
    return TV_OK;
}

tv_status io_points_read(tv_context *context, const char *path, int axes, bool whole,
                         io_points *points)
{
    *points = (io_points){0};
    bool is_array;
    TV_TRY(io_npy_recognise(path, &is_array));
    io_npy file = {0};
    table_reader reader = {.axes = axes, .whole = whole, .points = points};
    const tv_status status = is_array ? read_array(path, axes, whole, &file, points)
                                      : read_table(context, path, &reader);
    io_npy_close(&file);
    io_lines_close(&reader.lines);
    if (status == TV_OK && points->count == 0)
        return tv_fail(TV_ERR_DATA, "%s holds no points", path);
    return status;
}
