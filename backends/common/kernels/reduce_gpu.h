/* A group's work on a GPU. The `width` items that share a tile read it in step: an item's slot k is
 * element lane + k * width. Loads past the end are redirected instead of skipped, so that no branch
 * separates them and all of an item's loads are in flight together. */
#ifndef COMMON_REDUCE_GPU_H
#define COMMON_REDUCE_GPU_H

#include "ranks.h"
#include "terms.h"

/* Items beyond the last tile repeat it, and store nothing. */
TV_INLINE tile tile_of_item(tiling tiles, tv_index group, int32_t item)
{
    return tile_at(tiles, tv_min(tile_number(tiles, group, item), tile_count(tiles) - 1));
}

TV_INLINE bool stores_result(tiling tiles, tv_index group, int32_t item)
{
    return (item & ((1 << tiles.width_log2) - 1)) == 0 &&
           tile_number(tiles, group, item) < tile_count(tiles);
}

TV_INLINE wide sum_whole_lane(term_source source, sum_kind kind, int32_t part, int32_t lane)
{
    wide sum = term(source, kind, part, lane);
    TV_UNROLL
    for (int32_t k = 1; k < ITEM_LENGTH; k++)
        sum = add(kind, sum, term(source, kind, part, (tv_index)lane + k * TILE_LANES));
    return sum;
}

/* In a narrow tile an item stands for several lanes: it sums each, and does their first folds. */
TV_INLINE wide sum_slots(term_source source, sum_kind kind, int32_t part, int32_t lane,
                         int32_t width, int32_t length)
{
    wide slots[ITEM_LENGTH];
    TV_UNROLL
    for (int32_t k = 0; k < ITEM_LENGTH; k++) {
        const int32_t i = lane + k * width;
        const wide value = term(source, kind, part, tv_min(i, length - 1));
        slots[k] = i < length ? value : 0;
    }
    TV_UNROLL
    for (int32_t step = 1; step <= 4; step++) {
        const int32_t half = ITEM_LENGTH >> step;
        const int32_t end = half * width == TILE_LANES ? ITEM_LENGTH : 2 * half;
        if (half * width > TILE_LANES)
            continue;
        TV_UNROLL
        for (int32_t k = 0; k < ITEM_LENGTH; k++)
            if (k >= half && k < end)
                slots[k % half] = add(kind, slots[k % half], slots[k]);
    }
    return slots[0];
}

TV_INLINE void sum_group(sum_args a, sum_kind kind, tv_index group, wide *lanes)
{
    const int32_t width = 1 << a.tiles.width_log2;
    TV_FOR_ITEMS(item) {
        const tile t = tile_of_item(a.tiles, group, item);
        const term_source source = source_of(a, kind, t);
        wide sums[NORM_PARTS];
        if (t.length == TILE_LENGTH && is_dense(source, kind)) {
            TV_UNROLL
            for (int32_t part = 0; part < part_count(kind); part++)
                sums[part] = sum_whole_lane(as_dense(source), kind, part, item);
        } else {
            TV_UNROLL
            for (int32_t part = 0; part < part_count(kind); part++)
                sums[part] = sum_slots(source, kind, part, item & (width - 1), width, t.length);
        }
        TV_UNROLL
        for (int32_t part = 0; part < part_count(kind); part++)
            lanes[part * TILE_LANES + item] = sums[part];
    }
    tv_barrier();
    for (int32_t half = width / 2; half > 0; half /= 2) {
        TV_FOR_ITEMS(item)
            if ((item & (width - 1)) < half)
                for (int32_t i = item; i < item + part_count(kind) * TILE_LANES; i += TILE_LANES)
                    lanes[i] = add(kind, lanes[i], lanes[i + half]);
        tv_barrier();
    }
    TV_FOR_ITEMS(item)
        if (stores_result(a.tiles, group, item))
            for (int32_t part = 0; part < part_count(kind); part++)
                store_sum(a, kind, tile_of_item(a.tiles, group, item), part,
                          lanes[part * TILE_LANES + item]);
}

TV_INLINE rank search_lane(extreme_args a, const element *x, tv_index stride, int32_t lane,
                           int32_t width, int32_t length, int32_t *position)
{
    rank best = 0;
    int32_t winner = 0;
    TV_UNROLL
    for (int32_t k = 0; k < ITEM_LENGTH; k++) {
        const int32_t i = tv_min(lane + k * width, length - 1);
        const rank next = rank_of(a, &x[i * stride]);
        winner = next > best ? i : winner;
        best = tv_max(best, next);
    }
    *position = winner;
    return best;
}

TV_INLINE void search_group(extreme_args a, tv_index group, rank *ranks, int32_t *positions)
{
    const int32_t width = 1 << a.tiles.width_log2;
    TV_FOR_ITEMS(item) {
        const tile t = tile_of_item(a.tiles, group, item);
        const element *const x = tile_start(a.tiles.x, t);
        /* Constants spare a whole tile its address arithmetic, which would limit the rate. */
        if (t.length == TILE_LENGTH && a.tiles.x.stride == 1)
            ranks[item] = search_lane(a, x, 1, item & (TILE_LANES - 1), TILE_LANES, TILE_LENGTH,
                                      &positions[item]);
        else
            ranks[item] = search_lane(a, x, a.tiles.x.stride, item & (width - 1), width, t.length,
                                      &positions[item]);
    }
    tv_barrier();
    for (int32_t half = width / 2; half > 0; half /= 2) {
        TV_FOR_ITEMS(item) {
            const int32_t rival = item + half;
            if ((item & (width - 1)) < half &&
                (ranks[rival] > ranks[item] ||
                 (ranks[rival] == ranks[item] && positions[rival] < positions[item]))) {
                ranks[item] = ranks[rival];
                positions[item] = positions[rival];
            }
        }
        tv_barrier();
    }
    TV_FOR_ITEMS(item)
        if (stores_result(a.tiles, group, item))
            store_winner(a, tile_of_item(a.tiles, group, item), positions[item]);
}

#endif
