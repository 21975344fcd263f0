#include "imager.h"

#include <math.h>

/* Rings this narrow tell the nearest pixels apart, which a sharp image needs. */
enum {
    RINGS_PER_PIXEL = 2
};

tv_status imager_init(tv_optics_imager *self, workspace *space, const pupil *aperture,
                      const tv_optics_imager_options *options)
{
    tv_optics_imager_options ours;
    TV_TRY(take_struct(&ours, sizeof ours, options, "the imager's options"));
    TV_TRY(check_wavelength(ours.wavelength_m));
    const int32_t size = ours.size ? ours.size : fast_size(2 * aperture->size), axis = size / 2;
    TV_TRY(check_range(size, 2 * aperture->size, TV_OPTICS_MAX_SIZE, "the image's size"));
    *self = (tv_optics_imager){.space = space,
                               .size = size,
                               .patches = (int32_t)(round_up(size * size, PATCH) / PATCH),
                               .pixel_arcsec =
                                   far_field_pixel_arcsec(aperture, ours.wavelength_m, size),
                               .scale = (float)(1 / (aperture->sum * aperture->sum))};
    const far_field_shape shape = {aperture->size, size, 1, &(int32_t){0}, ours.wavelength_m, axis};
    TV_TRY(far_field_init(&self->light, space, aperture, &shape));
    TV_TRY(workspace_device(space, self->patches, PATCH * sizeof(double), &self->sum));
    return workspace_device(space, self->patches, sizeof(patch_peaks), &self->peaks);
}

tv_status imager_queue(const tv_optics_imager *self, frame_number frame, tv_index first_frame,
                       const float *phase)
{
    TV_TRY(far_field_queue(&self->light, phase));
    return TV_LAUNCH(self->space->stream, &optics_light_program, accumulate,
                     tv_groups(self->patches), self->sum, self->peaks, self->light.focus,
                     self->scale, frame, first_frame);
}

tv_status imager_expose(tv_optics_imager *self, const tv_array *phase, const tv_array *image)
{
    TV_TRY(check_given(self, "the plan"));
    tv_stream *stream = self->space->stream;
    TV_TRY(check_square(stream, phase, self->light.fill.pupil_size, "phase"));
    if (image)
        TV_TRY(check_square(stream, image, self->size, "image"));
    TV_TRY(imager_queue(self, (frame_number){0}, 0, phase->data));
    self->frames++;
    if (!image)
        return TV_OK;
    return TV_LAUNCH(stream, &optics_light_program, intensity, tv_items(self->size * self->size),
                     image->data, self->light.focus, self->scale);
}

tv_status imager_reset(tv_optics_imager *self)
{
    TV_TRY(check_given(self, "the plan"));
    self->frames = 0;
    return tv_set_bytes(self->space->stream, self->sum, 0,
                        self->patches * (tv_index)sizeof(double) * PATCH);
}

/* The middle of the pixels above half the peak, which noise moves less than it does the peak. Among
 * speckles that middle may be dark, and the peak serves. */
static int32_t centre_of(const double *image, int32_t size, int32_t peak)
{
    double count = 0, sum_x = 0, sum_y = 0;
    for (int32_t y = 0; y < size; y++)
        for (int32_t x = 0; x < size; x++)
            if (image[y * size + x] >= image[peak] / 2) {
                count++;
                sum_x += x;
                sum_y += y;
            }
    const int32_t middle = (int32_t)(lround(sum_y / count) * size + lround(sum_x / count));
    return image[middle] >= 0.75 * image[peak] ? middle : peak;
}

typedef struct ring {
    double count, radius, value;
} ring;

/* Twice the radius at which the azimuthal mean first falls to half its central value. */
static double width_pixels(const double *image, int32_t size, int32_t centre, ring *rings)
{
    const int32_t centre_x = centre % size, centre_y = centre / size;
    for (int32_t y = 0; y < size; y++)
        for (int32_t x = 0; x < size; x++) {
            const double radius =
                sqrt((x - centre_x) * (x - centre_x) + (y - centre_y) * (y - centre_y));
            ring *nearest = &rings[(int32_t)(RINGS_PER_PIXEL * radius + 0.5)];
            nearest->count++;
            nearest->radius += radius;
            nearest->value += image[y * size + x];
        }
    const double half = image[centre] / 2;
    ring inner = rings[0];
    for (int32_t i = 1; i < RINGS_PER_PIXEL * size / 2; i++) {
        if (rings[i].count == 0)
            continue;
        const ring outer = {1, rings[i].radius / rings[i].count, rings[i].value / rings[i].count};
        if (outer.value <= half)
            return 2 * (inner.radius + (outer.radius - inner.radius) * (inner.value - half) /
                                           (inner.value - outer.value));
        inner = outer;
    }
    return NAN;
}

static tv_status measure(const tv_optics_imager *self, workspace *scratch, float *image,
                         tv_optics_image_info *info)
{
    const int32_t size = self->size;
    double *mean = NULL;
    ring *rings = NULL;
    TV_TRY(workspace_host(scratch, size * size, sizeof *mean, &mean));
    TV_TRY(workspace_host(scratch, 2 * RINGS_PER_PIXEL * size, sizeof *rings, &rings));
    TV_TRY(download(scratch->stream, mean, self->sum, size * size, sizeof *mean));
    int32_t peak = 0;
    for (int32_t i = 0; i < size * size; i++) {
        mean[i] /= (double)self->frames;
        if (!isfinite(mean[i]))
            return tv_fail(TV_ERR_DATA, "the image is not finite, because a phase was not");
        peak = mean[i] > mean[peak] ? i : peak;
        if (image)
            image[i] = (float)mean[i];
    }
    info->strehl = mean[peak];
    info->on_axis_strehl = mean[size / 2 * size + size / 2];
    info->fwhm_arcsec =
        self->pixel_arcsec * width_pixels(mean, size, centre_of(mean, size, peak), rings);
    return TV_OK;
}

tv_status imager_read(const tv_optics_imager *self, float *image, tv_optics_image_info *info)
{
    TV_TRY(check_given(self, "the plan"));
    tv_optics_image_info ours = {sizeof ours, self->size, self->pixel_arcsec, self->frames, NAN,
                                 NAN,         NAN};
    if (self->frames > 0) {
        workspace scratch = workspace_on(self->space->stream);
        TV_TRY(workspace_close(&scratch, measure(self, &scratch, image, &ours)));
    } else if (image) {
        return tv_fail(TV_ERR_ARGUMENT, "there is no image, as no frame has been exposed");
    }
    return give_struct(info, &ours);
}
