#include "sensor.h"

#include <math.h>

enum {
    MAX_PIXELS = 128,
    MAX_TRANSFORM = 4096,
};

/* A transform this much coarser than the wanted pixel still serves. */
#define PIXEL_SLACK 1.25

static tv_status check_options(const tv_optics_sensor_options *options, const pupil *aperture)
{
    TV_TRY(check_range(options->subapertures, 1, TV_OPTICS_MAX_SUBAPERTURES,
                       "the number of subapertures"));
    if (aperture->size % options->subapertures != 0 || aperture->size < 2 * options->subapertures)
        return tv_fail(
            TV_ERR_ARGUMENT,
            "%d subapertures do not cut a pupil of %d pixels into whole cells of 2 pixels or more",
            options->subapertures, aperture->size);
    TV_TRY(check_range(options->pixels, 2, MAX_PIXELS, "the number of pixels across a spot"));
    TV_TRY(check_range(options->pixel_arcsec, 1e-4, 1e3, "the sensor's pixel in arcsec"));
    TV_TRY(check_wavelength(options->wavelength_m));
    TV_TRY(check_range(options->min_lit_fraction, 0, 1, "the least lit fraction"));
    TV_TRY(check_range(options->photons_m2, 1e-12, 1e18,
                       "the number of photons per square metre and frame"));
    TV_TRY(check_range(options->read_noise, 0, 1e9, "the read noise"));
    return check_range(options->threshold, 0, 1e18, "the threshold");
}

static tv_status choose_sampling(tv_optics_sensor *self, const pupil *aperture,
                                 const tv_optics_sensor_options *options)
{
    const int32_t least = 2 * (aperture->size / options->subapertures);
    const double whole_field = far_field_pixel_arcsec(aperture, options->wavelength_m, 1);
    int32_t size = options->transform_size;
    if (size == 0)
        for (size = 4; size < MAX_TRANSFORM &&
                       (size < least || whole_field / size > PIXEL_SLACK * options->pixel_arcsec);)
            size *= 2;
    TV_TRY(check_range(size, least, MAX_TRANSFORM, "the size of the sensor's transform"));
    if (options->pixel_arcsec > whole_field / 2)
        return tv_fail(TV_ERR_ARGUMENT,
                       "the sensor's pixel is %g arcsec, but the pupil's pixels give a field of "
                       "only %g arcsec",
                       options->pixel_arcsec, whole_field);
    const int32_t bin = (int32_t)fmax(1, round(options->pixel_arcsec * size / whole_field));
    const int32_t excess = options->pixels * bin - size;
    self->info.transform_size = size;
    self->info.detector_size = options->subapertures * options->pixels;
    self->info.pixel_arcsec = bin * whole_field / size;
    self->layout = (detector_layout){.size = self->info.detector_size,
                                     .pixels = options->pixels,
                                     .transform_size = size,
                                     .bin = bin,
                                     .margin = excess > 0 ? (excess + 1) / 2 : 0,
                                     .pixel_arcsec = (float)self->info.pixel_arcsec,
                                     .threshold = (float)options->threshold};
    return TV_OK;
}

static double lit_fraction(const pupil *aperture, int32_t corner, int32_t side)
{
    double sum = 0;
    for (int32_t y = 0; y < side; y++)
        for (int32_t x = 0; x < side; x++) {
            const double amplitude = aperture->host[corner + y * aperture->size + x];
            sum += amplitude * amplitude;
        }
    return sum / (side * side);
}

static tv_status choose_cells(tv_optics_sensor *self, const pupil *aperture,
                              const tv_optics_sensor_options *options)
{
    workspace *space = self->space;
    detector_layout *layout = &self->layout;
    const int32_t across = options->subapertures, side = aperture->size / across;
    int32_t *places = NULL, *corners = NULL, count = 0;
    detector_cell *cells = NULL;
    TV_TRY(workspace_host(space, across * across, sizeof *places, &places));
    TV_TRY(workspace_host(space, across * across, sizeof *corners, &corners));
    TV_TRY(workspace_host(space, across * across, sizeof *cells, &cells));
    self->info.photons_per_full_cell = options->photons_m2 * pow(side * aperture->pixel_m, 2);
    for (int32_t place = 0; place < across * across; place++) {
        const int32_t row = place / across, column = place % across;
        corners[count] = (row * aperture->size + column) * side;
        const double lit = lit_fraction(aperture, corners[count], side);
        if (lit == 0 || lit < options->min_lit_fraction)
            continue;
        places[count] = place;
        cells[count++] = (detector_cell){(row * layout->size + column) * layout->pixels,
                                         (float)(lit * self->info.photons_per_full_cell)};
    }
    if (count == 0)
        return tv_fail(TV_ERR_ARGUMENT, "no subaperture is lit by the least fraction, %g",
                       options->min_lit_fraction);
    self->info.places = places;
    self->info.cells = layout->cell_count = count;
    TV_TRY(workspace_upload(space, cells, count, sizeof *cells, &layout->cells));
    const double axis = (layout->pixels * layout->bin - 1) / 2.0 - layout->margin;
    const far_field_shape shape = {side,    layout->transform_size, count,
                                   corners, options->wavelength_m,  axis};
    return far_field_init(&self->light, space, aperture, &shape);
}

static tv_status measure_flat(tv_optics_sensor *self, workspace *scratch, const pupil *aperture)
{
    float *flat = NULL;
    TV_TRY(pupil_new_phase(aperture, scratch, &flat));
    return sensor_queue_noiseless(self, flat, self->flat_slopes);
}

tv_status sensor_init(tv_optics_sensor *self, workspace *space, const pupil *aperture,
                      const tv_optics_sensor_options *options)
{
    tv_optics_sensor_options ours;
    TV_TRY(take_struct(&ours, sizeof ours, options, "the sensor's options"));
    TV_TRY(check_options(&ours, aperture));
    *self = (tv_optics_sensor){.space = space,
                               .info.struct_size = sizeof self->info,
                               .subapertures = ours.subapertures,
                               .noise = {ours.seed, SEQUENCE_PHOTONS, SEQUENCE_READ_NOISE,
                                         (float)ours.read_noise, ours.photon_noise}};
    TV_TRY(choose_sampling(self, aperture, &ours));
    TV_TRY(choose_cells(self, aperture, &ours));
    TV_TRY(workspace_device(space, self->layout.size * self->layout.size, sizeof(float),
                            &self->detector));
    TV_TRY(workspace_device(space, 2 * self->info.cells, sizeof(float), &self->flat_slopes));
    workspace scratch = workspace_on(space->stream);
    return workspace_close(&scratch, measure_flat(self, &scratch, aperture));
}

static tv_status queue(const tv_optics_sensor *self, detector_noise noise, frame_number frame,
                       const float *phase, float *slopes)
{
    TV_TRY(far_field_queue(&self->light, phase));
    return TV_LAUNCH(self->space->stream, &optics_detector_program, read_out,
                     tv_groups(self->info.cells), self->layout, noise, frame, self->light.focus,
                     self->flat_slopes, self->detector, slopes);
}

tv_status sensor_queue(const tv_optics_sensor *self, frame_number frame, const float *phase,
                       float *slopes)
{
    return queue(self, self->noise, frame, phase, slopes);
}

tv_status sensor_queue_noiseless(const tv_optics_sensor *self, const float *phase, float *slopes)
{
    return queue(self, (detector_noise){0}, (frame_number){0}, phase, slopes);
}

tv_status sensor_describe(const tv_optics_sensor *self, tv_optics_sensor_info *info)
{
    TV_TRY(check_given(self, "the plan"));
    return give_struct(info, &self->info);
}

tv_status sensor_measure(tv_optics_sensor *self, tv_index frame, const tv_array *phase,
                         const tv_array *slopes, const tv_array *detector)
{
    TV_TRY(check_given(self, "the plan"));
    tv_stream *stream = self->space->stream;
    const tv_index size = self->layout.size;
    TV_TRY(check_range((double)frame, 0, 1e10, "the frame"));
    TV_TRY(check_square(stream, phase, self->light.fill.pupil_size, "phase"));
    TV_TRY(check_floats(stream, slopes, 2, (tv_index[]){2, self->info.cells}, "slopes"));
    if (detector)
        TV_TRY(check_square(stream, detector, size, "detector"));
    TV_TRY(sensor_queue(self, (frame_number){.fixed = frame}, phase->data, slopes->data));
    if (!detector)
        return TV_OK;
    return tv_copy(stream, TV_DEVICE_TO_DEVICE, detector->data, self->detector,
                   size * size * (tv_index)sizeof(float));
}
