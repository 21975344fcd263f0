/** The emulator: a vendor that runs the GPU form of kernels on the host, and forgives nothing. */
#ifndef EMU_H
#define EMU_H

#include "gpu.h"

struct vendor_device {
    int32_t subgroup_size;
    bool fft_overwrites_input;
    size_t total_bytes;
    _Atomic size_t used_bytes;
    struct emu_stream *streams;
};

/** Runs queued work; gives null, or a string constant that says why it failed. */
typedef const char *emu_work(void *payload);

/** Queues `work` on a copy of `payload`, which is followed directly by a copy of `tail`. Both
 *  are aligned as their types need, if that of `payload` is as strict as that of `tail`. */
tv_status emu_queue(void *stream, emu_work *work, const void *payload, size_t payload_size,
                    const void *tail, size_t tail_size);

#endif
