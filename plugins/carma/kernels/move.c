/* Kernels that only move elements, so that one program serves all types of a size. */
#include "element.h"
#include "move_args.h"
#include "offsets.h"

#define SIDE TILE_SIDE(sizeof(element))

/* A loop over the first `rows` by `columns` cells of a tile, with the columns running fastest. A
 * GPU has all of an item's loads in flight at once. */
/* NOLINTBEGIN(bugprone-macro-parentheses): arguments are names being declared. */
#ifdef TV_TARGET_GPU
#define ROWS_AT_ONCE (TV_GROUP_SIZE / SIDE)
#define FOR_CELLS(row, rows, column, columns)                                                      \
    TV_FOR_ITEMS(item)                                                                             \
        TV_UNROLL                                                                                  \
    for (int32_t step = 0, row = item / SIDE, column = item % SIDE; step < SIDE / ROWS_AT_ONCE;    \
         step++, row += ROWS_AT_ONCE)                                                              \
        if (row < (rows) && column < (columns))
#else
#define FOR_CELLS(row, rows, column, columns)                                                      \
    for (int32_t row = 0; row < (rows); row++)                                                     \
        TV_FOR_RANGE(column, 0, columns)
#endif
/* NOLINTEND(bugprone-macro-parentheses) */

/* The extra column puts a column's cells in different banks and cache sets. */
typedef element tile_row[SIDE + 1];

typedef struct tile_copy {
    const element *x;
    element *z;
    tv_index x_across, x_down, z_across, z_down;
    int32_t width, height;
    /** A cell is copied if its column is less than its row plus this. */
    int32_t lead;
} tile_copy;

TV_INLINE void copy_tile(tile_copy t, tile_row *tile)
{
    FOR_CELLS(column, t.width, row, t.height)
        if (t.lead == SIDE || column < row + t.lead)
            tile[column][row] = t.x[column * t.x_across + row * t.x_down];
    tv_barrier();
    FOR_CELLS(row, t.height, column, t.width)
        if (t.lead == SIDE || column < row + t.lead)
            t.z[column * t.z_across + row * t.z_down] = tile[column][row];
}

TV_KERNEL(transpose, a)
{
    TV_SHARED tile_row tile[SIDE];
    const walk_axis across = a.arrays.axes[0], down = a.arrays.axes[1];
    TV_FOR_GROUPS(group) {
        const tv_index band = group / a.tiles_across, image = band / a.tiles_down;
        const tv_index left = (group - band * a.tiles_across) * SIDE;
        const tv_index top = (band - image * a.tiles_down) * SIDE;
        if (a.is_triangular && left > top)
            continue;
        const offsets at =
            moved_along(moved_along(offsets_of(&a.arrays, 2, image), &across, left), &down, top);
        const tile_copy t = {(const element *)a.arrays.data[X] + at.x,
                             (element *)a.arrays.data[Z] + at.z,
                             across.strides[X],
                             down.strides[X],
                             across.strides[Z],
                             down.strides[Z],
                             (int32_t)tv_min(across.length - left, SIDE),
                             (int32_t)tv_min(down.length - top, SIDE),
                             a.is_triangular && left == top ? 0 : SIDE};
        if (t.width == SIDE && t.height == SIDE && t.lead == SIDE && t.x_down == 1 &&
            t.z_across == 1) {
            const tile_copy whole = {t.x, t.z, t.x_across, 1, 1, t.z_down, SIDE, SIDE, SIDE};
            copy_tile(whole, tile);
        } else {
            copy_tile(t, tile);
        }
    }
}

#define PACK ((int32_t)(PACK_BYTES / sizeof(element)))

#ifdef TV_TARGET_GPU
#define PACK_ALIGNMENT PACK_BYTES
#else
#define PACK_ALIGNMENT sizeof(element)
#endif

typedef struct __attribute__((aligned(PACK_ALIGNMENT))) pack {
    element at[PACK];
} pack;

/* Negative if the position is outside the source. */
TV_INLINE tv_index source_index(const window_axis *axis, bool wraps, tv_index index)
{
    const tv_index moved = axis->origin + index;
    if (moved < axis->source_length)
        return moved;
    if (!wraps)
        return -1;
    const tv_index beyond = moved - axis->source_length;
    return beyond < axis->source_length ? beyond : beyond % axis->source_length;
}

/* `x` is null in a row of zeros. */
TV_INLINE void window_pack(const window_axis *axis, bool wraps, const element *x, element *y,
                           tv_index first)
{
    const tv_index from = source_index(axis, wraps, first);
    if (x && from >= 0 && from + PACK <= axis->source_length && first + PACK <= axis->length &&
        axis->stride == 1 && axis->source_stride == 1 &&
        ((size_t)(x + from) | (size_t)(y + first)) % PACK_ALIGNMENT == 0) {
        *(pack *)(y + first) = *(const pack *)(x + from);
        return;
    }
    pack values;
    TV_UNROLL
    for (int32_t k = 0; k < PACK; k++) {
        const tv_index i = x ? source_index(axis, wraps, first + k) : -1;
        values.at[k] = i < 0 ? from_number(0) : x[i * axis->source_stride];
    }
    TV_UNROLL
    for (int32_t k = 0; k < PACK; k++)
        if (first + k < axis->length)
            y[(first + k) * axis->stride] = values.at[k];
}

TV_KERNEL(window, a)
{
    const window_axis fastest = a.axes[0];
    TV_FOR_ROWS(row) {
        const element *x = (const element *)a.x;
        element *y = (element *)a.y;
        tv_index rest = row;
        for (int32_t number = 1; number < a.rank; number++) {
            const window_axis *const axis = &a.axes[number];
            const tv_index slower = number + 1 < a.rank ? rest / axis->length : 0;
            const tv_index index = rest - slower * axis->length;
            const tv_index from = source_index(axis, a.wraps, index);
            x = x && from >= 0 ? x + from * axis->source_stride : NULL;
            y += index * axis->stride;
            rest = slower;
        }
        TV_FOR_EACH_SERIAL(i)
            window_pack(&fastest, a.wraps, x, y, i * PACK);
    }
}

TV_KERNEL(gather, a)
{
    const element *const x = (const element *)a.x;
    element *const y = (element *)a.y;
    if (a.has_long_indices) {
        TV_FOR_EACH(i)
            y[i] = x[((const int64_t *)a.indices)[i] * a.stride];
    } else {
        TV_FOR_EACH(i)
            y[i] = x[((const uint32_t *)a.indices)[i] * a.stride];
    }
}
