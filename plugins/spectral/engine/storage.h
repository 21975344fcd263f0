/** Memory for the engine. `pointer` is the address of a pointer to the element type. */
#ifndef SPECTRAL_ENGINE_STORAGE_H
#define SPECTRAL_ENGINE_STORAGE_H

#include <trivet/trivet.h>

/** Zeroed; release with free. */
tv_status storage_allocate(tv_index count, size_t element_size, void *pointer);

tv_status storage_copy_text(const char *text, const char **copy);

/** A device copy of pageable host memory, which may be freed on return. */
tv_status storage_upload(tv_stream *stream, const void *host, tv_index bytes, void **copy);

/** Sends doubles to the device as `precision`, spoiling them. */
tv_status storage_send_reals(tv_stream *stream, double *host, tv_index count, tv_dtype precision,
                             void *device_data);

#endif
