/* Screens, ribbons and frozen flow. Tolerances of statistics are three standard errors or more. */
#include "optics_support.h"

static tv_optics_screen_options screen_of(int32_t size, double pixel_m, double outer_scale_m)
{
    return (tv_optics_screen_options){
        sizeof(tv_optics_screen_options), size, pixel_m, 0.16, outer_scale_m, 1};
}

/* Between pixels that lie `down` rows and `across` columns apart. */
static double mean_squared_step(const float *image, tv_index rows, tv_index columns, tv_index down,
                                tv_index across)
{
    double sum = 0;
    for (tv_index y = 0; y < rows - down; y++) {
        const float *from = image + y * columns, *to = from + down * columns + across;
        float row = 0;
        for (tv_index x = 0; x < columns - across; x++)
            row += (to[x] - from[x]) * (to[x] - from[x]);
        sum += row;
    }
    return sum / (double)((rows - down) * (columns - across));
}

Test(optics, the_structure_function_gives_the_published_values)
{
    static const double table[][2] = {{1.0 / 32, 0.380203}, {1.0 / 8, 3.40400}, {0.5, 27.5143},
                                      {2, 174.946},         {4, 363.656},       {8, 601.982}};
    for (size_t i = 0; i < TV_COUNT(table); i++) {
        const double r = table[i][0], wanted = table[i][1];
        expect_near(optics()->structure_function(0.16, 25, r) / wanted, 1, 5e-6, "at %g m", r);
        expect_near(theory(0.16, 25, r) / wanted, 1, 5e-6, "the tests' own, at %g m", r);
    }
    /* The formula's bracket cancels here, and the outer scale takes 1.485 (r / L0)^(1/3). */
    expect_near(optics()->structure_function(0.16, 1e9, 1e-3) / theory(0.16, INFINITY, 1e-3),
                1 - 1.485e-4, 1e-6, "a huge outer scale");
}

Test(optics_statistics, screens_follow_theory_to_three_quarters_of_their_width)
{
    static const struct {
        int32_t size;
        tv_index count;
        double outer_scale_m;
        struct {
            tv_index pixels;
            double tolerance;
        } lags[5];
    } cases[] = {
        {256, 1000, 25, {{1, 0.01}, {4, 0.01}, {16, 0.02}, {64, 0.04}, {128, 0.06}}},
        {32, 40000, 25, {{1, 0.01}, {8, 0.02}, {16, 0.03}, {24, 0.03}}},
        {32, 40000, INFINITY, {{1, 0.02}, {8, 0.03}, {16, 0.03}, {24, 0.03}}},
    };
    for (size_t c = 0; c < TV_COUNT(cases); c++) {
        const tv_index size = cases[c].size, batch = 20;
        const tv_optics_screen_options options =
            screen_of(cases[c].size, 8.0 / (double)size, cases[c].outer_scale_m);
        const tv_array screens = floats(batch, size, size);
        float *phase = zeros(batch * size * size);
        double sums[5] = {0};
        tv_optics_screens *plan = NULL;
        assert_ok(optics()->screens_create(test_stream(), &options, &plan));
        for (tv_index first = 0; first < cases[c].count; first += batch) {
            assert_ok(optics()->screens_draw(plan, first, &screens));
            test_download(phase, screens.data, batch * size * size * (tv_index)sizeof *phase);
            for (const float *one = phase; one < phase + batch * size * size; one += size * size)
                for (int i = 0; i < 5 && cases[c].lags[i].pixels; i++)
                    sums[i] += mean_squared_step(one, size, size, cases[c].lags[i].pixels, 0) +
                               mean_squared_step(one, size, size, 0, cases[c].lags[i].pixels);
        }
        optics()->screens_destroy(plan);
        for (int i = 0; i < 5 && cases[c].lags[i].pixels; i++) {
            const double r = (double)cases[c].lags[i].pixels * options.pixel_m;
            expect_near(sums[i] / 2 / (double)cases[c].count /
                            theory(0.16, options.outer_scale_m, r),
                        1, cases[c].lags[i].tolerance, "case %zu at %g m", c, r);
        }
    }
}

/* The same for second differences, which a tilt does not reach. */
static double mean_squared_bend(const float *image, tv_index rows, tv_index columns, tv_index down,
                                tv_index across)
{
    const tv_index step = down * columns + across;
    double sum = 0;
    for (tv_index y = 0; y < rows - 2 * down; y++)
        for (const float *at = image + y * columns; at < image + (y + 1) * columns - 2 * across;
             at++)
            sum += pow((double)at[0] - 2.0 * at[step] + at[2 * step], 2);
    return sum / (double)((rows - 2 * down) * (columns - 2 * across));
}

enum {
    RIBBON_WIDTH = 128,
    RIBBON_PIECES = 10,
    RIBBON_LINES = 20000,
};

/* With no outer scale a tilt lasts so long that 200,000 lines leave the structure function 4 %
 * uncertain at a lag of 32. Second differences are then compared instead. */
static double over_theory(const float *phase, double outer_scale_m, tv_index lag, bool along)
{
    const tv_index down = along ? lag : 0, across = along ? 0 : lag;
    const double r = (double)lag / 16, wanted = theory(0.16, outer_scale_m, r);
    if (isinf(outer_scale_m) && lag <= 32)
        return mean_squared_bend(phase, RIBBON_LINES, RIBBON_WIDTH, down, across) /
               (4 * wanted - theory(0.16, outer_scale_m, 2 * r));
    return mean_squared_step(phase, RIBBON_LINES, RIBBON_WIDTH, down, across) / wanted;
}

static void check_ribbon(double outer_scale_m)
{
    static const tv_index lags[] = {1, 4, 32, 127};
    const tv_optics_screen_options options = screen_of(RIBBON_WIDTH, 1.0 / 16, outer_scale_m);
    const tv_array lines = floats(RIBBON_LINES, RIBBON_WIDTH);
    float *phase = zeros(tv_array_count(&lines));
    double ratios[TV_COUNT(lags)][2] = {{0}};
    tv_optics_ribbon *plan = NULL;
    assert_ok(optics()->ribbon_create(test_stream(), &options, &plan));
    for (int piece = 0; piece < RIBBON_PIECES; piece++) {
        assert_ok(optics()->ribbon_extend(plan, &lines));
        test_download(phase, lines.data, tv_array_count(&lines) * (tv_index)sizeof *phase);
        for (size_t i = 0; i < TV_COUNT(lags); i++)
            for (int along = 0; along < 2; along++) {
                const double ratio = over_theory(phase, outer_scale_m, lags[i], along);
                ratios[i][along] += ratio / RIBBON_PIECES;
                /* Drift and ridges would show at the end, between near pixels. */
                if (piece == RIBBON_PIECES - 1 && lags[i] <= 4)
                    expect_near(ratio, 1, 0.05, "L0 %g, last tenth, lag %d", outer_scale_m,
                                (int)lags[i]);
            }
    }
    optics()->ribbon_destroy(plan);
    for (size_t i = 0; i < TV_COUNT(lags); i++)
        for (int along = 0; along < 2; along++)
            expect_near(ratios[i][along], 1, lags[i] <= 32 ? 0.03 : 0.12, "L0 %g, lag %d %s",
                        outer_scale_m, (int)lags[i], along ? "along" : "across");
}

Test(optics_statistics, ribbons_follow_theory_along_and_across_to_their_end)
{
    check_ribbon(25);
    check_ribbon(100);
    check_ribbon(INFINITY);
}

/* Takes `mode`, which has unit norm over the pupil and is zero outside it, out of `values`. */
static void remove_mode(float *values, const float *mode, tv_index count)
{
    double amount = 0;
    for (tv_index i = 0; i < count; i++)
        amount += (double)values[i] * mode[i];
    for (tv_index i = 0; i < count; i++)
        values[i] -= (float)amount * mode[i];
}

static double squared_norm(const float *values, tv_index count)
{
    double sum = 0;
    for (tv_index i = 0; i < count; i++)
        sum += (double)values[i] * values[i];
    return sum;
}

/* The variance over the pupil that is left after the best fit of the first 1, 2, ... modes. */
static void fit_screens(const tv_optics_pupil *pupil, double outer_scale_m, int screen_count,
                        float **modes, int mode_count, double *variances)
{
    const int32_t size = pupil->size, side = size * 3 / 2;
    const tv_index count = (tv_index)size * size;
    for (int j = 0; j < mode_count; j++) {
        for (tv_index i = 0; i < count; i++)
            modes[j][i] *= pupil->amplitude[i];
        for (int earlier = 0; earlier < j; earlier++)
            remove_mode(modes[j], modes[earlier], count);
        const float norm = (float)sqrt(squared_norm(modes[j], count));
        for (tv_index i = 0; i < count; i++)
            modes[j][i] /= norm;
    }
    const tv_optics_screen_options options = screen_of(side, pupil->pixel_m, outer_scale_m);
    const tv_array screen = floats(1, side, side);
    const double samples = screen_count * squared_norm(pupil->amplitude, count);
    float *whole = zeros((tv_index)side * side), *phase = zeros(count);
    tv_optics_screens *plan = NULL;
    assert_ok(optics()->screens_create(test_stream(), &options, &plan));
    for (int s = 0; s < screen_count; s++) {
        assert_ok(optics()->screens_draw(plan, s, &screen));
        test_download(whole, screen.data, (tv_index)sizeof *whole * side * side);
        for (tv_index i = 0; i < count; i++)
            phase[i] = pupil->amplitude[i] * whole[i / size * side + i % size];
        for (int j = 0; j < mode_count; j++) {
            remove_mode(phase, modes[j], count);
            variances[j] += squared_norm(phase, count) / samples;
        }
    }
    optics()->screens_destroy(plan);
}

Test(optics_statistics, zernike_modes_leave_the_variances_of_noll_1976)
{
    static const double noll[] = {
        [1] = 1.0299, 0.582,         0.134,         0.111,         0.0880,
        0.0648,       [10] = 0.0401, [11] = 0.0377, [15] = 0.0279, [21] = 0.0208};
    const tv_optics_pupil pupil = ring(64, 1.6, 0);
    float *modes[21];
    double variances[21] = {0};
    for (int j = 1; j <= 21; j++)
        modes[j - 1] = zernike(64, j);
    fit_screens(&pupil, INFINITY, 4000, modes, 21, variances);
    for (int j = 1; j <= 21; j++)
        if (noll[j] > 0)
            expect_near(variances[j - 1] / pow(10, 5.0 / 3) / noll[j], 1, j <= 2 ? 0.06 : 0.03,
                        "%d modes", j);
}

Test(optics_statistics, the_mirror_leaves_the_known_fitting_error)
{
    enum {
        ACTUATORS = 69,
        MODES = ACTUATORS + 3,
    };
    const tv_optics_pupil pupil = ring(144, 4, 0.12);
    const tv_optics_mirror_options options = {sizeof options, 9, 0.2};
    const tv_array commands = floats(ACTUATORS + 2), phase = floats(144, 144);
    float *modes[MODES] = {zernike(144, 1)};
    double variances[MODES] = {0};
    tv_optics_mirror *mirror = NULL;
    assert_ok(optics()->mirror_create(test_stream(), &pupil, &options, &mirror));
    cr_assert_eq(optics()->mirror_actuators(mirror), ACTUATORS);
    for (int i = 1; i < MODES; i++) {
        float *one = zeros(ACTUATORS + 2);
        one[i - 1] = 1;
        store(&commands, one);
        store(&phase, zeros(tv_array_count(&phase)));
        assert_ok(optics()->mirror_apply(mirror, &commands, &phase));
        modes[i] = fetch(&phase);
    }
    optics()->mirror_destroy(mirror);
    fit_screens(&pupil, 1e5, 60, modes, MODES, variances);
    expect_near(variances[MODES - 1] / pow(0.5 / 0.16, 5.0 / 3), 0.22, 0.03, "the fitting error");
}

static float *draw(tv_stream *stream, uint64_t seed, tv_index first, tv_index count)
{
    tv_optics_screen_options options = screen_of(45, 0.1, 25);
    const tv_array screens = floats_on(stream, count, 45, 45);
    tv_optics_screens *plan = NULL;
    options.seed = seed;
    assert_ok(optics()->screens_create(stream, &options, &plan));
    assert_ok(optics()->screens_draw(plan, first, &screens));
    optics()->screens_destroy(plan);
    return fetch_on(stream, &screens);
}

static float *extend(tv_stream *stream)
{
    const tv_optics_screen_options options = screen_of(19, 0.1, 25);
    const tv_array lines = floats_on(stream, 50, 19);
    tv_optics_ribbon *plan = NULL;
    assert_ok(optics()->ribbon_create(stream, &options, &plan));
    assert_ok(optics()->ribbon_extend(plan, &lines));
    optics()->ribbon_destroy(plan);
    return fetch_on(stream, &lines);
}

Test(optics, a_seed_gives_the_same_turbulence_on_every_backend_and_in_any_order)
{
    const tv_index each = (tv_index)45 * 45;
    const float *wanted = draw(cpu_stream(), 7, 0, 5);
    cr_expect_lt(relative_rms(draw(test_stream(), 7, 0, 5), wanted, 5 * each), 1e-5);
    cr_expect_lt(relative_rms(draw(test_stream(), 7, 3, 2), wanted + 3 * each, 2 * each), 1e-5);
    cr_expect_gt(relative_rms(draw(test_stream(), 8, 0, 1), wanted, each), 0.1);
    cr_expect_gt(relative_rms(wanted + each, wanted, each), 0.1);
    cr_expect_lt(relative_rms(extend(test_stream()), extend(cpu_stream()), (tv_index)50 * 19),
                 1e-5);
}

enum {
    FLOW_SIZE = 16
};

/* One layer at 1 km, over pixels of 0.1 m and with frames of a second. */
static tv_optics_atmosphere *flow(double pixels_per_frame, double direction_deg)
{
    const tv_optics_pupil pupil = square(FLOW_SIZE, 0.1 * FLOW_SIZE);
    const tv_optics_layer layer = {1, 0.1 * pixels_per_frame, direction_deg, 1000};
    const tv_optics_atmosphere_options options = {sizeof options, 0.16, 25, &layer, 1, 1, 70, 3};
    tv_optics_atmosphere *air = NULL;
    assert_ok(optics()->atmosphere_create(test_stream(), &pupil, &options, &air));
    return air;
}

static float *look(tv_optics_atmosphere *air, double x_arcsec, double y_arcsec)
{
    const tv_array phase = floats(FLOW_SIZE, FLOW_SIZE);
    assert_ok(optics()->atmosphere_sample(air, x_arcsec, y_arcsec, &phase));
    return fetch(&phase);
}

static void expect_moved(const float *before, const float *after, int x_pixels, int y_pixels)
{
    double worst = 0;
    for (int y = 3; y < FLOW_SIZE - 3; y++)
        for (int x = 3; x < FLOW_SIZE - 3; x++)
            worst = fmax(worst, fabsf(after[(y + y_pixels) * FLOW_SIZE + x + x_pixels] -
                                      before[y * FLOW_SIZE + x]));
    expect_near(worst, 0, 1e-3, "moved by %d, %d", x_pixels, y_pixels);
}

Test(optics, frozen_flow_moves_with_the_wind_and_is_not_smoothed_on_the_way)
{
    static const struct {
        double direction_deg, pixels_in_six_frames;
        int x, y;
    } winds[] = {{0, 3, 3, 0}, {90, 2, 0, 2}, {180, 3, -3, 0}, {-45, 2.8284271247461903, 2, -2}};
    for (size_t i = 0; i < TV_COUNT(winds); i++) {
        tv_optics_atmosphere *air = flow(winds[i].pixels_in_six_frames / 6, winds[i].direction_deg);
        const float *first = look(air, 0, 0);
        for (int frame = 0; frame < 6; frame++)
            assert_ok(optics()->atmosphere_step(air));
        expect_moved(first, look(air, 0, 0), winds[i].x, winds[i].y);
        optics()->atmosphere_destroy(air);
    }
}

Test(optics, a_star_off_the_axis_sees_a_high_layer_displaced)
{
    const double one_pixel = 0.1 / 1000 / ARCSEC;
    tv_optics_atmosphere *air = flow(1, 30);
    expect_moved(look(air, 2 * one_pixel, -one_pixel), look(air, 0, 0), 2, -1);
    const tv_array phase = floats(FLOW_SIZE, FLOW_SIZE);
    expect_failure(optics()->atmosphere_sample(air, 71, 0, &phase), TV_ERR_ARGUMENT, "71");
    optics()->atmosphere_destroy(air);
}

Test(optics, a_reset_replays_the_same_atmosphere)
{
    tv_optics_atmosphere *air = flow(7.3, 20);
    const float *last[2];
    for (int run = 0; run < 2; run++) {
        for (int frame = 0; frame < 5; frame++)
            assert_ok(optics()->atmosphere_step(air));
        last[run] = look(air, 0, 0);
        assert_ok(optics()->atmosphere_reset(air));
    }
    cr_expect_eq(relative_rms(last[0], last[1], (tv_index)FLOW_SIZE * FLOW_SIZE), 0);
    cr_expect_gt(relative_rms(look(air, 0, 0), last[0], (tv_index)FLOW_SIZE * FLOW_SIZE), 0.1);
    optics()->atmosphere_destroy(air);
}

Test(optics_statistics, layers_add_up_to_the_whole_r0_and_keep_a_small_mean)
{
    enum {
        FRAMES = 4000
    };
    const tv_optics_pupil pupil = square(FLOW_SIZE, 0.1 * FLOW_SIZE);
    const tv_optics_layer layers[] = {{0.5, 0.8, 0, 0}, {0.3, 0.8, 90, 0}, {0.2, 0.8, 180, 0}};
    const tv_optics_atmosphere_options options = {sizeof options, 0.16, 25, layers, 3, 1, 0, 1};
    const tv_array phase = floats(FLOW_SIZE, FLOW_SIZE);
    float values[FLOW_SIZE * FLOW_SIZE];
    double sum = 0, largest = 0;
    tv_optics_atmosphere *air = NULL;
    assert_ok(optics()->atmosphere_create(test_stream(), &pupil, &options, &air));
    for (int frame = 0; frame < FRAMES; frame++) {
        assert_ok(optics()->atmosphere_step(air));
        assert_ok(optics()->atmosphere_sample(air, 0, 0, &phase));
        test_download(values, phase.data, sizeof values);
        sum += mean_squared_step(values, FLOW_SIZE, FLOW_SIZE, 0, 2);
        largest = fmax(largest, fabsf(values[0]));
    }
    optics()->atmosphere_destroy(air);
    expect_near(sum / FRAMES / theory(0.16, 25, 0.2), 1, 0.05, "three layers");
    cr_expect_lt(largest, 1000, "float32 would lose the phase's detail under %g", largest);
}

Test(optics, turbulence_out_of_range_is_refused_by_name)
{
    static const struct {
        tv_optics_screen_options options;
        const char *named;
    } cases[] = {
        {{sizeof(tv_optics_screen_options), 32, 0.1, 0, 25, 1}, "r0"},
        {{sizeof(tv_optics_screen_options), 32, 0.1, NAN, 25, 1}, "r0"},
        {{sizeof(tv_optics_screen_options), 32, -1, 0.16, 25, 1}, "pixel"},
        {{sizeof(tv_optics_screen_options), 32, 0.1, 0.16, 0, 1}, "L0"},
        {{sizeof(tv_optics_screen_options), 1 << 20, 0.1, 0.16, 25, 1}, "16384"},
    };
    for (size_t i = 0; i < TV_COUNT(cases); i++) {
        tv_optics_screens *plan = NULL;
        expect_failure(optics()->screens_create(test_stream(), &cases[i].options, &plan),
                       TV_ERR_ARGUMENT, cases[i].named);
    }
}
