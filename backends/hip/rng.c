/* `rng = vendor` on AMD's platform: rocRAND's Philox generator. */
#include "runtime.h"

#include <stdlib.h>

/* rocrand.h takes __half from a header that serves only C++, so stand in for that header. */
#define HIP_INCLUDE_HIP_HIP_FP16_H
typedef struct {
    unsigned short bits;
} __half; /* NOLINT(bugprone-reserved-identifier) */
#include <rocrand/rocrand.h>

struct vendor_rng {
    rocrand_generator generator;
    hipStream_t stream;
};

#define ROCRAND_RESULT(device, function, ...)                                                      \
    ON_DEVICE(device, function(__VA_ARGS__), ROCRAND_STATUS_INTERNAL_ERROR)
#define ROCRAND_CALL(device, function, ...)                                                        \
    check(ROCRAND_RESULT(device, function, __VA_ARGS__), #function)

static tv_status check(int result, const char *function)
{
    if (result == ROCRAND_STATUS_SUCCESS)
        return TV_OK;
    return tv_fail(result == ROCRAND_STATUS_ALLOCATION_FAILED ? TV_ERR_MEMORY : TV_ERR_DEVICE,
                   "%s failed with rocRAND error %d", function, result);
}

tv_status vendor_rng_create(vendor_device *device, void *stream, vendor_rng **result)
{
    vendor_rng *rng = calloc(1, sizeof *rng);
    if (!rng)
        return gpu_out_of_host_memory();
    rng->stream = stream;
    const tv_status status = ROCRAND_CALL(device, rocrand_create_generator, &rng->generator,
                                          ROCRAND_RNG_PSEUDO_PHILOX4_32_10);
    if (status == TV_OK)
        *result = rng;
    else
        free(rng);
    return status;
}

void vendor_rng_destroy(vendor_device *device, vendor_rng *rng)
{
    (void)ROCRAND_RESULT(device, rocrand_destroy_generator, rng->generator);
    free(rng);
}

tv_status vendor_queue_draw(vendor_device *device, vendor_rng *rng, const vendor_draw *draw)
{
    rocrand_generator generator = rng->generator;
    TV_TRY(ROCRAND_CALL(device, rocrand_set_stream, generator, rng->stream));
    TV_TRY(ROCRAND_CALL(device, rocrand_set_seed, generator, draw->seed));
    TV_TRY(ROCRAND_CALL(device, rocrand_set_offset, generator, draw->offset));

    void *values = draw->values;
    const size_t count = draw->count;
    if (draw->distribution == TV_RANDOM_BITS)
        return ROCRAND_CALL(device, rocrand_generate, generator, values, count);
    if (draw->distribution == TV_RANDOM_UNIFORM)
        return draw->is_double
                   ? ROCRAND_CALL(device, rocrand_generate_uniform_double, generator, values, count)
                   : ROCRAND_CALL(device, rocrand_generate_uniform, generator, values, count);
    return draw->is_double
               ? ROCRAND_CALL(device, rocrand_generate_normal_double, generator, values, count, 0,
                              1)
               : ROCRAND_CALL(device, rocrand_generate_normal, generator, values, count, 0, 1);
}
