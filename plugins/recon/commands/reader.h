/** Reads a data set's images ahead of their use, on threads of its own. */
#ifndef RECON_READER_H
#define RECON_READER_H

#include "dataset.h"

#define READER_MAX_BATCH 4096

/** A run of the set's order. Where runs begin and end does not depend on timing. */
typedef struct image_batch {
    tv_index first, count, box;
    float *pixels;
} image_batch;

typedef struct image_reader image_reader;

/** The host memory that a reader would take. */
tv_index reader_bytes(const dataset *set, const tv_device *device);

tv_status reader_create(const dataset *set, tv_device *device, image_reader **reader);
void reader_destroy(image_reader *reader);

/** Gives back the last batch and waits for the next, which must exist. */
tv_status reader_next(image_reader *reader, image_batch *batch);

#endif
