/* Oxford .ctf maps: settings, a line for each phase, the names of the columns, and the points. */
#include "builder.h"
#include "row.h"

#include <inttypes.h>

enum {
    PHASE_COLUMN = 3, /* after the angles */
    /* The tab-separated fields of a phase's line. */
    NAME_FIELD = 2,
    LAUE_FIELD,
    SPACE_GROUP_FIELD,
};

typedef struct map {
    int32_t declared_phases; /* -1 until the Phases line */
    int place[PHASE_COLUMN + 1];
    int width; /* 0 until the names */
    double cells;
    tv_index points;
} map;

static tv_status read_setting(map *m, const row *r)
{
    const io_text key = r->fields[0];
    int32_t cells;
    if ((io_text_is(key, "XCells") || io_text_is(key, "YCells") || io_text_is(key, "ZCells")) &&
        row_integer(r, 1, &cells) == TV_OK)
        m->cells = (m->cells > 0 ? m->cells : 1) * cells;
    return io_text_is(key, "Phases") ? row_integer(r, 1, &m->declared_phases) : TV_OK;
}

static bool is_face_centred(io_text space_group)
{
    static const char *const groups[] = {"", "0", "216", "225", "226", "227", "228"};
    for (size_t i = 0; i < TV_COUNT(groups); i++)
        if (io_text_is(space_group, groups[i]))
            return true;
    return false;
}

static tv_status read_phase(builder *b, io_text line)
{
    phase *p;
    TV_TRY(builder_add_phase(b, b->phase_count + 1, &p));
    for (size_t at = 0, index = 0; at < line.length; at++, index++) {
        const size_t start = at;
        while (at < line.length && line.start[at] != '\t')
            at++;
        const io_text field = text_trimmed((io_text){line.start + start, at - start});
        if (index == NAME_FIELD)
            phase_set_name(p, field);
        p->other_lattice |= (index == LAUE_FIELD && !io_text_is(field, "11")) ||
                            (index == SPACE_GROUP_FIELD && !is_face_centred(field));
    }
    return TV_OK;
}

static tv_status read_names(map *m, const row *r)
{
    static const char *const names[] = {"Euler1", "Euler2", "Euler3", "Phase"};
    for (size_t i = 0; i < TV_COUNT(names); i++) {
        while (m->place[i] < r->count && !io_text_is(r->fields[m->place[i]], names[i]))
            m->place[i]++;
        if (m->place[i] == r->count)
            return tv_fail(TV_ERR_DATA, "the column %s is missing from the names after %d phases",
                           names[i], m->declared_phases);
    }
    m->width = r->count;
    return TV_OK;
}

static tv_status read_point(builder *b, map *m, const row *r)
{
    int32_t number;
    TV_TRY(row_check_width(r, &m->width));
    TV_TRY(row_integer(r, m->place[PHASE_COLUMN], &number));
    m->points++;
    if (number == 0) {
        b->texture->unindexed++;
        return TV_OK;
    }
    phase *own = builder_find_phase(b, number);
    if (!own)
        return tv_fail(TV_ERR_DATA, "phase %d is not among the %d in the header", number,
                       m->declared_phases);
    double angles[4] = {0};
    TV_TRY(row_angles(r, m->place, angles));
    builder_note_angles(b, angles);
    return builder_wants(b, own) ? builder_add(b, angles, 1, 0) : TV_OK;
}

static tv_status read_line(builder *b, map *m, io_text line)
{
    row r;
    row_split(line, &r);
    if (r.count == 0)
        return TV_OK;
    if (m->declared_phases < 0)
        return read_setting(m, &r);
    if (b->phase_count < m->declared_phases)
        return read_phase(b, line);
    return m->width ? read_point(b, m, &r) : read_names(m, &r);
}

tv_status read_ctf(builder *b)
{
    map m = {.declared_phases = -1};
    b->texture->unit = IO_DEGREES;
    for (io_text line;;) {
        TV_TRY(io_lines_next(&b->lines, &line));
        if (!line.start)
            break;
        TV_TRY(builder_on_line(b, read_line(b, &m, line)));
    }
    if (m.width == 0)
        return builder_on_line(
            b, tv_fail(TV_ERR_DATA, "the file ends without %s",
                       m.declared_phases < 0 ? "a 'Phases' line" : "the names of the columns"));
    if ((double)m.points < m.cells)
        builder_warn(b,
                     "the header promises %.0f points, but there are %" PRId64 "; is it cut short?",
                     m.cells, m.points);
    return TV_OK;
}
