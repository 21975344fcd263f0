/* Times the configured backend's single-precision FFT beside estimated FFTW plans on one thread.
 * Each figure is the best of several runs, in microseconds per transform. C2C is in place. */
#include <fftw3.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <trivet/trivet.h>

typedef struct shape {
    tv_fft_kind kind;
    int rank, length, batch;
    uint32_t flags;
} shape;

static const shape shapes[] = {
    {TV_FFT_R2C, 2, 128, 8, 0},
    {TV_FFT_R2C, 2, 128, 256, 0},
    {TV_FFT_R2C, 2, 256, 8, 0},
    {TV_FFT_R2C, 2, 256, 128, 0},
    {TV_FFT_C2R, 2, 256, 128, 0},
    {TV_FFT_R2C, 2, 360, 64, 0},
    {TV_FFT_R2C, 2, 440, 32, 0},
    {TV_FFT_R2C, 2, 512, 32, 0},
    {TV_FFT_C2C, 1, 512, 3001, TV_FFT_BATCH_INNERMOST},
    {TV_FFT_C2R, 1, 512, 3001, 0},
    {TV_FFT_R2C, 3, 128, 1, 0},
    {TV_FFT_R2C, 3, 256, 1, 0},
    {TV_FFT_R2C, 3, 67, 1, 0},
    {TV_FFT_R2C, 3, 131, 1, 0},
    {TV_FFT_C2R, 3, 131, 1, 0},
    {TV_FFT_R2C, 3, 259, 1, 0},
};

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

static tv_status best_time(tv_status (*run)(void *subject), void *subject, double *best)
{
    const double enough_seconds = 0.1, deadline = now() + enough_seconds;
    *best = INFINITY;
    for (int runs = 0; runs < 2 || now() < deadline; runs++) {
        const double start = now();
        TV_TRY(run(subject));
        *best = fmin(*best, now() - start);
    }
    return TV_OK;
}

/* Enough for either side of the transform. The data are zeros, which no run can overflow. */
static tv_index array_bytes(const shape *job, size_t real_bytes)
{
    const tv_index row = job->kind == TV_FFT_C2C ? job->length : job->length / 2 + 1;
    return (tv_index)pow(job->length, job->rank - 1) * row * job->batch * 2 * (tv_index)real_bytes;
}

typedef struct trial {
    tv_stream *stream;
    tv_fft *fft;
    tv_fft_direction direction;
    void *input, *output;
} trial;

static tv_status run_trivet(void *subject)
{
    const trial *ours = subject;
    void *output = ours->output ? ours->output : ours->input;
    TV_TRY(tv_fft_execute(ours->fft, ours->direction, ours->input, output));
    return tv_stream_sync(ours->stream);
}

static tv_status prepare(const shape *job, trial *ours, double *plan_seconds)
{
    const tv_index n = job->length, bytes = array_bytes(job, sizeof(float));
    const tv_fft_layout layout = {sizeof layout, job->kind, TV_FLOAT32, job->rank,
                                  job->flags,    {n, n, n}, job->batch};
    TV_TRY(tv_alloc(ours->stream, bytes, &ours->input));
    if (job->kind != TV_FFT_C2C)
        TV_TRY(tv_alloc(ours->stream, bytes, &ours->output));
    TV_TRY(tv_set_bytes(ours->stream, ours->input, 0, bytes));
    const double start = now();
    TV_TRY(tv_fft_create(ours->stream, &layout, &ours->fft));
    *plan_seconds = now() - start;
    return TV_OK;
}

static tv_status time_trivet(tv_stream *stream, const shape *job, double *plan_seconds,
                             double *seconds)
{
    trial ours = {stream, .direction = job->kind == TV_FFT_C2R ? TV_FFT_INVERSE : TV_FFT_FORWARD};
    tv_status status = prepare(job, &ours, plan_seconds);
    if (status == TV_OK)
        status = best_time(run_trivet, &ours, seconds);
    tv_fft_destroy(ours.fft);
    tv_free(stream, ours.input);
    tv_free(stream, ours.output);
    return status;
}

/* FFTW has a set of names for each precision. */
#define DEFINE_FFTW_TIMER(X)                                                                       \
    static tv_status run_##X(void *plan)                                                           \
    {                                                                                              \
        X##_execute(plan);                                                                         \
        return TV_OK;                                                                              \
    }                                                                                              \
    static tv_status time_##X(const shape *job, void *in, void *out, double *seconds)              \
    {                                                                                              \
        const int n[] = {job->length, job->length, job->length}, rank = job->rank,                 \
                  batch = job->batch;                                                              \
        const int reals = (int)pow(n[0], rank), half = reals / n[0] * (n[0] / 2 + 1);              \
        const int stride = job->flags ? batch : 1, step = job->flags ? 1 : reals;                  \
        X##_plan plan = NULL;                                                                      \
        if (job->kind == TV_FFT_R2C)                                                               \
            plan = X##_plan_many_dft_r2c(rank, n, batch, in, NULL, 1, reals, out, NULL, 1, half,   \
                                         FFTW_ESTIMATE);                                           \
        else if (job->kind == TV_FFT_C2R)                                                          \
            plan = X##_plan_many_dft_c2r(rank, n, batch, in, NULL, 1, half, out, NULL, 1, reals,   \
                                         FFTW_ESTIMATE);                                           \
        else                                                                                       \
            plan = X##_plan_many_dft(rank, n, batch, in, NULL, stride, step, out, NULL, stride,    \
                                     step, FFTW_FORWARD, FFTW_ESTIMATE);                           \
        const tv_status status = best_time(run_##X, plan, seconds);                                \
        X##_destroy_plan(plan);                                                                    \
        return status;                                                                             \
    }
DEFINE_FFTW_TIMER(fftwf)
DEFINE_FFTW_TIMER(fftw)

static tv_status time_peer(tv_device *device, const shape *job, double *single, double *doubled)
{
    const tv_index bytes =
        array_bytes(job, sizeof(double)) / TV_ALIGNMENT * TV_ALIGNMENT + TV_ALIGNMENT;
    void *arrays = NULL;
    TV_TRY(tv_host_alloc(device, TV_HOST_PAGEABLE, 2 * bytes, &arrays));
    char *out = (char *)arrays + (job->kind == TV_FFT_C2C ? 0 : bytes);
    tv_status status = time_fftwf(job, memset(arrays, 0, bytes), out, single);
    if (status == TV_OK)
        status = time_fftw(job, memset(arrays, 0, bytes), out, doubled);
    tv_host_free(device, TV_HOST_PAGEABLE, arrays);
    return status;
}

static tv_status print_table(tv_stream *stream)
{
    static const char *const kinds[] = {
        [TV_FFT_C2C] = "C2C", [TV_FFT_R2C] = "R2C", [TV_FFT_C2R] = "C2R"};
    tv_device *device = tv_stream_device(stream);
    const tv_device_info *info = tv_device_get_info(device);
    printf("%s, %s, compute units: %d\n", info->name, info->architecture, info->compute_units);
    printf("kind  shape batch %8s %12s %12s %12s\n", "planning", "Trivet", "FFTW float",
           "FFTW double");
    for (const shape *job = shapes; job < shapes + TV_COUNT(shapes); job++) {
        double planning = 0, ours = 0, single = 0, doubled = 0;
        TV_TRY(time_trivet(stream, job, &planning, &ours));
        TV_TRY(time_peer(device, job, &single, &doubled));
        const double unit = 1e6 / job->batch;
        printf("%s %5d^%d %5d %8.0f %12.2f %12.2f %12.2f\n", kinds[job->kind], job->length,
               job->rank, job->batch, 1e6 * planning, unit * ours, unit * single, unit * doubled);
    }
    return TV_OK;
}

int main(void)
{
    tv_context *context = NULL;
    tv_device *device = NULL;
    tv_stream *stream = NULL;
    const bool done = tv_context_create(NULL, &context) == TV_OK &&
                      tv_device_open(context, NULL, TV_DEVICE_CONFIGURED, &device) == TV_OK &&
                      tv_stream_create(device, &stream) == TV_OK && print_table(stream) == TV_OK;
    if (!done)
        (void)fprintf(stderr, "bench_fft: %s\n", tv_last_error());
    tv_stream_destroy(stream);
    tv_device_close(device);
    tv_context_destroy(context);
    return done ? 0 : 1;
}
