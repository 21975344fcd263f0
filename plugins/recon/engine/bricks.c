#include "engine/bricks.h"

#include <stdlib.h>

#include "engine/buffers.h"
#include "kernels/insert.h"

typedef struct brick_size {
    int32_t x, y, z;
} brick_size;

static brick_size size_for(const plan_settings *settings, int32_t axis)
{
    if (settings->blobs)
        return (brick_size){BLOB_BRICK_X(axis), BLOB_BRICK_Y(axis), BLOB_BRICK_Z(axis)};
    return settings->on_gpu ? (brick_size){GPU_BRICK_X, GPU_BRICK_Y, GPU_BRICK_Z}
                            : (brick_size){HOST_BRICK_X, HOST_BRICK_Y, HOST_BRICK_Z};
}

/* From the origin to the nearest of `length` voxels that start at `first`, squared. */
static tv_index gap2(tv_index first, int32_t length)
{
    const tv_index gap = first < 0 ? first + length - 1 : first;
    return gap * gap;
}

static tv_index distance2(brick corner, brick_size size)
{
    return gap2(corner.x, size.x) + gap2(corner.y, size.y) + gap2(corner.z, size.z);
}

static int by_distance(const void *left, const void *right, void *size)
{
    const tv_index a = distance2(*(const brick *)left, *(const brick_size *)size);
    const tv_index b = distance2(*(const brick *)right, *(const brick_size *)size);
    return (a > b) - (a < b);
}

tv_status bricks_create(tv_stream *stream, const plan_settings *settings, int32_t axis,
                        brick **bricks, tv_index *count)
{
    brick_size size = size_for(settings, axis);
    const tv_index edge = settings->grid.radius + 1;
    const tv_index below_y = parts_in(edge, size.y), below_z = parts_in(edge, size.z);
    brick *list;
    TV_TRY(host_array((edge / size.x + 1) * (2 * below_y + 1) * (2 * below_z + 1), sizeof *list,
                      &list));
    *count = 0;
    for (tv_index z = -below_z * size.z; z <= edge; z += size.z) {
        for (tv_index y = -below_y * size.y; y <= edge; y += size.y) {
            for (tv_index x = 0; x <= edge; x += size.x) {
                const brick corner = {(int16_t)x, (int16_t)y, (int16_t)z};
                if (distance2(corner, size) < (edge + 1) * (edge + 1))
                    list[(*count)++] = corner;
            }
        }
    }
    qsort_r(list, (size_t)*count, sizeof *list, by_distance, &size);
    const tv_status status = device_copy(stream, list, *count, sizeof *list, bricks);
    free(list);
    return status;
}
