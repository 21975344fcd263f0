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

typedef struct cpu_step cpu_step;

typedef struct cpu_stream {
    cpu_step *first_step;
    cpu_step **next_step; /**< null unless the stream is recording */
} cpu_stream;

typedef struct cpu_work {
    pool_task task;
    tv_extent extent;
    bool is_serial; /**< one call on the caller's thread covers the extent */
} cpu_work;

/** Does the work now, or adds it to the stream's recording. */
tv_status cpu_submit(tv_stream *stream, cpu_work work, const void *args, size_t args_size);
tv_status cpu_record_begin(tv_stream *stream);
tv_status cpu_record_end(tv_stream *stream, void **recording);
tv_status cpu_replay(tv_stream *stream, void *recording);
void cpu_recording_destroy(tv_stream *stream, void *recording);

extern const tv_schema cpu_settings_schema;
extern const tv_device_vtable cpu_device_vtable;
extern const tv_memory_vtable cpu_memory_vtable;
extern const tv_stream_vtable cpu_stream_vtable;
extern const tv_kernel_vtable cpu_kernel_vtable;
extern const tv_fft_vtable cpu_fft_vtable;
extern const tv_blas_vtable cpu_blas_vtable;

#endif
