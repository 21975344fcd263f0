#include "kernel_args.h"
#include <math.h>
#include <trivet/plugin.h>

extern const tv_program kernels_program;

typedef struct {
    int64_t samples;
    double amplitude;
} wave_options;

/* Each row gives a flag, a line of --help, an ini key and a Python keyword. */
static const tv_option wave_table[] = {
    {"samples", "the wave's length", offsetof(wave_options, samples), TV_OPTION_INT,
     .default_value = "1000", .min = 3, .max = 1e9},
    {"amplitude", "the wave's height", offsetof(wave_options, amplitude), TV_OPTION_REAL,
     .default_value = "1", .min = 0, .max = 1e30},
};

static tv_status measure(tv_stream *stream, const wave_options *options, void **signal)
{
    tv_device *device = tv_stream_device(stream);
    const tv_index n = options->samples;
    TV_TRY(tv_alloc(stream, n * (tv_index)sizeof(float), signal));
    TV_TRY(TV_LAUNCH(stream, &kernels_program, wave, tv_items(n), .signal = *signal,
                     .amplitude = (float)options->amplitude, .turns_per_sample = 1 / (double)n));
    double energy = 0;
    const tv_array x = tv_array_dense(*signal, device, TV_FLOAT32, 1, &n);
    const tv_array result = tv_array_dense(&energy, NULL, TV_FLOAT64, 0, NULL);
    TV_TRY(tv_reduce(stream, TV_REDUCE_SUM_SQUARES, &x, NULL, &result));
    tv_report_number(tv_device_context(device), "rms", sqrt(energy / (double)n), NULL);
    return TV_OK;
}

static tv_status run_wave(tv_context *context, const void *options)
{
    tv_device *device = NULL;
    tv_stream *stream = NULL;
    void *signal = NULL;
    TV_TRY(tv_device_open(context, NULL, TV_DEVICE_CONFIGURED, &device));
    tv_status status = tv_stream_create(device, &stream);
    if (status == TV_OK)
        status = measure(stream, options, &signal);
    tv_free(stream, signal);
    tv_stream_destroy(stream);
    tv_device_close(device);
    return status;
}

static const tv_command wave_command = {
    .struct_size = sizeof(tv_command),
    .name = "wave",
    .summary = "Make one cycle of a sine wave, and give its root mean square",
    .schema = &(const tv_schema){TV_SCHEMA_OF(wave_options, wave_table)},
    .run = run_wave,
};

static const tv_plugin plugin = {
    .abi_major = TV_ABI_MAJOR,
    .struct_size = sizeof(tv_plugin),
    .name = "example",
    .summary = "experiments with waves",
    .commands = (const tv_command *const[]){&wave_command, NULL},
    .programs = (const tv_program *const[]){&kernels_program, NULL},
};

const tv_plugin *tv_plugin_entry(void)
{
    return &plugin;
}
