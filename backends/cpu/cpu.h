/** What the parts of the CPU backend share. */
#ifndef CPU_H
#define CPU_H

#include "blocks.h"
#include "pool.h"

#include <trivet/backend.h>

typedef struct cpu_device {
    tv_isa isa;
    bool uses_blas;
    pool *workers;
    block_cache cache;
    _Atomic tv_index allocated_bytes;
} cpu_device;

static inline cpu_device *cpu_of(const tv_stream *stream)
{
    return tv_device_state(tv_stream_device(stream));
}

extern const tv_schema cpu_settings_schema;
extern const tv_device_vtable cpu_device_vtable;
extern const tv_memory_vtable cpu_memory_vtable;
extern const tv_stream_vtable cpu_stream_vtable;
extern const tv_kernel_vtable cpu_kernel_vtable;
extern const tv_fft_vtable cpu_fft_vtable;
extern const tv_blas_vtable cpu_blas_vtable;

#endif
