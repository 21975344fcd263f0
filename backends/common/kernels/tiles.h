/* Where the tiles of a pass lie. */
#ifndef COMMON_TILES_H
#define COMMON_TILES_H

#include "element.h"
#include "reduce_args.h"

#if TV_GROUP_SIZE != 256
#error "a group has one item for each lane of a tile"
#endif

typedef struct {
    tv_index row, column; /* the column counts tiles */
    int32_t length;
} tile;

TV_INLINE tv_index tile_count(tiling tiles)
{
    return tiles.rows * tiles.tiles_per_row;
}

/* The tile on which a GPU item works. Item 0 has the group's first. */
TV_INLINE tv_index tile_number(tiling tiles, tv_index group, int32_t item)
{
    return (group * TILE_LANES + item) >> tiles.width_log2;
}

TV_INLINE tile tile_at(tiling tiles, tv_index number)
{
    tile t = {number, 0, 0};
    if (tiles.tiles_per_row > 1) {
        t.row = tiles.rows > 1 ? number / tiles.tiles_per_row : 0;
        t.column = number - t.row * tiles.tiles_per_row;
    }
    t.length = (int32_t)tv_min(tiles.length - t.column * TILE_LENGTH, TILE_LENGTH);
    return t;
}

TV_INLINE const element *tile_start(tiled_operand operand, tile t)
{
    return (const element *)operand.data + t.row * operand.row_stride +
           t.column * TILE_LENGTH * operand.stride;
}

#endif
