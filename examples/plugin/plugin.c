/* `trivet ball volume`: the volume of the unit ball, from the share of random points inside it. */
#include "kernel_args.h"

#include <math.h>
#include <trivet/plugin.h>

extern const tv_program ball_program;

typedef struct {
    int64_t dimensions, points, seed;
} volume_options;

static const tv_option volume_table[] = {
    {
        .name = "dimensions",
        .help = "Dimensions of the ball",
        .offset = offsetof(volume_options, dimensions),
        .type = TV_OPTION_INT,
        .default_value = "3",
        .min = 1,
        .max = 12,
        .letter = 'd',
    },
    {
        .name = "points",
        .help = "Random points to draw",
        .offset = offsetof(volume_options, points),
        .type = TV_OPTION_INT,
        .default_value = "1000000",
        .min = 1,
        .max = 1e9,
    },
    {
        .name = "seed",
        .help = "Seed of the points",
        .offset = offsetof(volume_options, seed),
        .type = TV_OPTION_INT,
        .default_value = "1",
    },
};

static const tv_schema volume_schema = {TV_SCHEMA_OF(volume_options, volume_table)};

typedef struct {
    tv_device *device;
    tv_stream *stream;
    void *coordinate, *radius_squared, *inside;
} workspace;

static tv_status open_workspace(tv_context *context, tv_index points, workspace *w)
{
    TV_TRY(tv_device_open(context, NULL, TV_DEVICE_CONFIGURED, &w->device));
    TV_TRY(tv_stream_create(w->device, &w->stream));
    TV_TRY(tv_alloc(w->stream, points * (tv_index)sizeof(float), &w->coordinate));
    TV_TRY(tv_alloc_zeroed(w->stream, points * (tv_index)sizeof(float), &w->radius_squared));
    return tv_alloc(w->stream, points * (tv_index)sizeof(int32_t), &w->inside);
}

/* Accepts a workspace that is only half open. */
static void close_workspace(const workspace *w)
{
    tv_free(w->stream, w->coordinate);
    tv_free(w->stream, w->radius_squared);
    tv_free(w->stream, w->inside);
    tv_stream_destroy(w->stream);
    tv_device_close(w->device);
}

static tv_status count_inside(const workspace *w, const volume_options *options, int64_t *count)
{
    const tv_extent extent = tv_items(options->points);
    const tv_array coordinate =
        tv_array_dense(w->coordinate, w->device, TV_FLOAT32, 1, &options->points);
    tv_rng rng = {.seed = (uint64_t)options->seed};
    for (int64_t axis = 0; axis < options->dimensions; axis++) {
        TV_TRY(tv_progress(tv_device_context(w->device), "drawing", axis, options->dimensions));
        TV_TRY(tv_rng_fill(w->stream, &rng, TV_RANDOM_UNIFORM, 1, 0, &coordinate));
        TV_TRY(TV_LAUNCH(w->stream, &ball_program, add_square, extent, .coordinate = w->coordinate,
                         .radius_squared = w->radius_squared));
    }
    TV_TRY(TV_LAUNCH(w->stream, &ball_program, mark_inside, extent,
                     .radius_squared = w->radius_squared, .inside = w->inside));

    const tv_array inside = tv_array_dense(w->inside, w->device, TV_INT32, 1, &options->points);
    const tv_array on_host = tv_array_dense(count, NULL, TV_INT64, 0, NULL);
    return tv_reduce(w->stream, TV_REDUCE_SUM, &inside, NULL, &on_host);
}

static tv_status run_volume(tv_context *context, const void *values)
{
    const volume_options *options = values;
    workspace w = {0};
    int64_t count = 0;
    tv_status status = open_workspace(context, options->points, &w);
    if (status == TV_OK)
        status = count_inside(&w, options, &count);
    close_workspace(&w);
    TV_TRY(status);

    /* The points fill one of the ball's 2^d corners. */
    const double share = (double)count / (double)options->points;
    tv_report_number(context, "volume", ldexp(share, (int)options->dimensions), NULL);
    return TV_OK;
}

static const tv_command volume_command = {
    .struct_size = sizeof(tv_command),
    .name = "volume",
    .summary = "Estimate the volume of the unit ball",
    .schema = &volume_schema,
    .run = run_volume,
};

const tv_plugin *tv_plugin_entry(void)
{
    static const tv_command *const commands[] = {&volume_command, NULL};
    static const tv_program *const programs[] = {&ball_program, NULL};
    static const tv_plugin plugin = {
        .abi_major = TV_ABI_MAJOR,
        .struct_size = sizeof(tv_plugin),
        .name = "ball",
        .summary = "An example: Monte Carlo integration",
        .commands = commands,
        .programs = programs,
    };
    return &plugin;
}
