/* VPSC textures: blocks of three free lines, a letter and a count, and that many weighted rows. */
#include "builder.h"
#include "row.h"

#include <inttypes.h>
#include <string.h>

enum {
    FREE_LINES = 3,
};

typedef struct blocks {
    tv_index number;
    char convention; /* b, k or r */
    int32_t count, left;
    int free_lines, numeric_lines; /* since the last block */
} blocks;

bool is_vpsc_count_line(io_text line)
{
    row r;
    int32_t count;
    row_split(line, &r);
    return r.count >= 2 && r.fields[0].length == 1 &&
           (unsigned)((r.fields[0].start[0] | 0x20) - 'a') < 26 &&
           row_integer(&r, 1, &count) == TV_OK;
}

static bool is_wanted(const builder *b, const blocks *file)
{
    return b->options->block == 0 || b->options->block == file->number;
}

static tv_status begin_block(builder *b, blocks *file, const row *r)
{
    *file = (blocks){.number = file->number + 1, .convention = r->fields[0].start[0] | 0x20};
    if (!strchr("bkr", file->convention))
        return tv_fail(TV_ERR_DATA,
                       "'%.*s' is an unknown convention; use B (Bunge), K (Kocks) or R (Roe)",
                       IO_SHOWN(r->fields[0]));
    TV_TRY(row_integer(r, 1, &file->count));
    if (file->count < 1)
        return tv_fail(TV_ERR_DATA, "the count of orientations is %d", file->count);
    file->left = file->count;
    if (is_wanted(b, file)) {
        b->texture->count = b->texture->share = 0;
        b->largest_angle = 0;
    }
    return TV_OK;
}

static tv_status read_row(builder *b, blocks *file, const row *r)
{
    double angles[4] = {0}, weight;
    TV_TRY(row_angles(r, (const int[]){0, 1, 2}, angles));
    TV_TRY(row_number(r, 3, &weight));
    file->left--;
    if (!is_wanted(b, file))
        return TV_OK;
    builder_note_angles(b, angles);
    const double quarter = b->options->unit == IO_RADIANS ? TV_PI / 2 : 90;
    if (file->convention != 'b') {
        angles[0] += quarter;
        angles[2] = file->convention == 'k' ? quarter - angles[2] : angles[2] - quarter;
    }
    return builder_add(b, angles, weight, 0);
}

static tv_status read_line(builder *b, blocks *file, io_text line)
{
    row r;
    row_split(line, &r);
    if (file->left > 0)
        return r.count ? read_row(b, file, &r) : TV_OK;
    if (file->free_lines >= FREE_LINES && is_vpsc_count_line(line))
        return begin_block(b, file, &r);
    file->free_lines += file->free_lines < FREE_LINES;
    double angles[3];
    const bool numeric = row_angles(&r, (const int[]){0, 1, 2}, angles) == TV_OK;
    if (numeric && ++file->numeric_lines > FREE_LINES)
        return tv_fail(TV_ERR_DATA, "expected a letter and a count, such as 'B 1000'%s",
                       file->number ? "; is the last block's count too low?" : "");
    return TV_OK;
}

tv_status read_vpsc(builder *b)
{
    blocks file = {0};
    b->texture->unit = IO_DEGREES;
    for (io_text line;;) {
        TV_TRY(io_lines_next(&b->lines, &line));
        if (!line.start)
            break;
        TV_TRY(builder_on_line(b, read_line(b, &file, line)));
    }
    if (file.left > 0)
        return builder_on_line(b, tv_fail(TV_ERR_DATA, "the file ends after %d of %d orientations",
                                          file.count - file.left, file.count));
    if (b->options->block > file.number)
        return tv_fail(TV_ERR_ARGUMENT, "%s has %" PRId64 " blocks, so no block %" PRId64, b->path,
                       file.number, b->options->block);
    if (file.number > 0 && file.numeric_lines > 0)
        builder_warn(b, "rows beyond the stated count of %d are ignored", file.count);
    if (file.number > 1 && b->options->block == 0)
        builder_warn(b, "taking the last of %" PRId64 " blocks; --block picks another",
                     file.number);
    return TV_OK;
}
