/* Trilinear insertion on a GPU. A brick is summed in shared memory in 32-bit fixed point: integer
 * atomics are several times faster than float ones, and their order cannot change the result.
 * Each brick takes its own scale from the largest samples at its radii. */
#include "insert.h"
#include "slice_math.h"

#define BRICK_VOXELS (GPU_BRICK_X * GPU_BRICK_Y * GPU_BRICK_Z)
#define ITEMS_PER_SLICE 16 /* a brick spans about as many rows at the usual padding */

TV_INLINE void raise_bound(band_bound *bound, band_bound seen)
{
    if (seen.weight | seen.value) {
        tv_atomic_max(&bound->value, seen.value);
        tv_atomic_max(&bound->weight, seen.weight);
    }
}

TV_KERNEL(bound_bands, a)
{
    TV_SHARED band_bound bounds[MAX_BANDS];
    TV_FOR_GROUPS(group) {
        TV_FOR_RANGE(band, 0, a.band_count)
            bounds[band].value = bounds[band].weight = 0;
        tv_barrier();
        const slice s = a.job.slices[group];
        /* An item walks down one column, along which the band seldom changes. */
        TV_FOR_RANGE_SERIAL(item, 0, 2 * (s.reach + 1)) {
            const int32_t side = item <= s.reach ? 1 : -1;
            const int32_t kx = item <= s.reach ? item : item - s.reach - 1;
            const int32_t last = last_column(s.reach, s.radius2, kx);
            band_bound seen = {0, 0};
            int32_t band = 0;
            for (int32_t step = 0; step <= last; step++) {
                const int32_t ky = side * step;
                const sample value = a.job.samples[s.centre + ky * s.pitch + kx];
                const point q = sample_position(&s, (float)kx, (float)ky, a.job.curved);
                const int32_t here =
                    tv_min((int32_t)tv_sqrt(length2(q)) / BAND_WIDTH, a.band_count - 1);
                if (here != band) {
                    raise_bound(&bounds[band], seen);
                    seen.value = seen.weight = 0;
                    band = here;
                }
                /* Bits order as magnitudes do, and unlike floats they let a NaN win. */
                seen.value = tv_max(seen.value, tv_float_bits(tv_abs(value.re)));
                seen.value = tv_max(seen.value, tv_float_bits(tv_abs(value.im)));
                seen.weight = tv_max(seen.weight, tv_float_bits(tv_abs(value.weight)));
            }
            raise_bound(&bounds[band], seen);
        }
        tv_barrier();
        TV_FOR_RANGE_SERIAL(band, 0, a.band_count)
            raise_bound(&a.bounds[band], bounds[band]);
        tv_barrier();
    }
}

/* What one count of a fixed-point sum is worth. */
typedef struct units {
    float value, weight;
} units;

TV_INLINE units units_for(const insert_on_gpu_args *a, box bounds, int32_t slices)
{
    const point c =
        point_of(tv_abs(bounds.centre.x), tv_abs(bounds.centre.y), tv_abs(bounds.centre.z));
    const point h = bounds.half;
    const point nearest =
        point_of(tv_max(c.x - h.x, 0.0f), tv_max(c.y - h.y, 0.0f), tv_max(c.z - h.z, 0.0f));
    const point farthest = point_of(c.x + h.x, c.y + h.y, c.z + h.z);
    const int32_t first =
        tv_min((int32_t)tv_sqrt(length2(nearest)) / BAND_WIDTH, a->band_count - 1);
    const int32_t last =
        tv_min((int32_t)tv_sqrt(length2(farthest)) / BAND_WIDTH, a->band_count - 1);
    band_bound most = {0, 0};
    for (int32_t band = first; band <= last; band++) {
        most.value = tv_max(most.value, a->bounds[band].value);
        most.weight = tv_max(most.weight, a->bounds[band].weight);
    }
    const float per_bound = (float)slices * a->overlap / 2.1e9f;
    const float smallest = 1e-37f; /* so that its reciprocal is finite */
    const units unit = {tv_max(tv_bits_float(most.value) * per_bound, smallest),
                        tv_max(tv_bits_float(most.weight) * per_bound, smallest)};
    return unit;
}

/* `value` is in counts, and `q` in the grid. */
TV_INLINE void add_sample(int32_t *sums, brick corner, point q, sample value)
{
    const point low = point_of(tv_floor(q.x), tv_floor(q.y), tv_floor(q.z));
    const point high = point_of(q.x - low.x, q.y - low.y, q.z - low.z);
    const int32_t x = (int32_t)low.x - corner.x, y = (int32_t)low.y - corner.y;
    const int32_t z = (int32_t)low.z - corner.z;
    TV_UNROLL
    for (int32_t i = 0; i < 8; i++) {
        const int32_t dx = i & 1, dy = (i >> 1) & 1, dz = i >> 2;
        if ((uint32_t)(x + dx) < GPU_BRICK_X && (uint32_t)(y + dy) < GPU_BRICK_Y &&
            (uint32_t)(z + dz) < GPU_BRICK_Z) {
            const float share = (dx ? high.x : 1 - high.x) *
                                ((dy ? high.y : 1 - high.y) * (dz ? high.z : 1 - high.z));
            int32_t *const to =
                &sums[3 * (((z + dz) * GPU_BRICK_Y + y + dy) * GPU_BRICK_X + x + dx)];
            tv_atomic_add(to, (int32_t)tv_rint(share * value.re));
            tv_atomic_add(to + 1, (int32_t)tv_rint(share * value.im));
            tv_atomic_add(to + 2, (int32_t)tv_rint(share * value.weight));
        }
    }
}

typedef struct brick_pass {
    int32_t *sums;
    brick corner;
    box bounds;
    units per_unit;
} brick_pass;

TV_INLINE void add_rows(const insert_job *job, const brick_pass *pass, const slice *s, int32_t item,
                        bool curved)
{
    /* Most bricks meet only one half of a slice. Taking that one first keeps a subgroup, which
     * holds several slices, in step. */
    float side = dot(s->dual_x, pass->bounds.centre) < 0 ? -1.0f : 1.0f;
    for (int32_t half = 0; half < 2; half++, side = -side) {
        const box seen = mirrored(pass->bounds, side);
        const box flat = curved ? flattened(seen, s->plane) : seen;
        const span rows = rows_within(s, flat);
        for (int32_t ky = rows.first + item; ky <= rows.last; ky += ITEMS_PER_SLICE) {
            const span columns = columns_within(s, flat, ky);
            for (int32_t kx = columns.first; kx <= columns.last; kx++) {
                sample value = job->samples[s->centre + ky * s->pitch + kx];
                value.re *= pass->per_unit.value;
                value.im *= pass->per_unit.value * side;
                value.weight *= pass->per_unit.weight;
                const point q = sample_position(s, (float)kx, (float)ky, curved);
                add_sample(pass->sums, pass->corner, point_of(side * q.x, side * q.y, side * q.z),
                           value);
            }
        }
    }
}

TV_INLINE bool slice_meets(slice_plane plane, box bounds, bool curved)
{
    if (!curved)
        return plane_meets(plane, bounds);
    return plane_meets(plane, flattened(bounds, plane)) ||
           plane_meets(plane, flattened(mirrored(bounds, -1), plane));
}

TV_INLINE void add_to_grid(const insert_job *job, brick corner, const int32_t *sums, units unit)
{
    const int32_t edge = job->shape.radius + 1;
    TV_FOR_RANGE_SERIAL(i, 0, 3 * BRICK_VOXELS) {
        const int32_t row = i / (3 * GPU_BRICK_X), word = i % (3 * GPU_BRICK_X);
        const int32_t y = corner.y + row % GPU_BRICK_Y, z = corner.z + row / GPU_BRICK_Y;
        const float amount = (float)sums[i] * (word % 3 == 2 ? unit.weight : unit.value);
        if (amount != 0 && corner.x + word / 3 <= edge && tv_max(y, z) <= edge &&
            tv_min(y, z) >= -edge)
            ((float *)&job->grid[VOXEL_INDEX(job->shape, corner.x, y, z)])[word] += amount;
    }
}

TV_KERNEL(insert_on_gpu, a)
{
    TV_SHARED int32_t sums[3 * BRICK_VOXELS];
    TV_SHARED uint16_t met[SLICES_PER_LAUNCH];
    TV_SHARED int32_t met_count;
    TV_FOR_GROUPS(group) {
        const brick corner = a.job.bricks[group];
        const box bounds = brick_box(corner, GPU_BRICK_X, GPU_BRICK_Y, GPU_BRICK_Z, 1);
        TV_FOR_RANGE(i, 0, 3 * BRICK_VOXELS)
            sums[i] = 0;
        TV_FOR_RANGE(i, 0, 1)
            met_count = 0;
        tv_barrier();
        TV_FOR_RANGE_SERIAL(i, 0, a.job.slice_count) {
            if (slice_meets(a.job.planes[i], bounds, a.job.curved))
                met[tv_atomic_add(&met_count, 1)] = (uint16_t)i;
        }
        tv_barrier();
        const int32_t count = met_count;
        const units unit = units_for(&a, bounds, count);
        const brick_pass pass = {sums, corner, bounds, {1 / unit.value, 1 / unit.weight}};
        TV_FOR_RANGE_SERIAL(i, 0, count * ITEMS_PER_SLICE) {
            const slice s = a.job.slices[met[i / ITEMS_PER_SLICE]];
            if (a.job.curved)
                add_rows(&a.job, &pass, &s, i % ITEMS_PER_SLICE, true);
            else
                add_rows(&a.job, &pass, &s, i % ITEMS_PER_SLICE, false);
        }
        tv_barrier();
        if (count > 0)
            add_to_grid(&a.job, corner, sums, unit);
        tv_barrier();
    }
}
