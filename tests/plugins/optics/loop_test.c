/* The closed loop. */
#include "optics_support.h"

/* The options point into the struct, so it stays where it is. */
typedef struct telescope {
    tv_optics_pupil pupil;
    tv_optics_layer layer;
    tv_optics_atmosphere_options air;
    tv_optics_sensor_options sensor;
    tv_optics_imager_options imager;
    tv_optics_loop_options loop;
} telescope;

/* With 8 subapertures of 18 pixels, this is the system of COMPASS's test_sh_base. */
static void describe(telescope *t, int32_t subapertures, int32_t pixels_each, uint64_t seed)
{
    *t = (telescope){
        .pupil = ring(subapertures * pixels_each, 0.5 * subapertures, 0.12),
        .layer = {1, 20, 45, 0},
        .air = {sizeof t->air, 0.16, 1e5, &t->layer, 1, 0.002, 0, seed},
        .sensor = {.struct_size = sizeof t->sensor,
                   .subapertures = subapertures,
                   .pixels = 8,
                   .photon_noise = true,
                   .pixel_arcsec = 0.3,
                   .wavelength_m = VISIBLE,
                   .min_lit_fraction = 0.8,
                   .photons_m2 = 1e11 * pow(10, -0.4 * 8) * 0.5 * 0.002,
                   .read_noise = 3,
                   .seed = seed},
        .imager = {sizeof t->imager, 1.65e-6, 0},
        .loop = {sizeof t->loop, &t->pupil, &t->air, &t->sensor, &t->imager, .coupling = 0.2,
                 .push_um = 0.5, .condition = 1500, .gain = 0.4, .delay = 1},
    };
}

enum {
    SMALL_PIXELS = 32 * 32,
    SMALL_FRAMES = 8,
};

static void describe_small_and_noiseless(telescope *t)
{
    describe(t, 4, 8, 5);
    t->sensor.photon_noise = false;
    t->sensor.read_noise = 0;
}

typedef struct outcome {
    tv_optics_frame frames[100];
    float *incoming, *residual;
} outcome;

static outcome step(tv_optics_loop *loop, int32_t size, tv_index frames)
{
    outcome result = {.incoming = zeros((tv_index)size * size),
                      .residual = zeros((tv_index)size * size)};
    assert_ok(optics()->loop_step(loop, frames));
    assert_ok(optics()->loop_history(loop, frames, result.frames));
    assert_ok(optics()->loop_snapshot(loop, result.incoming, result.residual, NULL));
    return result;
}

static outcome run(tv_stream *stream, const telescope *t, tv_index frames)
{
    tv_optics_loop *loop = NULL;
    assert_ok(optics()->loop_create(stream, &t->loop, &loop));
    const outcome result = step(loop, t->pupil.size, frames);
    optics()->loop_destroy(loop);
    return result;
}

Test(optics_statistics, the_reference_loop_reaches_the_strehl_that_compass_publishes)
{
    double closed = 0, open = 0;
    telescope t;
    for (uint64_t seed = 1; seed <= 16; seed++) {
        describe(&t, 8, 18, seed);
        closed += run(test_stream(), &t, 100).frames[99].long_strehl / 16;
        t.loop.gain = 0;
        open += seed <= 2 ? run(test_stream(), &t, 100).frames[99].long_strehl / 2 : 0;
    }
    cr_log_info("mean Strehl over 16 seeds: %.4f", closed);
    cr_expect(closed >= 0.68 && closed <= 0.75, "%g, where COMPASS has 0.717", closed);
    cr_expect_lt(open, 0.3);
}

Test(optics, a_loop_is_the_same_on_every_backend_replayed_launched_or_reset)
{
    telescope t;
    describe_small_and_noiseless(&t);
    tv_optics_loop *loop = NULL;
    assert_ok(optics()->loop_create(test_stream(), &t.loop, &loop));
    const outcome replayed = step(loop, 32, SMALL_FRAMES);
    assert_ok(optics()->loop_reset(loop));
    const outcome reset = step(loop, 32, SMALL_FRAMES);
    optics()->loop_destroy(loop);
    t.loop.launches_each_kernel = true;
    const outcome launched = run(test_stream(), &t, SMALL_FRAMES);
    const outcome on_cpu = run(cpu_stream(), &t, SMALL_FRAMES);
    for (int i = 0; i < SMALL_FRAMES; i++) {
        const float strehl = replayed.frames[i].long_strehl;
        cr_expect_eq(reset.frames[i].long_strehl, strehl);
        cr_expect_eq(launched.frames[i].long_strehl, strehl);
        expect_near(strehl, on_cpu.frames[i].long_strehl, 1e-3, "frame %d", i);
    }
}

Test(optics, a_frames_figures_follow_from_its_residual_and_noise_leaves_the_air_alone)
{
    telescope t;
    describe_small_and_noiseless(&t);
    const outcome clean = run(test_stream(), &t, 4);
    double area = 0, sum = 0, squares = 0;
    for (int i = 0; i < SMALL_PIXELS; i++) {
        area += t.pupil.amplitude[i];
        sum += t.pupil.amplitude[i] * clean.residual[i];
        squares += t.pupil.amplitude[i] * pow(clean.residual[i], 2);
    }
    const double nm = 500 / (2 * TV_PI) * sqrt(squares / area - pow(sum / area, 2));
    expect_near(clean.frames[3].residual_nm / nm, 1, 1e-4, "the residual");
    describe(&t, 4, 8, 5);
    const outcome noisy = run(test_stream(), &t, 4);
    cr_expect_eq(relative_rms(noisy.incoming, clean.incoming, SMALL_PIXELS), 0);
    cr_expect_gt(relative_rms(noisy.residual, clean.residual, SMALL_PIXELS), 0);
}

Test(optics, slopes_first_act_one_frame_after_the_delay)
{
    telescope t;
    describe_small_and_noiseless(&t);
    t.loop.gain = 0;
    const outcome open = run(cpu_stream(), &t, 4);
    t.loop.gain = 0.4;
    for (t.loop.delay = 0; t.loop.delay <= 2; t.loop.delay += 2) {
        const outcome closed = run(test_stream(), &t, 4);
        for (int i = 0; i <= t.loop.delay + 1; i++) {
            const double change =
                fabsf(closed.frames[i].residual_nm / open.frames[i].residual_nm - 1);
            cr_expect_eq(change > 1e-3, i > t.loop.delay, "delay %d, frame %d", t.loop.delay, i);
        }
    }
}
