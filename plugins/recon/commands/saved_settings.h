/** A job's settings as a part or a checkpoint keeps them. */
#ifndef RECON_SAVED_SETTINGS_H
#define RECON_SAVED_SETTINGS_H

#include "dataset.h"
#include "io/saved_state.h"

/** All that parts must share to be merged. */
void settings_describe_method(const dataset *set, io_settings *settings);

/** The way back, but for the weighting FSC. The symmetry points into `settings`. */
tv_status settings_restore_method(const io_settings *settings, tv_recon_options *options);

/** The chosen rows, their optics and their stacks, which a checkpoint must share as well. */
tv_status settings_describe_inputs(const dataset *set, io_settings *settings);

#endif
