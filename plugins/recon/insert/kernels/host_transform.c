/* The final inverse transform on a CPU. It computes this:
 *
 *     map[r] = scale * the sum over q in the sphere of data[q] / weight[q] * exp(2 pi i q r /
 * padded)
 *
 * for the map's own box of r alone. Neighbours along x share a vector until the last axis:
 *
 *     1 divide_along_y         divides a strip of the grid straight into a block, and transforms it
 *     2 invert_along_z_and_x   transforms the strips of one y along z, transposes that plane in the
 *                              cache, and transforms two real rows of it as one complex line
 *
 * Strips outside the sphere are skipped, and each axis keeps only the map's box, so at a padding of
 * 2 it does under half of a whole transform's work. Choosing which outputs to keep centres the map.
 */
#include <string.h>

#include "insert/kernels/grid_math.h"
#include "insert/kernels/host_transform.h"
#include "insert/kernels/lanes.h"

/* Three vectors of voxels: each lane has a given field in just one of them. */
#define TAKE_SECOND(field, l) ((l) + ((LANES + (l)) % 3 == (field) ? LANES : 0))
#define TAKE_THIRD(field, l) ((l) + ((2 * LANES + (l)) % 3 == (field) ? LANES : 0))
#define IN_ORDER(field, l) ((3 * (l) + (field)) % LANES)
#define MIXED(v, field)                                                                            \
    SHUFFLE(SHUFFLE((v)[0], (v)[1], TAKE_SECOND, field), (v)[2], TAKE_THIRD, field)
#define FIELD_OF(v, field) SHUFFLE(MIXED(v, field), (floats){0}, IN_ORDER, field)

TV_INLINE floats look_up(const float *table, ints index)
{
    float found[LANES];
    FOR_UNROLLED(lane, LANES)
        found[lane] = table[index[lane]];
    return load_floats(found);
}

/* Of the voxels from `at` on, whose |q|^2 rise. */
TV_INLINE slot divide_voxels(const host_transform_job *a, tv_index at, ints radius2,
                             int32_t least_radius2, bool both)
{
    floats v[3];
    FOR_UNROLLED(i, 3) {
        v[i] = load_floats(&a->grids.first[at].re + (tv_index)i * LANES);
        if (both)
            v[i] += load_floats(&a->grids.second[at].re + (tv_index)i * LANES);
    }
    const ints inside = radius2 <= a->radius2;
    floats divisor = FIELD_OF(v, 2);
    if (a->by.damped)
        divisor += look_up(a->by.damping, radius2 & inside);
    /* Few weights are near the floor, so it is seldom looked up. */
    if (any_lane(inside & (divisor < a->highest_floor[least_radius2 >> FLOOR_STEP_BITS]))) {
        const floats least = look_up(a->by.floor, radius2 & inside);
        const ints below = divisor < least;
        divisor = (floats)((ints)where(below, least) | (ints)where(~below, divisor));
    }
    const floats factor = a->by.factors
                              ? where(inside, a->scale * load_floats(&a->by.factors[at]))
                              : where(inside & ~(divisor <= a->by.threshold), a->scale / divisor);
    return (slot){where(inside, FIELD_OF(v, 0) * factor), where(inside, FIELD_OF(v, 1) * factor)};
}

TV_INLINE void fetch_voxels(grid_pair grids, tv_index at, bool both)
{
    FOR_UNROLLED(line, (LANES * (int32_t)sizeof(voxel) - 1) / CACHE_LINE + 1) {
        const uintptr_t offset = (uintptr_t)at * sizeof(voxel) + (uintptr_t)line * CACHE_LINE;
        prefetch((uintptr_t)grids.first + offset);
        if (both)
            prefetch((uintptr_t)grids.second + offset);
    }
}

TV_INLINE void clear_beyond(slot *block, column_span span, int32_t padded)
{
    for (int32_t k = span.high + 1; k < padded + span.low; k++)
        block[k] = (slot){0};
}

TV_INLINE slot *block_of(char *blocks, const host_transform_job *a, int32_t strip)
{
    return (slot *)(blocks + strip * block_pitch(a->fft->block_bytes));
}

/* Row by row, as memory is read twice as fast in order. */
TV_INLINE void divide_plane(const host_transform_job *job, int32_t z, char *blocks, bool both)
{
    const host_transform_job a = *job;
    const int32_t padded = a.fft->length;
    const tv_index pitch = block_pitch(a.fft->block_bytes);
    const column_span rows = span_within_sphere(a.radius2 - z * z, padded);
    for (int32_t y = rows.low; y <= rows.high; y++) {
        const int32_t across2 = y * y + z * z;
        const int32_t length = tv_min(row_length(a.radius2, across2), a.strips * LANES);
        const tv_index row = VOXEL_INDEX(a.grids.shape, 0, y, z);
        char *to = blocks + (y < 0 ? y + padded : y) * (tv_index)sizeof(slot);
        for (int32_t x = 0; x < length; x += LANES, to += pitch) {
            fetch_voxels(a.grids, row + a.grids.shape.width + x, both);
            *(slot *)to = divide_voxels(&a, row + x, counting_from(x) * counting_from(x) + across2,
                                        x * x + across2, both);
        }
    }
}

TV_KERNEL(divide_along_y, a)
{
    char *const blocks = a.scratch + TV_WORKER * a.scratch_bytes;
    const int32_t padded = a.fft->length;
    const tv_index row_slots = a.spans[a.strips].first;
    TV_FOR_GROUPS(group) {
        const int32_t z = a.spans[0].low + (int32_t)group;
        if (a.grids.second)
            divide_plane(&a, z, blocks, true);
        else
            divide_plane(&a, z, blocks, false);
        for (int32_t strip = 0; strip < a.strips; strip++) {
            const int32_t x = strip * LANES;
            if (x * x + z * z > a.radius2)
                break;
            slot *const block = block_of(blocks, &a, strip);
            clear_beyond(block, span_within_sphere(a.radius2 - x * x - z * z, padded), padded);
            const char *const following = (const char *)block_of(blocks, &a, strip + 1);
            const tv_upcoming next = {following, following + CACHE_LINE, (tv_index)2 * CACHE_LINE,
                                      padded * (tv_index)sizeof(slot) / CACHE_LINE / 2};
            a.fft->run(a.fft, (float *)block, &next);
            slot *to = (slot *)a.half_done + a.spans[strip].first + z - a.spans[strip].low;
            for (int32_t y = 0; y < a.box; y++, to += row_slots) {
                stream_floats(&to->re, block[a.slots[y]].re);
                stream_floats(&to->im, block[a.slots[y]].im);
            }
        }
    }
    finish_streaming();
}

/* LANES of a block's results, one part of each, transposed. */
TV_INLINE void transposed_results(const slot *block, const int32_t *slots, bool imaginary,
                                  floats v[LANES])
{
    FOR_UNROLLED(i, LANES)
        v[i] = imaginary ? block[slots[i]].im : block[slots[i]].re;
    transpose(v);
}

/* Leaves [z / LANES][x], with z in the lanes. */
TV_INLINE void invert_along_z(const host_transform_job *a, tv_index y, slot *block, slot *plane,
                              tv_index pitch)
{
    const int32_t padded = a->fft->length;
    for (int32_t strip = 0; strip < a->strips; strip++) {
        const column_span span = a->spans[strip];
        const slot *const at_zero =
            (const slot *)a->half_done + y * a->spans[a->strips].first + span.first - span.low;
        memcpy(block, at_zero, (size_t)(span.high + 1) * sizeof *block);
        clear_beyond(block, span, padded);
        memcpy(block + padded + span.low, at_zero + span.low, (size_t)-span.low * sizeof *block);
        const char *const following = (const char *)(at_zero + span.high + 1);
        const tv_upcoming next = {following, following + CACHE_LINE, (tv_index)2 * CACHE_LINE,
                                  (span.high + 2 - span.low) * (tv_index)sizeof(slot) / CACHE_LINE /
                                      2};
        a->fft->run(a->fft, (float *)block, &next);
        for (int32_t z = 0; z < a->box; z += LANES) {
            slot *const to = plane + z / LANES * pitch + (tv_index)strip * LANES;
            floats v[LANES];
            transposed_results(block, a->slots + z, false, v);
            FOR_UNROLLED(i, LANES)
                to[i].re = v[i];
            transposed_results(block, a->slots + z, true, v);
            FOR_UNROLLED(i, LANES)
                to[i].im = v[i];
        }
    }
}

/* The line A + i B, of two whose transforms are real. Only `count` frequencies are given. */
TV_INLINE void pair_rows(slot *block, int32_t padded, const slot *a, const slot *b, int32_t count)
{
    const int32_t half = padded / 2, last = tv_min(count, half) - 1;
    block[0] = (slot){a[0].re, b[0].re};
    for (int32_t x = 1; x <= last; x++) {
        block[x] = (slot){a[x].re - b[x].im, a[x].im + b[x].re};
        block[padded - x] = (slot){a[x].re + b[x].im, b[x].re - a[x].im};
    }
    clear_beyond(block, (column_span){-last, last, 0}, padded);
    if (half < count)
        block[half] = (slot){a[half].re, b[half].re};
}

TV_KERNEL(invert_along_z_and_x, a)
{
    char *const scratch = a.scratch + TV_WORKER * a.scratch_bytes;
    const tv_index box = a.box, vectors = (box + LANES - 1) / LANES;
    const tv_index pitch =
        (tv_index)a.strips * LANES + 1; /* odd, to spread over the cache's sets */
    slot *const block = (slot *)scratch, *const plane = (slot *)(scratch + a.fft->block_bytes);
    floats *const rows = (floats *)(plane + vectors * pitch);
    TV_FOR_GROUPS(y) {
        invert_along_z(&a, y, block, plane, pitch);
        for (tv_index first = 0; first < vectors; first += 2) {
            pair_rows(block, a.fft->length, plane + first * pitch,
                      plane + tv_min(first + 1, vectors - 1) * pitch, a.strips * LANES);
            a.fft->run(a.fft, (float *)block, NULL);
            FOR_UNROLLED(part, 2) {
                for (tv_index x = 0; x < vectors; x++) {
                    floats v[LANES];
                    transposed_results(block, a.slots + x * LANES, part, v);
                    FOR_UNROLLED(i, LANES)
                        rows[i * vectors + x] = v[i];
                }
                const tv_index first_z = (first + part) * LANES;
                for (tv_index z = first_z; z < tv_min(first_z + LANES, box); z++)
                    memcpy(a.map + (z * box + y) * box, rows + (z - first_z) * vectors,
                           (size_t)box * sizeof(float));
            }
        }
    }
}
