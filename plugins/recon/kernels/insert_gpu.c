/* Trilinear insertion on a GPU. A brick is summed in shared memory in 32-bit fixed point: integer
 * atomics are several times faster than float ones, and their order cannot change the result.
 * Each brick takes its own scale from the largest samples at its radii. */
#include "insert.h"
#include "slice_math.h"

/* With odd strides, no direction in the brick keeps to one bank of shared memory. */
#define ROW_WORDS (3 * GPU_BRICK_X + 1)
#define PLANE_WORDS (GPU_BRICK_Y * ROW_WORDS)
#define BRICK_WORDS (GPU_BRICK_Z * PLANE_WORDS)
#define SLICE_BITS 12
#define SLICE_LIMIT (1 << SLICE_BITS)
_Static_assert(SLICES_PER_LAUNCH <= SLICE_LIMIT, "a slice's number is packed with its row");
#define LANES_PER_SLICE 16 /* a brick spans about as many rows at the usual padding */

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

TV_INLINE units units_for(const insert_flat_args *a, box bounds, int32_t slices)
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

/* The two voxels on one axis that share a sample. One outside the brick gets nothing. */
typedef struct neighbours {
    float share[2];
    int32_t word[2];
} neighbours;

TV_INLINE neighbours neighbours_of(float position, int32_t first, int32_t length, int32_t stride)
{
    const float below = tv_floor(position), fraction = position - below;
    const int32_t cell = (int32_t)below - first;
    const bool low = (uint32_t)cell < (uint32_t)length,
               high = (uint32_t)(cell + 1) < (uint32_t)length;
    const neighbours found = {{low ? 1 - fraction : 0.0f, high ? fraction : 0.0f},
                              {low ? cell * stride : 0, high ? (cell + 1) * stride : 0}};
    return found;
}

typedef struct brick_pass {
    int32_t *sums;
    brick corner;
    units per_unit;
} brick_pass;

/* A sample on its way from memory. It is added only once the next has been asked for. */
typedef struct fetched {
    sample value;
    point position;
    float side; /* 0 if there is none */
} fetched;

TV_INLINE void add_sample(const brick_pass *pass, fetched f)
{
    if (f.side == 0)
        return;
    const neighbours x = neighbours_of(f.position.x, pass->corner.x, GPU_BRICK_X, 3);
    const neighbours y = neighbours_of(f.position.y, pass->corner.y, GPU_BRICK_Y, ROW_WORDS);
    const neighbours z = neighbours_of(f.position.z, pass->corner.z, GPU_BRICK_Z, PLANE_WORDS);
    const float re = f.value.re * pass->per_unit.value,
                im = f.value.im * pass->per_unit.value * f.side;
    const float weight = f.value.weight * pass->per_unit.weight;
    TV_UNROLL
    for (int32_t i = 0; i < 8; i++) {
        const int32_t dx = i & 1, dy = (i >> 1) & 1, dz = i >> 2;
        const float share = x.share[dx] * (y.share[dy] * z.share[dz]);
        int32_t *const to = &pass->sums[x.word[dx] + y.word[dy] + z.word[dz]];
        tv_atomic_add(to, (int32_t)tv_rint(share * re));
        tv_atomic_add(to + 1, (int32_t)tv_rint(share * im));
        tv_atomic_add(to + 2, (int32_t)tv_rint(share * weight));
    }
}

/* The samples of one row of a slice that lie in the brick. */
typedef struct run {
    int32_t slice_and_side; /* 2 slice + whether it is the mirrored half */
    int32_t ky, first, count;
} run;

/* Each lane brings a run, mostly short or empty. The subgroup deals their samples out evenly. */
TV_INLINE void add_runs(const insert_job *job, const brick_pass *pass, run own, bool curved,
                        fetched *waiting)
{
    const int32_t lane = tv_subgroup_lane();
    int32_t end = own.count;
    TV_UNROLL
    for (int32_t step = 1; step < TV_SUBGROUP_SIZE; step *= 2) {
        const int32_t before = tv_subgroup_shuffle(end, tv_max(lane - step, 0));
        end += lane >= step ? before : 0;
    }
    const int32_t total = tv_subgroup_shuffle(end, TV_SUBGROUP_SIZE - 1);
    const int32_t row = own.ky * (2 * SLICE_LIMIT) + own.slice_and_side;
    for (int32_t dealt = 0; dealt < total; dealt += TV_SUBGROUP_SIZE) {
        const int32_t rank = tv_min(dealt + lane, total - 1);
        int32_t owner = 0;
        TV_UNROLL
        for (int32_t step = TV_SUBGROUP_SIZE / 2; step > 0; step /= 2)
            owner += tv_subgroup_shuffle(end, owner + step - 1) <= rank ? step : 0;
        const int32_t kx = rank + tv_subgroup_shuffle(own.first + own.count - end, owner);
        const int32_t packed = tv_subgroup_shuffle(row, owner), ky = packed >> (SLICE_BITS + 1);
        const slice *const s = &job->slices[(packed >> 1) & (SLICE_LIMIT - 1)];
        const float side = packed & 1 ? -1.0f : 1.0f;
        const point q = sample_position(s, (float)kx, (float)ky, curved);
        const fetched next = {job->samples[s->centre + ky * s->pitch + kx],
                              point_of(side * q.x, side * q.y, side * q.z),
                              dealt + lane < total ? side : 0.0f};
        add_sample(pass, *waiting);
        *waiting = next;
    }
}

/* `item` says which of LANES_PER_SLICE this is, and is negative if it has no slice. */
TV_INLINE void add_slice(const insert_job *job, const brick_pass *pass, int32_t index, int32_t item,
                         bool curved, fetched *waiting)
{
    const slice *const s = &job->slices[index];
    const box bounds = brick_box(pass->corner, GPU_BRICK_X, GPU_BRICK_Y, GPU_BRICK_Z, 1);
    /* Most bricks meet only one half of a slice. With that one first, the second is seldom run. */
    const int32_t nearer = dot(s->dual_x, bounds.centre) < 0;
    for (int32_t half = 0; half < 2; half++) {
        const box seen = mirrored(bounds, half ^ nearer ? -1.0f : 1.0f);
        const box flat = curved ? flattened(seen, s->plane) : seen;
        const span rows = rows_within(s, flat);
        const int32_t last = item < 0 ? rows.first - LANES_PER_SLICE : rows.last;
        for (int32_t ky = rows.first + item; tv_subgroup_ballot(ky <= last);
             ky += LANES_PER_SLICE) {
            const span columns = columns_within(s, flat, ky);
            const run own = {2 * index + (half ^ nearer), ky, columns.first,
                             ky <= last ? tv_max(columns.last - columns.first + 1, 0) : 0};
            add_runs(job, pass, own, curved, waiting);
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
    TV_FOR_RANGE_SERIAL(i, 0, BRICK_WORDS) {
        const int32_t row = i / ROW_WORDS, word = i % ROW_WORDS;
        const int32_t y = corner.y + row % GPU_BRICK_Y, z = corner.z + row / GPU_BRICK_Y;
        const float amount = (float)sums[i] * (word % 3 == 2 ? unit.weight : unit.value);
        /* No other item has this word. The atomic only spares the wait for its old value. */
        if (amount != 0 && word < 3 * tv_min(edge + 1 - corner.x, GPU_BRICK_X) &&
            tv_max(y, z) <= edge && tv_min(y, z) >= -edge)
            tv_atomic_add((float *)&job->grid[VOXEL_INDEX(job->shape, corner.x, y, z)] + word,
                          amount);
    }
}

typedef struct brick_state {
    int32_t sums[BRICK_WORDS];
    uint16_t met[SLICES_PER_LAUNCH];
    int32_t met_count;
} brick_state;

TV_INLINE void insert_brick(const insert_flat_args *a, brick corner, brick_state *shared,
                            bool curved)
{
    const box bounds = brick_box(corner, GPU_BRICK_X, GPU_BRICK_Y, GPU_BRICK_Z, 1);
    TV_FOR_RANGE(i, 0, BRICK_WORDS)
        shared->sums[i] = 0;
    TV_FOR_RANGE(i, 0, 1)
        shared->met_count = 0;
    tv_barrier();
    TV_FOR_RANGE_SERIAL(i, 0, a->job.slice_count) {
        if (slice_meets(a->job.planes[i], bounds, curved))
            shared->met[tv_atomic_add(&shared->met_count, 1)] = (uint16_t)i;
    }
    tv_barrier();
    const int32_t count = shared->met_count;
    if (count == 0)
        return;
    const units unit = units_for(a, bounds, count);
    const brick_pass pass = {shared->sums, corner, {1 / unit.value, 1 / unit.weight}};
    TV_FOR_ITEMS_SERIAL(item) {
        fetched waiting = {{0, 0, 0, 0}, {0, 0, 0}, 0};
        for (int32_t i = item; i - tv_subgroup_lane() < count * LANES_PER_SLICE;
             i += TV_GROUP_SIZE) {
            const int32_t turn = i / LANES_PER_SLICE;
            add_slice(&a->job, &pass, shared->met[tv_min(turn, count - 1)],
                      turn < count ? i % LANES_PER_SLICE : -1, curved, &waiting);
        }
        add_sample(&pass, waiting);
    }
    tv_barrier();
    add_to_grid(&a->job, corner, shared->sums, unit);
}

TV_KERNEL(insert_flat, a)
{
    TV_SHARED brick_state shared;
    TV_FOR_GROUPS(group)
        insert_brick(&a, a.job.bricks[group], &shared, false);
}

TV_KERNEL(insert_curved, a)
{
    TV_SHARED brick_state shared;
    TV_FOR_GROUPS(group)
        insert_brick(&a, a.job.bricks[group], &shared, true);
}
