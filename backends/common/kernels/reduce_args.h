#ifndef COMMON_REDUCE_ARGS_H
#define COMMON_REDUCE_ARGS_H

#include <trivet/types.h>

/* The first two fix the order of additions, and so the bits of every sum. */
enum {
    TILE_LENGTH = 4096,
    TILE_LANES = 256,
    ITEM_LENGTH = TILE_LENGTH / TILE_LANES, /* elements that one GPU item reads */
    NORM_PARTS = 3,                         /* the sums of small, ordinary and large squares */
};

typedef struct {
    const void *data;
    tv_index row_stride, stride;
} tiled_operand;

/* One pass reduces each tile of each row to one value. Tiles are numbered across the rows, and a
 * group takes TILE_LANES >> width_log2 of them, so that short rows do not leave it idle. */
typedef struct {
    tiled_operand x;
    tv_index rows, length, tiles_per_row;
    int32_t width_log2; /* of the items that share a tile */
} tiling;

typedef struct {
    tiling tiles;
    tiled_operand y;
    uint64_t *sums; /* [row][part][tile]: integers, or the bits of doubles */
    bool conjugates;
} sum_args;

typedef struct {
    tiling tiles;
    const int64_t *origins; /* the first pass's index of each element; null in that pass */
    void *values;           /* [row][tile], or null */
    int64_t *indices;       /* likewise */
    bool seeks_least, by_magnitude;
} extreme_args;

typedef struct {
    const double *squares; /* [row][parts] */
    double *norms;
    int32_t parts;
} root_args;

#endif
