#include "loop.h"

#include <math.h>

_Static_assert(sizeof(tv_optics_frame) == 3 * sizeof(float), "close_frame writes three floats");

static int32_t pupil_patches(const tv_optics_loop *self)
{
    return (int32_t)(round_up(self->aperture.size * self->aperture.size, PATCH) / PATCH);
}

static tv_status queue_wavefronts(const tv_optics_loop *self, frame_number frame)
{
    TV_TRY(ribbons_advance(&self->air.layers, frame));
    TV_TRY(mirror_shape(&self->mirror, self->commands, frame));
    TV_TRY(atmosphere_queue(&self->air, frame, (double[2]){0}, self->aberration, self->incoming));
    TV_TRY(mirror_add(&self->mirror, self->incoming, self->residual));
    if (self->target_phase == self->residual)
        return TV_OK;
    TV_TRY(atmosphere_queue(&self->air, frame, self->options.target_arcsec, self->aberration,
                            self->target_phase));
    return mirror_add(&self->mirror, self->target_phase, self->target_phase);
}

static tv_status queue_control(const tv_optics_loop *self, frame_number frame)
{
    const calibration *matrices = &self->matrices;
    TV_TRY(sensor_queue(&self->sensor, frame, self->residual, self->slopes));
    return TV_LAUNCH(self->space->stream, &optics_control_program, integrate,
                     tv_groups(matrices->commands), self->commands, frame,
                     self->mirror.device_places, matrices->control, self->slopes, matrices->pitch,
                     (float)self->options.gain);
}

static tv_status queue_science(const tv_optics_loop *self, frame_number frame)
{
    tv_stream *stream = self->space->stream;
    TV_TRY(TV_LAUNCH(stream, &optics_light_program, weigh_phase, tv_groups(pupil_patches(self)),
                     self->moments, self->aperture.amplitude, self->target_phase));
    TV_TRY(imager_queue(&self->imager, frame, self->options.settling_frames, self->target_phase));
    return TV_LAUNCH(
        stream, &optics_light_program, close_frame, tv_groups(1), .history = self->history,
        .counter = self->counter, .peaks = self->imager.peaks, .moments = self->moments,
        .peak_count = self->imager.patches, .moment_count = pupil_patches(self),
        .history_frames = TV_OPTICS_HISTORY, .first_frame = self->options.settling_frames,
        .total_weight = self->aperture.sum,
        .nm_per_radian = 1e9 * TV_OPTICS_REFERENCE_WAVELENGTH_M / (2 * TV_PI));
}

static tv_status queue_frame(void *plan)
{
    const tv_optics_loop *self = plan;
    const frame_number frame = {.counter = self->counter};
    TV_TRY(queue_wavefronts(self, frame));
    TV_TRY(queue_control(self, frame));
    return queue_science(self, frame);
}

static void release_recording(tv_stream *stream, void *recording)
{
    (void)stream;
    tv_recording_destroy(recording);
}

static tv_status record_frame(tv_optics_loop *self)
{
    if (self->options.launches_each_kernel)
        return TV_OK;
    const tv_status status =
        tv_recording_create(self->space->stream, queue_frame, self, &self->frame);
    if (status == TV_ERR_UNSUPPORTED)
        return TV_OK;
    TV_TRY(status);
    return workspace_adopt(self->space, self->frame, release_recording);
}

static tv_status check_options(const tv_optics_loop_options *options)
{
    TV_TRY(check_range(options->push_um, 1e-4, 100, "the push in microns"));
    TV_TRY(check_range(options->condition, 1, 1e12, "the condition number"));
    TV_TRY(check_range(options->gain, 0, 2, "the gain"));
    TV_TRY(check_range(options->delay, 0, TV_OPTICS_MAX_DELAY, "the delay"));
    return check_range((double)options->settling_frames, 0, 1e10, "the number of settling frames");
}

static tv_status make_parts(tv_optics_loop *self)
{
    const tv_optics_loop_options *options = &self->options;
    TV_TRY(pupil_init(&self->aperture, self->space, options->pupil));
    TV_TRY(imager_init(&self->imager, self->space, &self->aperture, options->imager));
    TV_TRY(sensor_init(&self->sensor, self->space, &self->aperture, options->sensor));
    const tv_optics_mirror_options mirror = {sizeof mirror, self->sensor.subapertures + 1,
                                             options->coupling};
    TV_TRY(mirror_init(&self->mirror, self->space, &self->aperture, &mirror));
    tv_optics_atmosphere_options air;
    TV_TRY(take_struct(&air, sizeof air, options->atmosphere, "the atmosphere's options"));
    air.field_arcsec = hypot(options->target_arcsec[0], options->target_arcsec[1]);
    return atmosphere_init(&self->air, self->space, &self->aperture, &air);
}

static tv_status make_buffers(tv_optics_loop *self)
{
    workspace *space = self->space;
    const pupil *aperture = &self->aperture;
    if (self->options.aberration)
        TV_TRY(workspace_upload(space, self->options.aberration, aperture->size * aperture->size,
                                sizeof(float), &self->aberration));
    TV_TRY(pupil_new_phase(aperture, space, &self->incoming));
    TV_TRY(pupil_new_phase(aperture, space, &self->residual));
    self->target_phase = self->residual;
    if (self->air.field_arcsec > 0)
        TV_TRY(pupil_new_phase(aperture, space, &self->target_phase));
    TV_TRY(mirror_new_ring(&self->mirror, self->options.delay + 1, &self->commands));
    TV_TRY(workspace_device(space, self->matrices.pitch, sizeof(float), &self->slopes));
    TV_TRY(workspace_device(space, pupil_patches(self), sizeof(patch_moments), &self->moments));
    TV_TRY(workspace_device(space, TV_OPTICS_HISTORY, sizeof(tv_optics_frame), &self->history));
    return workspace_device(space, 1, sizeof(tv_index), &self->counter);
}

tv_status loop_init(tv_optics_loop *self, workspace *space, const tv_optics_loop_options *options)
{
    self->space = space;
    TV_TRY(take_struct(&self->options, sizeof self->options, options, "the loop's options"));
    TV_TRY(check_options(&self->options));
    TV_TRY(make_parts(self));
    TV_TRY(calibration_measure(&self->matrices, &self->aperture, &self->sensor, &self->mirror,
                               self->options.push_um));
    TV_TRY(calibration_invert(&self->matrices, space, self->options.condition));
    TV_TRY(make_buffers(self));
    return record_frame(self);
}

tv_status loop_step(tv_optics_loop *self, tv_index frames)
{
    TV_TRY(check_given(self, "the plan"));
    TV_TRY(check_range((double)frames, 0, 1e10, "the number of frames"));
    for (tv_index i = 0; i < frames; i++) {
        TV_TRY(ribbons_level(&self->air.layers, self->frames));
        TV_TRY(self->frame ? tv_recording_replay(self->frame) : queue_frame(self));
        self->imager.frames += self->frames++ >= self->options.settling_frames;
    }
    return TV_OK;
}

tv_status loop_reset(tv_optics_loop *self)
{
    TV_TRY(check_given(self, "the plan"));
    const command_ring *ring = &self->commands;
    self->frames = 0;
    TV_TRY(tv_set_bytes(self->space->stream, self->counter, 0, sizeof *self->counter));
    TV_TRY(tv_set_bytes(self->space->stream, ring->grids, 0,
                        ring->slots * ring->grid_size * (tv_index)sizeof(float)));
    TV_TRY(imager_reset(&self->imager));
    return atmosphere_reset(&self->air);
}

tv_status loop_describe(const tv_optics_loop *self, tv_optics_loop_info *info)
{
    TV_TRY(check_given(self, "the plan"));
    const tv_optics_loop_info ours = {
        sizeof ours,   self->mirror.actuators, self->matrices.modes,      self->frames,
        &self->sensor, &self->imager,          self->matrices.interaction};
    return give_struct(info, &ours);
}

tv_status loop_history(tv_optics_loop *self, tv_index count, tv_optics_frame *frames)
{
    TV_TRY(check_given(self, "the plan"));
    TV_TRY(check_range((double)count, 0, fmin((double)self->frames, TV_OPTICS_HISTORY),
                       "the number of frames to recall"));
    for (tv_index done = 0, run; done < count; done += run) {
        const tv_index slot = (self->frames - count + done) % TV_OPTICS_HISTORY;
        run = count - done < TV_OPTICS_HISTORY - slot ? count - done : TV_OPTICS_HISTORY - slot;
        TV_TRY(download(self->space->stream, frames + done, self->history + 3 * slot, run,
                        sizeof *frames));
    }
    return TV_OK;
}

static tv_status read_square(const tv_optics_loop *self, float *to, const float *from,
                             tv_index size)
{
    return to ? download(self->space->stream, to, from, size * size, sizeof *to) : TV_OK;
}

tv_status loop_snapshot(tv_optics_loop *self, float *incoming, float *residual, float *detector)
{
    TV_TRY(check_given(self, "the plan"));
    if (self->frames == 0)
        return tv_fail(TV_ERR_ARGUMENT, "the loop has not run a frame yet");
    TV_TRY(read_square(self, incoming, self->incoming, self->aperture.size));
    TV_TRY(read_square(self, residual, self->residual, self->aperture.size));
    return read_square(self, detector, self->sensor.detector, self->sensor.info.detector_size);
}
