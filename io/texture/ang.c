/* EDAX .ang maps: a # header, then phi1 Phi phi2 x y IQ CI phase and perhaps more. */
#include "builder.h"
#include "row.h"

#include <math.h>

enum {
    CONFIDENCE_COLUMN = 6,
    PHASE_COLUMN = 7,
};

typedef struct map {
    int width;
    int declared_phases;
    bool in_notes;
} map;

static tv_status read_header_line(builder *b, map *m, io_text text)
{
    if (io_text_starts_with(text, "NOTES:"))
        m->in_notes = io_text_starts_with(text, "NOTES: Start");
    row r;
    row_split(text, &r);
    if (m->in_notes || r.count < 2)
        return TV_OK;
    int32_t number;
    phase *latest = b->phase_count ? &b->phases[b->phase_count - 1] : NULL;
    if (r.count == 2 && io_text_is(r.fields[0], "Phase") && row_integer(&r, 1, &number) == TV_OK &&
        !builder_find_phase(b, number)) {
        m->declared_phases++;
        return builder_add_phase(b, number, &latest);
    }
    const size_t key_length = r.fields[0].length;
    if (latest && io_text_is(r.fields[0], "MaterialName"))
        phase_set_name(latest,
                       text_trimmed((io_text){text.start + key_length, text.length - key_length}));
    if (latest && io_text_is(r.fields[0], "Symmetry"))
        latest->other_lattice = !io_text_is(r.fields[1], "43") && !io_text_is(r.fields[1], "432");
    return TV_OK;
}

/* Null for an unindexed point. 0 is that among several phases, but the material if it is alone. */
static tv_status find_phase(builder *b, const map *m, int32_t number, phase **found)
{
    *found = builder_find_phase(b, number);
    if (*found || number < 0)
        return TV_OK;
    if (m->declared_phases == 0)
        return builder_add_phase(b, number, found);
    if (number != 0)
        return tv_fail(TV_ERR_DATA, "phase %d is not among the %d in the header", number,
                       m->declared_phases);
    *found = m->declared_phases == 1 ? b->phases : NULL;
    return TV_OK;
}

static tv_status read_line(builder *b, map *m, io_text line)
{
    line = text_trimmed(line);
    if (io_text_starts_with(line, "#"))
        return read_header_line(b, m, text_trimmed((io_text){line.start + 1, line.length - 1}));
    row r;
    row_split(line, &r);
    if (r.count == 0)
        return TV_OK;

    double angles[4] = {0}, confidence;
    int32_t number;
    phase *own;
    TV_TRY(row_angles(&r, (const int[]){0, 1, 2}, angles));
    TV_TRY(row_number(&r, CONFIDENCE_COLUMN, &confidence));
    TV_TRY(row_integer(&r, PHASE_COLUMN, &number));
    TV_TRY(row_check_width(&r, &m->width));
    TV_TRY(find_phase(b, m, number, &own));
    const bool marked = fabs(angles[0] - 4 * TV_PI) < 0.01 && fabs(angles[1] - 4 * TV_PI) < 0.01;
    if (!own || marked || confidence < 0) {
        b->texture->unindexed++;
        return TV_OK;
    }
    builder_note_angles(b, angles);
    return builder_wants(b, own) ? builder_add(b, angles, 1, 0) : TV_OK;
}

tv_status read_ang(builder *b)
{
    map m = {0};
    b->texture->unit = IO_RADIANS;
    for (io_text line;;) {
        TV_TRY(io_lines_next(&b->lines, &line));
        if (!line.start)
            return TV_OK;
        TV_TRY(builder_on_line(b, read_line(b, &m, line)));
    }
}
