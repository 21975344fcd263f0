/** Makes pending slices of images. */
#ifndef RECON_ENGINE_SLICES_H
#define RECON_ENGINE_SLICES_H

#include "engine/optics.h"
#include "engine/settings.h"

/** Refuses optics that the plan's settings cannot take. */
tv_status slices_check_optics(const plan_settings *settings, const optics_group *group);

/** Takes images of a checked batch from `first` on, at least one, and says how many. */
tv_status slices_add_chunk(tv_recon_plan *plan, const tv_recon_batch *batch, tv_index first,
                           tv_index *count);

#endif
