/** Versions, status codes and error messages. */
#ifndef TRIVET_BASE_H
#define TRIVET_BASE_H

#include <trivet/types.h>

#ifdef __cplusplus
#define TV_API extern "C" __attribute__((visibility("default")))
#else
#define TV_API __attribute__((visibility("default")))
#endif
#define TV_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

/** A module built for another major version is refused. Within one, the ABI only grows. */
#define TV_ABI_MAJOR 1

#define TV_COUNT(array) (sizeof(array) / sizeof((array)[0]))

typedef enum tv_status {
    TV_OK = 0,
    TV_ERR_ARGUMENT = 1,    /**< a bad argument, flag or setting */
    TV_ERR_SHAPE = 2,       /**< arrays of the wrong shape, type, layout or device */
    TV_ERR_DATA = 3,        /**< a file or array whose content is malformed or out of range */
    TV_ERR_IO = 4,          /**< a file that cannot be opened, read or written */
    TV_ERR_MEMORY = 5,      /**< too little host or device memory */
    TV_ERR_UNSUPPORTED = 6, /**< a valid request that this module does not serve */
    TV_ERR_UNAVAILABLE = 7, /**< a module, driver or device that is absent or cannot open */
    TV_ERR_COMPILE = 8,     /**< a kernel that does not compile; the message holds the log */
    TV_ERR_DEVICE = 9,      /**< a failure of the driver or of queued work */
    TV_ERR_CANCELLED = 10,  /**< the cancel callback asked to stop */
} tv_status;

typedef struct tv_context tv_context;
typedef struct tv_device tv_device;
typedef struct tv_stream tv_stream;

/** The release, as "major.minor.patch". */
TV_API const char *tv_version(void);

/** Why this thread's last failing call failed. Valid until its next failure. */
TV_API const char *tv_last_error(void);

/** Sets this thread's message and returns `status`. */
TV_API tv_status tv_fail(tv_status status, const char *format, ...) TV_PRINTF(2, 3);

/** Puts "text: " before this thread's message and returns `status`; TV_OK passes through. */
TV_API tv_status tv_fail_within(tv_status status, const char *format, ...) TV_PRINTF(2, 3);

/** Returns a failure to the caller at once, so use it only where nothing is owned. */
#define TV_TRY(call)                                                                               \
    do {                                                                                           \
        const tv_status tv_try_status = (call);                                                    \
        if (tv_try_status != TV_OK)                                                                \
            return tv_try_status;                                                                  \
    } while (0)

/** Copies a size-versioned struct into ours: fields that `theirs` lacks keep the value they have,
 *  and those that we lack are dropped. Our `struct_size` stays. */
TV_API void tv_struct_copy(void *ours, const void *theirs);

#endif
