#include "list_header.h"

#include <string.h>

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

static const char *const *const degree_words = WORDS("deg", "degs", "degree", "degrees", "°");
static const char *const *const radian_words = WORDS("rad", "rads", "radian", "radians");
static const char *const *const other_units =
    WORDS("grad", "grads", "gradian", "gradians", "gon", "gons", "mrad", "milliradians", "arcmin");
static const char *const *const other_conventions =
    WORDS("kocks", "roe", "quaternion", "quaternions", "rodrigues");
/* Words that qualify a column's name, and are not one themselves. */
static const char *const *const qualifiers = WORDS("bunge", "euler", "angles", "in", "mpa");

static const char *const *const column_words[COLUMN_KINDS] = {
    WORDS("phi1", "phi_1", "euler1", "φ1", "ϕ1"),
    WORDS("phi", "euler2", "Φ"),
    WORDS("phi2", "phi_2", "euler3", "φ2", "ϕ2"),
    WORDS("weight", "weights", "w", "wt", "wgt", "volume", "vol", "fraction", "volume_fraction",
          "area", "density", "intensity"),
    WORDS("resistance"),
};

static bool is_among(io_text word, const char *const *words)
{
    while (*words && !io_text_is(word, *words))
        words++;
    return *words;
}

static bool is_in_word(char letter)
{
    const unsigned code = (unsigned char)letter;
    return code >= 0x80 || code == '_' || code - '0' < 10 || (code | 0x20) - 'a' < 26;
}

/* Takes the next word off the front of `rest`. */
static bool next_word(io_text *rest, io_text *word)
{
    const char *at = rest->start, *end = at + rest->length;
    while (at < end && !is_in_word(*at))
        at++;
    word->start = at;
    while (at < end && is_in_word(*at))
        at++;
    word->length = (size_t)(at - word->start);
    *rest = (io_text){at, (size_t)(end - at)};
    return word->length > 0;
}

/* Notes what a unit or a qualifier says, and tells whether the word is one. */
static bool note_qualifier(list_header *header, io_text word)
{
    const bool degrees = is_among(word, degree_words), radians = is_among(word, radian_words);
    header->says_degrees |= degrees;
    header->says_radians |= radians;
    header->says_bunge |= io_text_is(word, "bunge");
    return degrees || radians || is_among(word, qualifiers);
}

static void note_name(list_header *header, io_text word, column_names *names)
{
    const char *joint = memrchr(word.start, '_', word.length);
    const size_t stem = joint ? (size_t)(joint - word.start) : 0;
    if (joint && note_qualifier(header, (io_text){joint + 1, word.length - stem - 1}))
        word.length = stem;
    int kind = 0;
    while (kind < COLUMN_KINDS && !(names->place[kind] < 0 && is_among(word, column_words[kind])))
        kind++;
    if (kind < COLUMN_KINDS)
        names->place[kind] = names->count;
    else if (!*names->unknown)
        snprintf(names->unknown, sizeof names->unknown, "%.*s", (int)word.length, word.start);
    names->count++;
}

tv_status list_header_read(list_header *header, const builder *b, io_text line, bool in_comment)
{
    column_names names = {
        .place = {-1, -1, -1, -1, -1}, .in_comment = in_comment, .line = b->lines.number};
    bool unit_follows = false;
    for (io_text word; next_word(&line, &word);) {
        const bool is_qualifier = note_qualifier(header, word);
        if (b->options->unit == IO_UNIT_AUTO && !is_qualifier &&
            (unit_follows || is_among(word, other_units)))
            return tv_fail(TV_ERR_DATA,
                           "'%.*s' is an unknown unit; angles must be in degrees or radians, and "
                           "--unit can say which",
                           IO_SHOWN(word));
        unit_follows = is_among(word, WORDS("unit", "units")) && line.length > 0 &&
                       (line.start[0] == ':' || line.start[0] == '=');
        if (is_among(word, other_conventions))
            snprintf(header->other_convention, sizeof header->other_convention, "%.*s",
                     (int)word.length, word.start);
        if (!is_qualifier)
            note_name(header, word, &names);
    }
    if (names.place[0] >= 0 && names.place[1] >= 0 && names.place[2] >= 0)
        header->names = names;
    return TV_OK;
}

/* Whether a comment mentions the usual columns in the usual order, perhaps among other words. */
static bool describes_usual_order(const column_names *names, int width)
{
    const int *place = names->place;
    return names->in_comment && place[0] < place[1] && place[1] < place[2] &&
           (width == 3 || place[COLUMN_WEIGHT] > place[2] ||
            (place[COLUMN_WEIGHT] < 0 && place[0] == 0));
}

tv_status list_header_apply(const list_header *header, builder *b, int width,
                            int place[COLUMN_KINDS])
{
    const column_names *names = &header->names;
    if (*header->other_convention && !header->says_bunge && !names->line)
        return tv_fail(TV_ERR_DATA, "the header says '%s', but a list must hold Bunge angles",
                       header->other_convention);
    if (header->says_degrees != header->says_radians)
        b->texture->unit = header->says_degrees ? IO_DEGREES : IO_RADIANS;
    if (names->line && names->count == width) {
        memcpy(place, names->place, sizeof names->place);
        if (*names->unknown && place[COLUMN_WEIGHT] < 0)
            builder_warn(b, "the column '%s' is ignored; if it holds weights, name it 'weight'",
                         names->unknown);
        return TV_OK;
    }
    if (names->line && !describes_usual_order(names, width))
        return tv_fail(TV_ERR_DATA, "the row has %d columns, but line %u names %d", width,
                       names->line, names->count);
    if (width < 3 || width > 4)
        return tv_fail(TV_ERR_DATA,
                       "the row has %d column%s; a list has phi1 Phi phi2 and perhaps a weight. "
                       "Name other columns in a header, or give --format",
                       width, width == 1 ? "" : "s");
    for (int kind = 0; kind < COLUMN_KINDS; kind++)
        place[kind] = kind < width ? kind : -1;
    return TV_OK;
}
