/** For backend authors. A backend is the module `backend_NAME.so`, which exports tv_backend_entry.
 *
 *  A slot has the contract of the public function that it is named after. The core has already
 *  checked the arguments and dropped empty work. A failing slot returns through tv_fail.
 *  Tables only grow: a slot that is null, or beyond `struct_size`, means TV_ERR_UNSUPPORTED.
 *  `state` is the backend's own pointer for an object. */
#ifndef TRIVET_BACKEND_H
#define TRIVET_BACKEND_H

#include <trivet/block_fft.h>
#include <trivet/plugin.h>

TV_API void *tv_device_state(const tv_device *device);
TV_API void *tv_stream_state(const tv_stream *stream);

/** For a mistake that no call can return, such as a leak. The command that runs on this thread
 *  fails with `message` and TV_ERR_DEVICE, unless it fails anyway. With none, it is a warning. */
TV_API void tv_fail_later(tv_context *context, const char *message);

typedef struct tv_device_vtable {
    size_t struct_size;
    /** At least 1, or TV_ERR_UNAVAILABLE with the reason. `settings` is the backend's struct. */
    tv_status (*count)(const void *settings, int32_t *count);
    /** Fills `info` but for `backend` and `index`. `settings` is valid during the call only. */
    tv_status (*open)(tv_context *context, const void *settings, int32_t index,
                      tv_device_info *info, void **state);
    void (*close)(void *state);
} tv_device_vtable;

typedef struct tv_memory_vtable {
    size_t struct_size;
    tv_status (*alloc)(tv_stream *stream, tv_index bytes, bool zeroed, void **pointer);
    void (*free)(tv_stream *stream, void *pointer);
    tv_status (*host_alloc)(tv_device *device, tv_host_kind kind, tv_index bytes, void **pointer);
    void (*host_free)(tv_device *device, tv_host_kind kind, void *pointer);
    tv_status (*host_register)(tv_device *device, void *pointer, tv_index bytes);
    void (*host_unregister)(tv_device *device, void *pointer);
    /** Serves tv_copy too, as one row. */
    tv_status (*copy_2d)(tv_stream *stream, tv_copy_direction direction, void *to,
                         tv_index to_pitch, const void *from, tv_index from_pitch,
                         tv_index row_bytes, tv_index rows);
    tv_status (*set_bytes)(tv_stream *stream, void *pointer, uint8_t value, tv_index bytes);
    tv_status (*query)(tv_device *device, tv_memory_usage *usage);
    tv_status (*trim)(tv_device *device);
} tv_memory_vtable;

typedef struct tv_stream_vtable {
    size_t struct_size;
    tv_status (*create)(tv_device *device, void **state);
    void (*destroy)(tv_device *device, void *state);
    tv_status (*sync)(tv_stream *stream);
    void *(*native)(const tv_stream *stream);
    tv_status (*event_create)(tv_device *device, void **event);
    void (*event_destroy)(tv_device *device, void *event);
    tv_status (*event_record)(tv_stream *stream, void *event);
    /** These three see only events that have been recorded. */
    tv_status (*event_sync)(tv_device *device, void *event);
    tv_status (*wait)(tv_stream *stream, void *event);
    tv_status (*event_elapsed)(tv_device *device, void *start, void *stop, double *seconds);
    /** Optional, all four or none. Between the first two, the stream gets only what
     *  tv_recording_create allows. `record_end` ends the recording even if it fails. */
    tv_status (*record_begin)(tv_stream *stream);
    tv_status (*record_end)(tv_stream *stream, void **recording);
    tv_status (*replay)(tv_stream *stream, void *recording);
    void (*recording_destroy)(tv_stream *stream, void *recording);
    /** Optional, for sharing memory with other libraries. The event has been recorded. */
    tv_status (*native_wait)(tv_device *device, void *native, void *event);
    tv_status (*drain)(tv_device *device);
} tv_stream_vtable;

typedef struct tv_kernel_vtable {
    size_t struct_size;
    /** Called once per device and program. */
    tv_status (*load)(tv_device *device, const tv_program *program, void **module);
    void (*unload)(tv_device *device, void *module);
    /** Called once per kernel; the result lives as long as the module. Refuses an `args_size`
     *  that is known not to be the kernel's. */
    tv_status (*find)(tv_device *device, void *module, const char *name, size_t args_size,
                      void **kernel);
    tv_status (*launch)(tv_stream *stream, void *kernel, const tv_extent *extent, const void *args,
                        size_t args_size);
    /** Optional: compiles a program's GPU form for a named architecture, with no device. */
    tv_status (*compile)(const void *settings, const tv_program *program, const char *architecture);
    /** Optional: the slow part of `load`, which tv_device_expect runs on another thread. It sets
     *  `*module` only on success. `load` then finds that there in place of null, and releases it on
     *  failure. A module that `load` never gets goes to `unload`. */
    tv_status (*prepare)(tv_device *device, const tv_program *program, void **module);
    /** Optional: fails if what `compile` makes cannot be kept. The message becomes a warning. */
    tv_status (*check_cache)(const void *settings);
} tv_kernel_vtable;

typedef struct tv_fft_vtable {
    size_t struct_size;
    tv_status (*create)(tv_stream *stream, const tv_fft_layout *layout, void **plan);
    void (*destroy)(tv_stream *stream, void *plan);
    tv_status (*execute)(tv_stream *stream, void *plan, tv_fft_direction direction,
                         const void *input, void *output);
    tv_status (*work_size)(tv_device *device, const tv_fft_layout *layout, tv_index *bytes);
    /** Optional, for TV_FAMILY_HOST; without it the core supplies a plain one. Fills `fft`, whose
     *  `length` and `lanes` are set, and leaves what it allocates to `scope`. */
    tv_status (*block_fft)(tv_scope *scope, tv_block_fft *fft);
} tv_fft_vtable;

/** A complex array arrives as twice as many reals. The core moves the caller's position. */
typedef struct tv_rng_request {
    size_t struct_size;
    tv_rng position;
    tv_distribution distribution;
    tv_dtype dtype;
    void *y;
    tv_index count;
    double alpha, beta;
} tv_rng_request;

typedef struct tv_rng_vtable {
    size_t struct_size;
    tv_status (*fill)(tv_stream *stream, const tv_rng_request *request);
} tv_rng_vtable;

/** Element i of row r is data[r * row_stride + i * stride]. */
typedef struct tv_reduce_operand {
    const void *data;
    tv_index row_stride, stride;
} tv_reduce_operand;

/** `rows` and `length` are at least 1, and `result` is device memory. */
typedef struct tv_reduce_request {
    size_t struct_size;
    tv_reduction reduction;
    tv_dtype dtype;
    tv_index rows, length;
    tv_reduce_operand x, y;
    void *result;
} tv_reduce_request;

typedef struct tv_reduce_vtable {
    size_t struct_size;
    tv_status (*run)(tv_stream *stream, const tv_reduce_request *request);
    /** In these no array is empty, results are device memory, and `axes` names none beyond the
     *  rank. `counts` has been zeroed. */
    tv_status (*reduce_axes)(tv_stream *stream, tv_reduction reduction, const tv_array *x,
                             const tv_array *y, tv_axes axes, const tv_array *result);
    tv_status (*scan)(tv_stream *stream, tv_scan_kind kind, const tv_array *x, int32_t axis,
                      const tv_array *result);
    tv_status (*histogram)(tv_stream *stream, const tv_array *x, tv_axes axes, double low,
                           double high, const tv_array *counts);
    tv_status (*sort)(tv_stream *stream, tv_sort_order order, const tv_array *keys,
                      const tv_array *values, const tv_array *sorted_keys,
                      const tv_array *sorted_values);
} tv_reduce_vtable;

typedef struct tv_blas_vtable {
    size_t struct_size;
    const char *(*library)(tv_device *device);
    /** `library` has given a name, every field is valid, and all numbers fit in 32 bits. */
    tv_status (*run)(tv_stream *stream, const tv_blas_call *call);
} tv_blas_vtable;

typedef struct tv_backend {
    uint32_t abi_major;
    size_t struct_size;
    const char *name;
    const char *summary;
    /** `auto` tries backends from the highest rank down, and never one of rank 0. */
    int32_t auto_rank;
    /** The keys of [backend.NAME], or null. The core adds `devices` to them. */
    const tv_schema *settings;
    const tv_program *const *programs; /**< those that it launches itself; ends with null */
    const tv_device_vtable *device;
    const tv_memory_vtable *memory;
    const tv_stream_vtable *stream;
    const tv_kernel_vtable *kernel;
    const tv_fft_vtable *fft;
    const tv_rng_vtable *rng;
    const tv_reduce_vtable *reduce;
    const tv_blas_vtable *blas; /**< optional */
    /** Of all its devices, or 0. tv_device_open_host looks for TV_FAMILY_HOST here. */
    tv_family family;
} tv_backend;

/** Returns static data and touches no driver. */
TV_API const tv_backend *tv_backend_entry(void);

#endif
