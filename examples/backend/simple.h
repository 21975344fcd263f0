/* A complete backend at its smallest: one host thread, which finishes each call before it returns.
 */
#ifndef SIMPLE_H
#define SIMPLE_H

#include <stdatomic.h>
#include <trivet/backend.h>

typedef struct {
    _Atomic tv_index allocated_bytes; /* threads may share a device */
} simple_device;

extern const tv_memory_vtable simple_memory;
extern const tv_stream_vtable simple_stream;
extern const tv_kernel_vtable simple_kernel;
extern const tv_fft_vtable simple_fft;

/** Zeroed memory for an object's state, to be released with free. */
tv_status simple_new(size_t size, void **state);

#endif
