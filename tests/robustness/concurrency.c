/* Plans on many threads, processes on one kernel cache, and a fork after use. */
#include "support.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <trivet/carma_optics.h>
#include <trivet/recon.h>
#include <trivet/spectral_crystal.h>
#include <unistd.h>

enum {
    BOX = 8,
    WORKERS = 4,
};

/* The results of one plan of each plugin. */
typedef struct pipeline {
    tv_device *device;
    tv_status status;
    float map[BOX * BOX * BOX];
    double stress_mpa;
} pipeline;

static tv_status draw_images(tv_context *context, tv_stream *stream, const tv_array *images)
{
    const tv_optics_screen_options options = {sizeof options, BOX, 0.1, 0.2, 25, 1};
    const tv_carma_api *carma = NULL;
    tv_optics_screens *plan = NULL;
    TV_TRY(tv_plugin_api(context, "carma", TV_CARMA_API_VERSION, (const void **)&carma));
    TV_TRY(carma->optics->screens_create(stream, &options, &plan));
    const tv_status status = carma->optics->screens_draw(plan, 0, images);
    carma->optics->screens_destroy(plan);
    return status;
}

static tv_status reconstruct(tv_context *context, tv_stream *stream, const tv_array *images,
                             float *voxels)
{
    tv_recon_options options = TV_RECON_OPTIONS_INIT;
    tv_recon_optics optics = TV_RECON_OPTICS_INIT;
    tv_recon_particle particles[] = {TV_RECON_PARTICLE_INIT, TV_RECON_PARTICLE_INIT};
    options.box = optics.box = BOX;
    options.pixel_angstrom = optics.pixel_angstrom = 1;
    particles[1].tilt_deg = 70;
    const tv_array map = tv_array_dense(voxels, NULL, TV_FLOAT32, 3, (tv_index[]){BOX, BOX, BOX});
    const tv_recon_batch batch = {sizeof batch, images, particles,
                                  .particle_size = sizeof *particles};
    const tv_recon_api *recon = NULL;
    tv_recon_plan *plan = NULL;
    TV_TRY(tv_plugin_api(context, "recon", TV_RECON_API_VERSION, (const void **)&recon));
    TV_TRY(recon->create(stream, &options, &plan));
    TV_TRY(recon->add_optics(plan, &optics, NULL));
    TV_TRY(recon->insert(plan, &batch));
    TV_TRY(recon->finish(plan, NULL, 0, &map));
    recon->destroy(plan);
    return TV_OK;
}

static tv_status deform(tv_context *context, tv_stream *stream, double *stress_mpa)
{
    const tv_taylor_options options = {sizeof options, .count = 50};
    tv_taylor_result result = {.struct_size = sizeof result};
    const tv_spectral_api *spectral = NULL;
    tv_taylor_plan *plan = NULL;
    TV_TRY(tv_plugin_api(context, "spectral", TV_SPECTRAL_API_VERSION, (const void **)&spectral));
    TV_TRY(spectral->crystal->create(stream, &options, &plan));
    TV_TRY(spectral->crystal->randomise(plan, 1));
    TV_TRY(spectral->crystal->deform(plan, (double[9]){0, 1e-3}, 10, 1, &result));
    spectral->crystal->destroy(plan);
    *stress_mpa = result.stress_mpa[0][1];
    return TV_OK;
}

static tv_status run_plans(pipeline *work)
{
    tv_context *context = tv_device_context(work->device);
    tv_array images = tv_array_dense(NULL, work->device, TV_FLOAT32, 3, (tv_index[]){2, BOX, BOX});
    tv_stream *stream = NULL;
    TV_TRY(tv_stream_create(work->device, &stream));
    TV_TRY(tv_alloc(stream, tv_array_count(&images) * (tv_index)sizeof(float), &images.data));
    TV_TRY(draw_images(context, stream, &images));
    TV_TRY(reconstruct(context, stream, &images, work->map));
    TV_TRY(deform(context, stream, &work->stress_mpa));
    tv_free(stream, images.data);
    tv_stream_destroy(stream);
    return TV_OK;
}

static void *run_beside(void *work)
{
    ((pipeline *)work)->status = run_plans(work);
    return NULL;
}

static bool agree(const pipeline *a, const pipeline *b)
{
    bool same = a->stress_mpa == b->stress_mpa && a->stress_mpa > 0;
    for (size_t i = 0; i < TV_COUNT(a->map); i++)
        same &= a->map[i] == b->map[i];
    return same;
}

/* The threads go first, so that they also race to load modules and compile kernels. */
Test(concurrency, plans_on_threads_of_their_own_give_the_same_bits_as_one_alone)
{
    pipeline alone = {.device = test_device()}, together[WORKERS];
    pthread_t threads[WORKERS];
    for (int i = 0; i < WORKERS; i++) {
        together[i] = alone;
        cr_assert_eq(pthread_create(&threads[i], NULL, run_beside, &together[i]), 0);
    }
    for (int i = 0; i < WORKERS; i++)
        pthread_join(threads[i], NULL);
    assert_ok(run_plans(&alone));
    for (int i = 0; i < WORKERS; i++)
        cr_expect(together[i].status == TV_OK && agree(&together[i], &alone), "thread %d", i);
}

static bool succeeded(pid_t child)
{
    int status = 0;
    return waitpid(child, &status, 0) == child && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

Test(concurrency, a_forked_child_goes_on_using_the_cpu)
{
#ifdef __SANITIZE_THREAD__
    cr_skip_test("ThreadSanitizer allows no threads after a fork");
#endif
    if (tv_device_get_info(test_device())->family != TV_FAMILY_HOST)
        cr_skip_test("GPU drivers do not survive a fork");
    pipeline parent = {.device = test_device()}, child = parent;
    assert_ok(run_plans(&parent));
    const pid_t forked = fork();
    if (forked == 0)
        _exit(run_plans(&child) == TV_OK && agree(&child, &parent) ? 0 : 1);
    cr_expect(succeeded(forked));
}

Test(concurrency, processes_share_a_cold_kernel_cache)
{
    const tv_device_info *info = tv_device_get_info(test_device());
    if (info->family == TV_FAMILY_HOST)
        cr_skip_test("the cpu backend compiles nothing");
    const char *draw = test_format("'%s' carma screen --size 8 --pixel 1 --r0 1 -v --set "
                                   "backend.kernel_cache=$PWD/cache",
                                   test_program_path("trivet"));
    const char *script = test_format("cd '%s'; for i in 1 2 3 4; do %s -o $i.fits >$i.log 2>&1 & "
                                     "done; wait; %s -o 5.fits >5.log 2>&1 && "
                                     "for i in 1 2 3 4; do cmp $i.fits 5.fits || exit; done",
                                     test_path("."), draw, draw);
    cr_assert_eq(system(script), 0, "%s", test_read(test_path("1.log"), NULL));
    const char *warm = test_read(test_path("5.log"), NULL);
    cr_expect(strstr(warm, "cache") && !strstr(warm, "compiled"), "%s", warm);
}
