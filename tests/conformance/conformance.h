/* What the conformance tests share. Every test runs on the backend that TRIVET_CONFIG names. */
#ifndef CONFORMANCE_H
#define CONFORMANCE_H

#include "support.h"

#include <inttypes.h>

extern const tv_program probe_program;

bool is_gpu_family(void);

/** Zeroed host memory, to be released with free. */
void *host_zeros(tv_index count, size_t size);
/** Zeroed device memory, to be released with tv_free. */
void *device_zeros(tv_index count, size_t size);
/** Downloads a block and releases it. */
void take_back(void *host, void *device, size_t bytes);

tv_array device_vector(void *data, tv_dtype dtype, tv_index length);

/** FNV-1a, by which tests pin bits that every backend must share. */
uint64_t fingerprint(const void *bytes, size_t size);

#endif
