/** A job's need for memory, known before any image is read. */
#ifndef RECON_BUDGET_H
#define RECON_BUDGET_H

#include "dataset.h"

typedef struct budget {
    /** On the device; in the host family that includes the buffers for images and maps. */
    tv_index needed_bytes, free_bytes;
    tv_index grid_bytes;
} budget;

/** Also checks the set's options. */
tv_status budget_estimate(const dataset *set, tv_device *device, budget *memory);

/** Fails, with advice, if the job does not fit. */
tv_status budget_check(const dataset *set, const budget *memory);

double budget_gigabytes(tv_index bytes);

#endif
