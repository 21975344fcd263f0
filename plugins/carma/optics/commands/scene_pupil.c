/* The pupil and its grid, from a file or from the flags of a circle. */
#include "scene.h"

#include <inttypes.h>
#include <math.h>

enum {
    DEFAULT_SIZE = 128,
    DEFAULT_PIXELS_PER_SUBAPERTURE = 16,
};

/* A diameter this many pixels over a whole number still fits, as scales are typed rounded. */
#define FIT_SLACK 0.05

static tv_status find_pixel(const scene *self, double *pixel_m)
{
    *pixel_m = self->flags->air.pixel_m;
    if (*pixel_m == 0)
        TV_TRY(scene_pixel_of(&self->job->pupil_file, pixel_m));
    if (*pixel_m == 0 && self->flags->phase_pixel_m == 0)
        TV_TRY(scene_pixel_of(&self->job->phase_file, pixel_m));
    return TV_OK;
}

static tv_status choose_file_grid(scene *self, double *size)
{
    const io_fits_image *file = &self->job->pupil_file;
    if (file->width != file->height || file->planes != 1)
        return tv_fail(TV_ERR_DATA,
                       "%s is %" PRId64 " x %" PRId64 " x %" PRId64
                       ", but a pupil is one square image; --pupil-hdu picks another",
                       file->path, file->width, file->height, file->planes);
    if (self->pupil.pixel_m == 0)
        return tv_fail(TV_ERR_DATA, "%s has no PUPLSCAL; give the metres of a pixel with --pixel",
                       file->path);
    if (self->flags->diameter_m > 0 || self->flags->obscuration > 0 || self->flags->pupil_size > 0)
        tv_log(self->job->context, TV_LOG_WARNING,
               "--diameter, --obscuration and --pupil-size are not used, as the pupil is %s",
               file->path);
    *size = (double)file->width;
    return TV_OK;
}

static tv_status choose_circle_grid(scene *self, int32_t subapertures, double *size)
{
    const scene_flags *flags = self->flags;
    double *pixel_m = &self->pupil.pixel_m;
    if (flags->diameter_m == 0)
        return tv_fail(TV_ERR_ARGUMENT, "there is no pupil; give --diameter, or --pupil FILE");
    const bool shares_grid = flags->phase && flags->phase_pixel_m == 0;
    if (shares_grid && *pixel_m == 0)
        return tv_fail(TV_ERR_DATA, "%s has no PUPLSCAL; give the metres of a pixel with --pixel",
                       flags->phase);
    if (flags->pupil_size > 0)
        *size = (double)flags->pupil_size;
    else if (shares_grid)
        *size = (double)self->job->phase_file.width;
    else if (*pixel_m > 0)
        *size = ceil(flags->diameter_m / *pixel_m - FIT_SLACK);
    else
        *size = subapertures > 0 ? subapertures * DEFAULT_PIXELS_PER_SUBAPERTURE : DEFAULT_SIZE;
    if (*pixel_m == 0)
        *pixel_m = flags->diameter_m / *size;
    if (flags->diameter_m / *pixel_m > *size + FIT_SLACK)
        return tv_fail(TV_ERR_ARGUMENT,
                       "--diameter is %g m, but the grid of %.0f pixels of %g m spans only %g m",
                       flags->diameter_m, *size, *pixel_m, *size * *pixel_m);
    return TV_OK;
}

static tv_status read_amplitude(const scene *self, float *amplitude)
{
    const io_fits_image *file = &self->job->pupil_file;
    const tv_index count = file->width * file->height;
    float least = INFINITY, most = 0;
    TV_TRY(scene_read_plane(self, file, 0, amplitude));
    for (tv_index i = 0; i < count; i++) {
        least = fminf(least, amplitude[i]);
        most = fmaxf(most, amplitude[i]);
    }
    const float given = (float)self->flags->pupil_peak, peak = given > 0 ? given : fmaxf(most, 1);
    if (least < 0)
        return tv_fail(TV_ERR_DATA,
                       "%s falls to %g, but a pupil is never negative; a phase goes with --phase",
                       file->path, least);
    if (most > peak)
        return tv_fail(TV_ERR_DATA,
                       "%s rises to %.9g, but fully open is %.9g; give --pupil-peak %.9g",
                       file->path, most, peak, most);
    if (given == 0 && peak > 1)
        tv_log(self->job->context, TV_LOG_WARNING,
               "%s rises to %.9g, which is taken as fully open; --pupil-peak sets another value",
               file->path, peak);
    for (tv_index i = 0; i < count; i++)
        amplitude[i] /= peak;
    return most > 0 ? TV_OK : tv_fail(TV_ERR_DATA, "%s lets no light through", file->path);
}

static tv_status add_border(scene *self, int32_t subapertures)
{
    const tv_index given = self->given_size, size = round_up(given, subapertures);
    const tv_index border = (size - given) / 2;
    float *padded = NULL;
    TV_TRY(workspace_host(&self->job->space, size * size, sizeof *padded, &padded));
    for (tv_index y = 0; y < given; y++)
        for (tv_index x = 0; x < given; x++)
            padded[(y + border) * size + x + border] = self->pupil.amplitude[y * given + x];
    self->pupil.amplitude = padded;
    self->pupil.size = (int32_t)size;
    tv_log(self->job->context, TV_LOG_WARNING,
           "%d subapertures do not divide %d pixels, so a dark border widens the pupil to %d",
           subapertures, self->given_size, self->pupil.size);
    return TV_OK;
}

tv_status scene_make_pupil(scene *self, int32_t subapertures)
{
    const scene_flags *flags = self->flags;
    double size = 0;
    float *amplitude = NULL;
    self->pupil.struct_size = sizeof self->pupil;
    TV_TRY(find_pixel(self, &self->pupil.pixel_m));
    TV_TRY(flags->pupil ? choose_file_grid(self, &size)
                        : choose_circle_grid(self, subapertures, &size));
    TV_TRY(check_range(size, TV_OPTICS_MIN_SIZE, TV_OPTICS_MAX_SIZE / 2.0,
                       "the pupil's size in pixels"));
    self->pupil.size = self->given_size = (int32_t)size;
    TV_TRY(workspace_host(&self->job->space, (tv_index)(size * size), sizeof(float), &amplitude));
    self->pupil.amplitude = amplitude;
    if (flags->pupil)
        TV_TRY(read_amplitude(self, amplitude));
    else
        optics_api.circular_pupil(self->given_size, flags->diameter_m / self->pupil.pixel_m,
                                  flags->obscuration, amplitude);
    if (subapertures > 0 && self->given_size % subapertures != 0)
        return add_border(self, subapertures);
    return TV_OK;
}
