/* A counting sort of a pass's tiles by bin. Within a bin they stay in the order of their slices,
 * however many parts those are cut into, so the number of threads changes no bit.
 *
 * A slice stores half of its plane, and the grid keeps x >= 0. So a tile is listed as it is or
 * mirrored through the origin, whichever has its centre there. One near x = 0 is listed both ways.
 */
#include <string.h>
#include <trivet/kernel.h>

#include "insert/kernels/tiles.h"

#define TILES_AT_ONCE 512

/* A key is bin << 2, with these. */
#define MIRRORED 1U
#define RARE 2U /* near x = 0; or else the key is BEYOND_RIM */
#define BEYOND_RIM UINT32_MAX

/* Not inlined, so that counting and listing round alike. */
static __attribute__((noinline)) void find_keys(const tile_pass *pass, tiled_slice s, int32_t first,
                                                int32_t count, uint32_t *keys)
{
    const cube_layout cubes = pass->cubes;
    const float *const kx_of = pass->layout.kx_of + first, *const ky_of =
                                                               pass->layout.ky_of + first;
    const float per_bin = 2 / (float)cubes.side, middle = (float)cubes.across;
    const float outer = (float)pass->shape.radius + cubes.tile_reach;
    /* How far a tile's corner lies from its centre along x. */
    const float flat = (TILE_SIDE - 1) * 0.501f * (tv_abs(s.step_x[0]) + tv_abs(s.step_y[0]));
    const float near =
        (pass->curved ? cubes.tile_reach : tv_min(flat + 0.01f, cubes.tile_reach)) + 1;
    TV_FOR_RANGE(i, 0, count) {
        const float kx = kx_of[i], ky = ky_of[i];
        const float px = kx * s.step_x[0] + ky * s.step_y[0];
        const float py = kx * s.step_x[1] + ky * s.step_y[1];
        const float pz = kx * s.step_x[2] + ky * s.step_y[2];
        const float flat2 = px * px + py * py + pz * pz, sag = s.curvature * flat2;
        const float x = px + sag * s.normal[0];
        const bool inside = flat2 + sag * sag <= outer * outer;
        const float scale = inside ? (x < 0 ? -per_bin : per_bin) : 0.0f;
        const uint32_t along = (uint32_t)(int32_t)(x * scale);
        const uint32_t y = (uint32_t)(int32_t)((py + sag * s.normal[1]) * scale + middle);
        const uint32_t z = (uint32_t)(int32_t)((pz + sag * s.normal[2]) * scale + middle);
        const uint32_t pencil = z / 2 * (uint32_t)cubes.across + y / 2;
        const uint32_t bin = pencil * (uint32_t)pencil_bins(cubes) + 4 * along + z % 2 * 2 + y % 2;
        keys[i] =
            inside ? bin << 2 | (x < 0 ? MIRRORED : 0) | (tv_abs(x) < near ? RARE : 0) : BEYOND_RIM;
    }
}

TV_INLINE void enter(uint32_t *cursor, uint32_t *entries, uint32_t entry)
{
    if (entries)
        entries[*cursor] = entry;
    ++*cursor;
}

/* Only counts if `entries` is null. */
TV_INLINE void sort_part(const tile_pass *pass, tv_index part, uint32_t *entries)
{
    uint32_t *const cursors = pass->cursors + part * grid_bins(pass->cubes);
    /* The bins at x = 0 of opposite pencils, and of opposite corners of them, add up to this. */
    const uint32_t opposites = (uint32_t)(grid_bins(pass->cubes) - pencil_bins(pass->cubes)) + 3;
    const tv_index end = (part + 1) * pass->slice_count / pass->parts;
    for (tv_index s = part * pass->slice_count / pass->parts; s < end; s++) {
        for (int32_t first = 0; first < pass->layout.tile_count; first += TILES_AT_ONCE) {
            const int32_t count = tv_min(pass->layout.tile_count - first, TILES_AT_ONCE);
            uint32_t keys[TILES_AT_ONCE];
            find_keys(pass, pass->slices[s], first, count, keys);
            uint32_t entry = (uint32_t)s << pass->slice_shift | (uint32_t)first << 1;
            for (int32_t i = 0; i < count; i++, entry += 2) {
                const uint32_t key = keys[i];
                if (__builtin_expect(key & RARE, 0)) {
                    if (key == BEYOND_RIM)
                        continue;
                    enter(&cursors[opposites - (key >> 2)], entries, entry | (~key & MIRRORED));
                }
                enter(&cursors[key >> 2], entries, entry | (key & MIRRORED));
            }
        }
    }
}

TV_KERNEL(count_tiles, a)
{
    const tv_index bins = grid_bins(a.pass.cubes);
    TV_FOR_GROUPS(part) {
        memset(a.pass.cursors + part * bins, 0, (size_t)bins * sizeof(uint32_t));
        sort_part(&a.pass, part, NULL);
    }
}

TV_KERNEL(total_pencils, a)
{
    const tv_index across = a.pass.cubes.across, bins = pencil_bins(a.pass.cubes);
    TV_FOR_GROUPS(layer) {
        for (tv_index pencil = layer * across; pencil < (layer + 1) * across; pencil++) {
            uint32_t total = 0;
            for (tv_index part = 0; part < a.pass.parts; part++)
                for (tv_index bin = pencil * bins; bin < (pencil + 1) * bins; bin++)
                    total += a.pass.cursors[part * grid_bins(a.pass.cubes) + bin];
            a.pass.pencil_starts[pencil + 1] = total;
        }
    }
}

TV_KERNEL(start_bins, a)
{
    const tv_index across = a.pass.cubes.across, bins = across * pencil_bins(a.pass.cubes);
    TV_FOR_GROUPS(layer) {
        uint32_t start = a.pass.pencil_starts[layer * across];
        for (tv_index bin = layer * bins; bin < (layer + 1) * bins; bin++) {
            for (tv_index part = 0; part < a.pass.parts; part++) {
                uint32_t *const cursor = &a.pass.cursors[part * grid_bins(a.pass.cubes) + bin];
                const uint32_t count = *cursor;
                *cursor = start;
                start += count;
            }
        }
    }
}

TV_KERNEL(list_tiles, a)
{
    TV_FOR_GROUPS(part)
        sort_part(&a.pass, part, a.pass.entries);
}
