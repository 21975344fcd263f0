/** The division of a grid into bricks. */
#ifndef RECON_ENGINE_BRICKS_H
#define RECON_ENGINE_BRICKS_H

#include "engine/settings.h"
#include "kernels/slice.h"

/** Lists on the device the bricks that samples can reach. The central ones, which every slice
 *  crosses and which so take longest, come first. For blobs, they are long on `axis`. */
tv_status bricks_create(tv_stream *stream, const plan_settings *settings, int32_t axis,
                        brick **bricks, tv_index *count);

#endif
