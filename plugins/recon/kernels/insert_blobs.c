/* Kaiser-Bessel insertion by gathering. An item owns a column of the brick along the axis nearest
 * a slice's normal, and sums the nearby samples into the few voxels within the blob's radius. */
#include "insert.h"
#include "slice_math.h"

#define COLUMNS (BLOB_BRICK_ACROSS * BLOB_BRICK_DOWN)
#define BRICK_VOXELS (COLUMNS * BLOB_BRICK_ALONG)
#define WINDOW BLOB_WINDOW

/* What one slice needs for its gathers. Distances are in blob radii. */
typedef struct slice_metric {
    float xx, xy, yy;
    float reach; /* of the blob, in samples */
    float rim;   /* in samples, beyond which only the margin's zeros are near */
} slice_metric;

TV_INLINE point point_from(const float *v)
{
    return point_of(v[0], v[1], v[2]);
}

TV_INLINE slice_metric metric_of(const slice *s, float per_radius)
{
    const float unit = per_radius * per_radius;
    const float reach = 1 / (per_radius * s->spacing);
    const slice_metric metric = {
        length2(point_from(s->step_x)) * unit, 2 * dot(s->step_x, point_from(s->step_y)) * unit,
        length2(point_from(s->step_y)) * unit, reach, (float)s->reach + reach};
    return metric;
}

TV_INLINE float profile_at(const insert_blobs_args *a, float depth)
{
    const float *c = a->profile;
    const float t = depth;
    const float high = c[5] + t * (c[6] + t * (c[7] + t * (c[8] + t * (c[9] + t * c[10]))));
    const float value = c[0] + t * (c[1] + t * (c[2] + t * (c[3] + t * (c[4] + t * high))));
    return depth > 0 ? value : 0.0f;
}

/* Adds the WINDOW x WINDOW samples from `first`, which lies (dx, dy) from the voxel's foot. */
TV_INLINE void gather_window(const insert_blobs_args *a, slice_metric metric, const sample *first,
                             int32_t pitch, float dx, float dy, float depth, voxel *sum)
{
    float shares[WINDOW * WINDOW];
    for (int32_t i = 0; i < WINDOW * WINDOW; i++) {
        const float x = dx + (float)(i & (WINDOW - 1)), y = dy + (float)(i >> 2);
        shares[i] =
            profile_at(a, (depth - metric.yy * y * y) - x * (metric.xx * x + metric.xy * y));
    }
    TV_UNROLL
    for (int32_t i = 0; i < WINDOW * WINDOW; i++) {
        const sample value = first[(i >> 2) * pitch + (i & (WINDOW - 1))];
        sum->re += shares[i] * value.re;
        sum->im += shares[i] * value.im;
        sum->weight += shares[i] * value.weight;
    }
}

TV_INLINE voxel gather(const insert_blobs_args *a, const slice *s, slice_metric metric, point q)
{
    voxel sum = {0, 0, 0};
    const float side = dot(s->dual_x, q) < 0 ? -1.0f : 1.0f;
    const float kx = side * dot(s->dual_x, q), ky = side * dot(s->dual_y, q);
    if (kx > metric.rim || tv_abs(ky) > metric.rim)
        return sum;
    const float height = dot(s->plane.normal, q) * a->per_radius;
    const int32_t left = (int32_t)tv_floor(kx - metric.reach) + 1;
    const int32_t top = (int32_t)tv_floor(ky - metric.reach) + 1;
    for (int32_t y = top; (float)y < ky + metric.reach; y += WINDOW)
        for (int32_t x = left; (float)x < kx + metric.reach; x += WINDOW)
            gather_window(a, metric, &a->job.samples[s->centre + y * s->pitch + x], s->pitch,
                          (float)x - kx, (float)y - ky, 1 - height * height, &sum);
    sum.im *= side;
    return sum;
}

/* The position of a column's first voxel. Consecutive columns fill patches of 4 x 2 and then of
 * 8 x 4, so that a subgroup reads neighbouring samples. */
TV_INLINE point column_start(brick corner, int32_t axis, int32_t column)
{
    const int32_t patch = column >> 5, patches_across = BLOB_BRICK_ACROSS / 8;
    const float across = (float)(patch % patches_across * 8 + (column & 3) + (column >> 2 & 4));
    const float down = (float)(patch / patches_across * 4 + (column >> 2 & 3));
    return point_of((float)corner.x + (axis == 0 ? 0.0f : across),
                    (float)corner.y + (axis == 0   ? across
                                       : axis == 1 ? 0.0f
                                                   : down),
                    (float)corner.z + (axis == 2 ? 0.0f : down));
}

TV_INLINE point along_axis(point start, int32_t axis, float steps)
{
    return point_of(start.x + (axis == 0 ? steps : 0.0f), start.y + (axis == 1 ? steps : 0.0f),
                    start.z + (axis == 2 ? steps : 0.0f));
}

/* `sums` is the column's first; a step along it is COLUMNS voxels. */
TV_INLINE void add_column(const insert_blobs_args *a, const slice *s, slice_metric metric,
                          point start, voxel *sums)
{
    const float per_height = 1 / dot(s->plane.normal, along_axis(point_of(0, 0, 0), a->axis, 1));
    const float middle = -dot(s->plane.normal, start) * per_height;
    const float half = a->radius * tv_abs(per_height);
    const span steps = span_within(middle - half, middle + half, 0, BLOB_BRICK_ALONG - 1);
    for (int32_t step = steps.first; step <= steps.last; step++) {
        const voxel sum = gather(a, s, metric, along_axis(start, a->axis, (float)step));
        voxel *const to = &sums[(tv_index)step * COLUMNS];
        to->re += sum.re;
        to->im += sum.im;
        to->weight += sum.weight;
    }
}

TV_INLINE void add_to_grid(const insert_blobs_args *a, brick corner, const voxel *sums)
{
    const grid_shape shape = a->job.shape;
    TV_FOR_RANGE_SERIAL(i, 0, BRICK_VOXELS) {
        /* In the order that runs along x. */
        const int32_t step = a->axis == 0 ? i % BLOB_BRICK_ALONG : i / COLUMNS;
        const int32_t column = a->axis == 0 ? i / BLOB_BRICK_ALONG : i % COLUMNS;
        const point q = along_axis(column_start(corner, a->axis, column), a->axis, (float)step);
        const int32_t x = (int32_t)q.x, y = (int32_t)q.y, z = (int32_t)q.z;
        const voxel sum = sums[step * COLUMNS + column];
        if (sum.weight != 0 && x * x + y * y + z * z <= shape.radius * shape.radius) {
            /* No other item has this voxel. On a GPU, atomics spare the wait for its old value. */
            voxel *const to = &a->job.grid[VOXEL_INDEX(shape, x, y, z)];
#ifdef TV_TARGET_GPU
            tv_atomic_add(&to->re, sum.re);
            tv_atomic_add(&to->im, sum.im);
            tv_atomic_add(&to->weight, sum.weight);
#else
            const voxel total = {to->re + sum.re, to->im + sum.im, to->weight + sum.weight};
            *to = total;
#endif
        }
    }
}

TV_INLINE box blob_brick_box(brick corner, int32_t axis)
{
    return brick_box(corner, BLOB_BRICK_X(axis), BLOB_BRICK_Y(axis), BLOB_BRICK_Z(axis), 0);
}

TV_KERNEL(insert_blobs, a)
{
    TV_SHARED voxel sums[BRICK_VOXELS];
    TV_SHARED uint8_t met[SLICES_PER_LAUNCH / 8];
    const int32_t octets = (a.job.slice_count + 7) / 8;
    TV_FOR_GROUPS(group) {
        const brick corner = a.job.bricks[group];
        const box bounds = blob_brick_box(corner, a.axis);
        TV_FOR_RANGE(i, 0, BRICK_VOXELS)
            sums[i].re = sums[i].im = sums[i].weight = 0;
        TV_FOR_RANGE_SERIAL(octet, 0, octets) {
            uint32_t bits = 0;
            for (int32_t i = tv_min(8 * octet + 8, a.job.slice_count) - 1; i >= 8 * octet; i--) {
                const slice_plane plane = a.job.planes[i];
                bits = bits << 1 | (tv_abs(dot(plane.normal, bounds.centre)) <=
                                    half_range(plane.normal, bounds.half) + a.radius);
            }
            met[octet] = (uint8_t)bits;
        }
        tv_barrier();
        for (int32_t octet = 0; octet < octets; octet++) {
            for (uint32_t bits = met[octet]; bits; bits &= bits - 1) {
                /* The float of a power of two has its logarithm for an exponent. */
                const int32_t lowest =
                    (int32_t)(tv_float_bits((float)(bits & (0 - bits))) >> 23) - 127;
                const slice s = a.job.slices[8 * octet + lowest];
                const slice_metric metric = metric_of(&s, a.per_radius);
                TV_FOR_RANGE_SERIAL(column, 0, COLUMNS)
                    add_column(&a, &s, metric, column_start(corner, a.axis, column), sums + column);
            }
        }
        tv_barrier();
        add_to_grid(&a, corner, sums);
    }
}
