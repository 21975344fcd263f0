/* Kaiser-Bessel insertion by gathering. An item owns a column of the brick along the axis nearest
 * a slice's normal, and sums the nearby samples into the few voxels within the blob's radius. */
#include "insert.h"
#include "slice_math.h"

#define BRICK_VOXELS (BLOB_BRICK * BLOB_BRICK * BLOB_BRICK)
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

TV_INLINE slice_metric metric_of(const slice *s, float radius)
{
    const float unit = 1 / (radius * radius);
    const float reach = radius / s->spacing;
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

/* The voxel of a brick at step `along` of column (across, down) on an axis. */
TV_INLINE point column_voxel(int32_t axis, int32_t along, int32_t across, int32_t down)
{
    const float a = (float)along, b = (float)across, c = (float)down;
    return axis == 0 ? point_of(a, b, c) : axis == 1 ? point_of(b, a, c) : point_of(b, c, a);
}

TV_INLINE void add_column(const insert_blobs_args *a, const slice *s, slice_metric metric,
                          brick corner, int32_t axis, int32_t column, voxel *sums)
{
    const point origin = point_of(corner.x, corner.y, corner.z);
    const int32_t across = column % BLOB_BRICK, down = column / BLOB_BRICK;
    const float *normal = s->plane.normal;
    const float per_height = 1 / dot(normal, column_voxel(axis, 1, 0, 0));
    const float middle =
        -(dot(normal, origin) + dot(normal, column_voxel(axis, 0, across, down))) * per_height;
    const float half = a->radius * tv_abs(per_height);
    const span steps = span_within(middle - half, middle + half, 0, BLOB_BRICK - 1);
    for (int32_t along = steps.first; along <= steps.last; along++) {
        const point p = column_voxel(axis, along, across, down);
        const voxel sum =
            gather(a, s, metric, point_of(origin.x + p.x, origin.y + p.y, origin.z + p.z));
        voxel *const to = &sums[(int32_t)((p.z * BLOB_BRICK + p.y) * BLOB_BRICK + p.x)];
        to->re += sum.re;
        to->im += sum.im;
        to->weight += sum.weight;
    }
}

TV_INLINE void add_to_grid(const insert_job *job, brick corner, const voxel *sums)
{
    const int32_t radius = job->shape.radius;
    TV_FOR_RANGE_SERIAL(i, 0, BRICK_VOXELS) {
        const int32_t x = corner.x + i % BLOB_BRICK, y = corner.y + i / BLOB_BRICK % BLOB_BRICK;
        const int32_t z = corner.z + i / (BLOB_BRICK * BLOB_BRICK);
        if (sums[i].weight != 0 && x * x + y * y + z * z <= radius * radius) {
            voxel *const to = &job->grid[VOXEL_INDEX(job->shape, x, y, z)];
            to->re += sums[i].re;
            to->im += sums[i].im;
            to->weight += sums[i].weight;
        }
    }
}

TV_KERNEL(insert_blobs, a)
{
    TV_SHARED voxel sums[BRICK_VOXELS];
    TV_SHARED uint32_t met[(SLICES_PER_LAUNCH + 31) / 32];
    TV_FOR_GROUPS(group) {
        const brick corner = a.job.bricks[group];
        const box bounds = brick_box(corner, BLOB_BRICK, BLOB_BRICK, BLOB_BRICK, 0);
        TV_FOR_RANGE(i, 0, BRICK_VOXELS)
            sums[i].re = sums[i].im = sums[i].weight = 0;
        TV_FOR_RANGE_SERIAL(word, 0, (a.job.slice_count + 31) / 32) {
            uint32_t bits = 0;
            for (int32_t i = tv_min(32 * word + 32, a.job.slice_count) - 1; i >= 32 * word; i--) {
                const slice_plane plane = a.job.planes[i];
                bits = bits << 1 | (tv_abs(dot(plane.normal, bounds.centre)) <=
                                    half_range(plane.normal, bounds.half) + a.radius);
            }
            met[word] = bits;
        }
        int32_t first = 0;
        for (int32_t axis = 0; axis < 3; first = a.axis_ends[axis], axis++) {
            tv_barrier(); /* the voxels change owners */
            for (int32_t i = first; i < a.axis_ends[axis]; i++) {
                if (!(met[i / 32] >> (i % 32) & 1))
                    continue;
                const slice s = a.job.slices[i];
                const slice_metric metric = metric_of(&s, a.radius);
                TV_FOR_RANGE_SERIAL(column, 0, BLOB_BRICK * BLOB_BRICK)
                    add_column(&a, &s, metric, corner, axis, column, sums);
            }
        }
        tv_barrier();
        add_to_grid(&a.job, corner, sums);
        tv_barrier();
    }
}
