/* Trilinear insertion on a CPU. Samples are located sixteen at a time into a queue, and then
 * added one at a time, each as four vectors of two voxels. */
#include <string.h>

#include "insert.h"
#include "slice_math.h"

#define LANES 16
#define QUEUE_LENGTH 256
/* Neighbouring samples overlap in memory, and a load that half overlaps a recent store stalls. */
#define QUEUE_STRANDS 4
#define CACHE_LINE 64

#define VOXEL_FLOATS 4
#define ROW_FLOATS ((HOST_BRICK_X + 2) * VOXEL_FLOATS)
#define PLANE_FLOATS ((HOST_BRICK_Y + 2) * ROW_FLOATS)

typedef float quad __attribute__((vector_size(16), aligned(4)));

typedef struct sample_queue {
    int32_t source[QUEUE_LENGTH + LANES];  /* among the samples */
    int32_t target[QUEUE_LENGTH + LANES];  /* in the sums, in floats */
    float right[QUEUE_LENGTH + LANES];     /* the fraction along x */
    float shares[4][QUEUE_LENGTH + LANES]; /* of the four rows */
} sample_queue;

/* One side of one brick. */
typedef struct brick_pass {
    float *sums;
    const sample *samples;
    point border; /* the grid position of the first of the sums */
    float side;
} brick_pass;

TV_INLINE void add_sample(const brick_pass *pass, const sample_queue *queue, int32_t i)
{
    /* The fourth float is the next sample's; it lands in padding. */
    const quad value = *(const quad *)&pass->samples[queue->source[i]];
    const quad signs = {1, pass->side, 1, 1};
    float *const first = pass->sums + queue->target[i];
    const int32_t rows[4] = {0, ROW_FLOATS, PLANE_FLOATS, PLANE_FLOATS + ROW_FLOATS};
#ifdef __AVX2__
    typedef float pair __attribute__((vector_size(32), aligned(4)));
    const pair both = {value[0], value[1], value[2], value[3],
                       value[0], value[1], value[2], value[3]};
    const pair at_left = {signs[0], signs[1], signs[2], signs[3], 0, 0, 0, 0};
    const pair slope = {-signs[0], -signs[1], -signs[2], -signs[3],
                        signs[0],  signs[1],  signs[2],  signs[3]};
    const pair split = both * (at_left + slope * queue->right[i]);
    for (int row = 0; row < 4; row++)
        *(pair *)(first + rows[row]) += split * queue->shares[row][i];
#else
    const quad right = value * signs * queue->right[i];
    const quad left = value * signs * (1 - queue->right[i]);
    for (int row = 0; row < 4; row++) {
        *(quad *)(first + rows[row]) += left * queue->shares[row][i];
        *(quad *)(first + rows[row] + VOXEL_FLOATS) += right * queue->shares[row][i];
    }
#endif
}

TV_INLINE void drain(const brick_pass *pass, const sample_queue *queue, int32_t count)
{
    const int32_t strand = count / QUEUE_STRANDS;
    for (int32_t i = 0; i < strand; i++) {
#pragma GCC unroll 4
        for (int32_t s = 0; s < QUEUE_STRANDS; s++)
            add_sample(pass, queue, s * strand + i);
    }
    for (int32_t i = strand * QUEUE_STRANDS; i < count; i++)
        add_sample(pass, queue, i);
}

/* Writes LANES samples of a row into the queue at `end`; the caller keeps as many as it wants. */
TV_INLINE void locate(const brick_pass *pass, const slice *s, int32_t kx, int32_t ky, bool curved,
                      sample_queue *queue, int32_t end)
{
    const int32_t source = s->centre + ky * s->pitch + kx;
#pragma omp simd
    for (int32_t lane = 0; lane < LANES; lane++) {
        const point q = sample_position(s, (float)(kx + lane), (float)ky, curved);
        /* A sample beyond the brick's reach is moved onto the border, whose sums are dropped. */
        const float x =
            tv_clamp(pass->side * q.x, pass->border.x, pass->border.x + HOST_BRICK_X + 1);
        const float y =
            tv_clamp(pass->side * q.y, pass->border.y, pass->border.y + HOST_BRICK_Y + 1);
        const float z =
            tv_clamp(pass->side * q.z, pass->border.z, pass->border.z + HOST_BRICK_Z + 1);
        const float x0 = tv_min(tv_floor(x), pass->border.x + HOST_BRICK_X);
        const float y0 = tv_min(tv_floor(y), pass->border.y + HOST_BRICK_Y);
        const float z0 = tv_min(tv_floor(z), pass->border.z + HOST_BRICK_Z);
        const float fy = y - y0, fz = z - z0;
        queue->source[end + lane] = source + lane;
        queue->target[end + lane] =
            (int32_t)((x0 - pass->border.x) * VOXEL_FLOATS + (y0 - pass->border.y) * ROW_FLOATS +
                      (z0 - pass->border.z) * PLANE_FLOATS);
        queue->right[end + lane] = x - x0;
        queue->shares[0][end + lane] = (1 - fy) * (1 - fz);
        queue->shares[1][end + lane] = fy * (1 - fz);
        queue->shares[2][end + lane] = (1 - fy) * fz;
        queue->shares[3][end + lane] = fy * fz;
    }
}

TV_INLINE void prefetch(const sample *first, int32_t count)
{
    const char *const end = (const char *)(first + count);
    const char *const start = (const char *)first;
    /* A fixed number, since a loop of varying length would be mispredicted. */
    for (int line = 0; line < 3; line++)
        __builtin_prefetch(tv_min(start + (ptrdiff_t)line * CACHE_LINE, end), 0, 2);
    __builtin_prefetch(end, 0, 2);
}

/* Queues the samples of a slice that lie in `flat`, and returns the queue's new length. */
TV_INLINE int32_t queue_slice(const brick_pass *pass, const slice *s, box flat, bool curved,
                              sample_queue *queue, int32_t end)
{
    const span rows = rows_within(s, flat);
    for (int32_t top = rows.first; top <= rows.last; top += LANES) {
        int32_t firsts[LANES], lasts[LANES];
        uint32_t occupied = 0;
#pragma omp simd reduction(| : occupied)
        for (int32_t lane = 0; lane < LANES; lane++) {
            const span columns = columns_within(s, flat, top + lane);
            firsts[lane] = columns.first;
            lasts[lane] = columns.last;
            occupied |= (uint32_t)((columns.first <= columns.last) & (top + lane <= rows.last))
                        << lane;
        }
        for (; occupied; occupied &= occupied - 1) {
            const int32_t lane = __builtin_ctz(occupied), ky = top + lane;
            for (int32_t kx = firsts[lane]; kx <= lasts[lane]; kx += LANES) {
                const int32_t count = tv_min(lasts[lane] - kx + 1, LANES);
                prefetch(&pass->samples[s->centre + ky * s->pitch + kx], count);
                locate(pass, s, kx, ky, curved, queue, end);
                end += count;
                if (end >= QUEUE_LENGTH) {
                    drain(pass, queue, end);
                    end = 0;
                }
            }
        }
    }
    return end;
}

/* Returns whether any slice came near. */
TV_INLINE bool sum_side(const insert_job *job, const brick_pass *pass, box bounds, bool curved)
{
    sample_queue queue;
    int32_t end = 0;
    bool met = false;
    for (int32_t i = 0; i < job->slice_count; i++) {
        const box flat = curved ? flattened(bounds, job->planes[i]) : bounds;
        if (plane_meets(job->planes[i], flat)) {
            const slice s = job->slices[i];
            end = queue_slice(pass, &s, flat, curved, &queue, end);
            met = true;
        }
    }
    drain(pass, &queue, end);
    return met;
}

TV_INLINE void add_to_grid(const insert_job *job, brick corner, float *sums)
{
    const grid_shape shape = job->shape;
    const int32_t nx = tv_min(HOST_BRICK_X, shape.width - corner.x);
    const int32_t y0 = tv_max(-shape.radius - 1 - corner.y, 0);
    const int32_t z0 = tv_max(-shape.radius - 1 - corner.z, 0);
    const int32_t ny = tv_min(HOST_BRICK_Y, shape.radius + 2 - corner.y);
    const int32_t nz = tv_min(HOST_BRICK_Z, shape.radius + 2 - corner.z);
    for (int32_t z = z0; z < nz; z++) {
        for (int32_t y = y0; y < ny; y++) {
            const float *const from =
                &sums[(z + 1) * PLANE_FLOATS + (y + 1) * ROW_FLOATS + VOXEL_FLOATS];
            voxel *const to = &job->grid[VOXEL_INDEX(shape, corner.x, corner.y + y, corner.z + z)];
            if (z + 1 < nz) {
                const char *const ahead = (const char *)(to + (tv_index)shape.side * shape.width);
                for (size_t byte = 0; byte <= HOST_BRICK_X * sizeof(voxel); byte += CACHE_LINE)
                    __builtin_prefetch(ahead + byte, 1, 2);
            }
#pragma omp simd
            for (tv_index x = 0; x < nx; x++) {
                to[x].re += from[x * VOXEL_FLOATS];
                to[x].im += from[x * VOXEL_FLOATS + 1];
                to[x].weight += from[x * VOXEL_FLOATS + 2];
            }
        }
    }
    memset(sums, 0, (size_t)HOST_BRICK_BYTES);
}

TV_KERNEL(insert_on_host, a)
{
    float *const sums = a.scratch + TV_WORKER * (HOST_BRICK_BYTES / sizeof(float));
    TV_FOR_GROUPS(group) {
        const brick corner = a.job.bricks[group];
        const box bounds = brick_box(corner, HOST_BRICK_X, HOST_BRICK_Y, HOST_BRICK_Z, 1);
        const point border =
            point_of((float)corner.x - 1, (float)corner.y - 1, (float)corner.z - 1);
        bool met = false;
        for (int32_t side = 1; side >= -1; side -= 2) {
            const brick_pass pass = {sums, a.job.samples, border, (float)side};
            const box seen = mirrored(bounds, (float)side);
            met |= a.job.curved ? sum_side(&a.job, &pass, seen, true)
                                : sum_side(&a.job, &pass, seen, false);
        }
        if (met)
            add_to_grid(&a.job, corner, sums);
    }
}
