#include "io/star_words.h"

#include <endian.h>
#include <string.h>

enum {
    MAX_EDGES = 2 * IO_MAX_STAR_COLUMNS
};

/* Bit i is set unless byte i of these 64 is blank. Eight bytes at a time: the sum carries into
 * the top bit of each that is above a space, and the product gathers those bits. */
static uint64_t ink_mask(const char *bytes)
{
    const uint64_t ones = 0x0101010101010101;
    uint64_t mask = 0;
    for (size_t i = 0; i < 64; i += 8) {
        uint64_t eight;
        memcpy(&eight, bytes + i, sizeof eight);
        eight = le64toh(eight);
        const uint64_t tops = (((eight & 0x7f * ones) + (0x7f - ' ') * ones) | eight) & 0x80 * ones;
        mask |= (tops * 0x0002040810204081) >> 56 << i;
    }
    return mask;
}

/* Most of a large file's bytes are in columns that nobody reads, so this avoids a branch on each.
 * It gives up on a line with quotes, lists, a comment or too many words. */
static bool split_plain(io_text line, io_star_words *words)
{
    static const bool opens_special[256] = {
        ['"'] = true, ['\''] = true, ['#'] = true, ['['] = true};
    size_t count = 0;
    uint64_t carry = 0;
    for (size_t at = 0; at <= line.length; at += 64) {
        uint64_t ink = ink_mask(line.start + at);
        if (line.length - at < 64)
            ink &= ((uint64_t)1 << (line.length - at)) - 1;
        for (uint64_t edges = ink ^ (ink << 1 | carry); edges; edges &= edges - 1)
            words->edges[count++] = (uint32_t)at + (uint32_t)__builtin_ctzll(edges);
        carry = ink >> 63;
        if (count > MAX_EDGES)
            return false;
    }
    bool special = false;
    for (size_t i = 0; i < count; i += 2)
        special |= opens_special[(unsigned char)line.start[words->edges[i]]];
    words->count = (int)(count / 2);
    return !special;
}

/* The first `closer` from `at` on that ends a word; the line's length if there is none. */
static size_t find_closer(io_text line, size_t at, char closer)
{
    while (at < line.length && (line.start[at] != closer ||
                                (at + 1 < line.length && !io_star_is_blank(line.start[at + 1]))))
        at++;
    return at;
}

/* A list may have blanks after its commas. */
static size_t find_word_end(io_text line, size_t at)
{
    size_t end = at;
    if (line.start[at] == '[') {
        while (end + 1 < line.length && strchr("0123456789+-.eE, \t", line.start[end + 1]))
            end++;
        end = end + 1 < line.length && line.start[end + 1] == ']' ? end + 1 : at;
    }
    while (end < line.length && !io_star_is_blank(line.start[end]))
        end++;
    return end;
}

static tv_status split_any(io_text line, io_star_words *words)
{
    words->count = 0;
    for (size_t at = 0; at < line.length && line.start[at] != '#'; at++) {
        const char first = line.start[at];
        if (io_star_is_blank(first))
            continue;
        if (words->count == IO_MAX_STAR_COLUMNS)
            return tv_fail(TV_ERR_DATA, "it has more values than the limit of %d",
                           IO_MAX_STAR_COLUMNS);
        const bool quoted = first == '"' || first == '\'';
        uint32_t *edge = words->edges + 2 * (size_t)words->count++;
        edge[0] = (uint32_t)at + quoted;
        at = quoted ? find_closer(line, at + 1, first) : find_word_end(line, at);
        if (quoted && at == line.length)
            return tv_fail(TV_ERR_DATA, "the quote %c that opens value %d is never closed", first,
                           words->count);
        edge[1] = (uint32_t)at;
    }
    return TV_OK;
}

tv_status io_star_split(io_text line, io_star_words *words)
{
    words->line = line.start;
    return split_plain(line, words) ? TV_OK : split_any(line, words);
}
