/* Devices and streams, as the front ends of the vtables see them. */
#ifndef CORE_DEVICE_H
#define CORE_DEVICE_H

#include "context.h"
#include "error.h"

struct tv_device {
    atomic_int references;
    tv_context *context;
    const tv_backend *backend;
    void *state;
    tv_device_info info;
    pthread_mutex_t lock; /**< for `expected`, and for adding to `programs` */
    struct loaded_program *_Atomic programs;
    struct expected_program *expected;
};

enum {
    MAX_FAULT_FLAGS = 64
};

struct tv_stream {
    atomic_int references;
    tv_device *device;
    void *state;
    /** A failure met while waiting with nobody to tell, kept for the next sync. */
    tv_status held_status;
    char *held_message;
    int32_t *fault_flags; /**< on the device; one for each of `fault_messages` */
    const char *fault_messages[MAX_FAULT_FLAGS];
    int32_t fault_count;
    bool faults_armed;
    bool is_recording;
    struct stream_trace *trace; /**< null unless the stream is traced */
    int32_t faults_seen[MAX_FAULT_FLAGS];
};

tv_device *device_retain(tv_device *device);
void expected_programs_join(tv_device *device);
tv_status program_prepare(tv_device *device, const tv_program *program);
void programs_unload(tv_device *device);
/** Allocates the fault flags, if they are not there yet. */
tv_status stream_prepare_faults(tv_stream *stream);
/** Keeps a failure for the next sync, and leaves this thread's message alone, as the caller may be
 *  cleaning up after another. */
void stream_wait_and_hold_failure(tv_stream *stream);
/** Drops a reference, and waits only if it was the last. */
void stream_release(tv_stream *stream);

static inline tv_status fail_unsupported(const tv_backend *backend, const char *slot)
{
    tv_fail(TV_ERR_UNSUPPORTED, "the %s backend does not provide %s", backend->name, slot);
    return TV_ERR_UNSUPPORTED;
}

/** Calls a slot that returns a status, or fails if the backend has left it null. */
#define DISPATCH(backend, table, slot, ...)                                                        \
    ((backend)->table->slot ? (backend)->table->slot(__VA_ARGS__)                                  \
                            : fail_unsupported(backend, #table "." #slot))

static inline tv_status refuse_if_recording(const tv_stream *stream, const char *work)
{
    if (!stream->is_recording)
        return TV_OK;
    tv_fail(TV_ERR_ARGUMENT, "%s cannot be recorded; do it before or between replays", work);
    return TV_ERR_ARGUMENT;
}

/** DISPATCH, for work on a stream that a recording cannot hold. */
#define DISPATCH_LIVE(on, table, slot, ...)                                                        \
    ((on)->is_recording ? refuse_if_recording(on, #table "." #slot)                                \
                        : DISPATCH((on)->device->backend, table, slot, __VA_ARGS__))

static inline bool ranges_overlap(const void *a, tv_index a_bytes, const void *b, tv_index b_bytes)
{
    const uintptr_t a_start = (uintptr_t)a, b_start = (uintptr_t)b;
    return a_start <= b_start ? b_start - a_start < (uintptr_t)a_bytes
                              : a_start - b_start < (uintptr_t)b_bytes;
}

/** Refuses, under `name`, a bad array or one that the stream's kernels cannot address. */
tv_status array_check_on(const tv_array *array, const char *name, const tv_stream *stream);

#endif
