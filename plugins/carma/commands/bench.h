/** `trivet bench`: the operations that it times, and the arrays that they work on. */
#ifndef CARMA_COMMANDS_BENCH_H
#define CARMA_COMMANDS_BENCH_H

#include <trivet/carma.h>
#include <trivet/plugin.h>

/** Square float32 arrays. x is uniform in (0, 1), and no operation changes it. The storage of z has
 *  room for the half spectra of x's images. */
typedef struct workbench {
    tv_stream *stream;
    tv_carma_fft_cache *plans;
    tv_index side;
    tv_array x, y, z;
    tv_array indices; /**< int32, anywhere in x */
} workbench;

typedef enum rate_kind {
    RATE_BYTES,  /**< `amount` is the bytes read and written per element of x */
    RATE_DRAWS,  /**< and here too */
    RATE_IMAGES, /**< `amount` is the images' share of the elements */
    RATE_FLOPS,  /**< `amount` is the operations over the cube of the side */
} rate_kind;

typedef struct timed_operation {
    const char *name;
    rate_kind kind;
    double amount;
    tv_status (*run)(const workbench *bench);
} timed_operation;

/** The side of the images that are transformed, and the least side of a workbench. */
enum {
    BENCH_IMAGE_SIDE = 256
};

/** The first is the device's own copy. Ends with a null name. */
extern const timed_operation timed_operations[];

extern const tv_command carma_bench_command;

#endif
