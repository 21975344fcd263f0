/* Plain lists: phi1 Phi phi2 and perhaps a weight, or the columns that a header names. */
#include "list_header.h"
#include "row.h"

typedef struct list {
    list_header header;
    int width; /* 0 above the first row */
    int place[COLUMN_KINDS];
} list;

static bool is_mostly_numbers(const row *r)
{
    int numbers = 0;
    for (int column = 0; column < r->count; column++) {
        double value;
        numbers += row_number(r, column, &value) == TV_OK;
    }
    return 2 * numbers > r->count;
}

/* A title may hold a number, but even a damaged row is mostly numbers, or has the header's shape.
 */
static bool is_data(const list *l, const row *r)
{
    const column_names *names = &l->header.names;
    double angles[3];
    return is_mostly_numbers(r) || (names->line && names->count == r->count &&
                                    row_angles(r, names->place, angles) == TV_OK);
}

static bool is_title(const list *l, io_text line, const row *r)
{
    if (r->count == 0)
        return true;
    /* A blank within a cell hides that commas separate the cells. */
    row by_commas = {0};
    row_split_at(line, ',', &by_commas);
    return !is_data(l, r) && !is_data(l, &by_commas);
}

static tv_status read_line(builder *b, list *l, io_text line)
{
    row r;
    row_split(line, &r);
    if (l->width == 0 && is_title(l, line, &r))
        return list_header_read(&l->header, b, line, r.count == 0);
    if (r.count == 0)
        return TV_OK;
    if (l->width == 0)
        TV_TRY(list_header_apply(&l->header, b, r.count, l->place));
    TV_TRY(row_check_width(&r, &l->width));

    double angles[4] = {0}, weight = 1, resistance = 0;
    TV_TRY(row_angles(&r, l->place, angles));
    if (l->place[COLUMN_WEIGHT] >= 0)
        TV_TRY(row_number(&r, l->place[COLUMN_WEIGHT], &weight));
    if (l->place[COLUMN_RESISTANCE] >= 0)
        TV_TRY(row_number(&r, l->place[COLUMN_RESISTANCE], &resistance));
    builder_note_angles(b, angles);
    return builder_add(b, angles, weight, resistance);
}

tv_status read_list(builder *b)
{
    list l = {0};
    for (io_text line;;) {
        TV_TRY(io_lines_next(&b->lines, &line));
        if (!line.start)
            return TV_OK;
        TV_TRY(builder_on_line(b, read_line(b, &l, line)));
    }
}
