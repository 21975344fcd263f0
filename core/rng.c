#include "trace.h"

#include <math.h>

enum {
    BLOCK_BYTES = 16
};

static bool is_real(tv_dtype dtype)
{
    return dtype == TV_FLOAT32 || dtype == TV_FLOAT64;
}

static tv_status check_draw(const tv_rng_request *request)
{
    const tv_dtype dtype = request->dtype;
    const char *wanted = NULL;
    switch (request->distribution) {
    case TV_RANDOM_BITS:
        wanted = dtype == TV_UINT32 ? NULL : "random bits are uint32";
        break;
    case TV_RANDOM_UNIFORM:
    case TV_RANDOM_NORMAL:
        wanted = is_real(dtype) ? NULL : "uniform and normal draws are real or complex";
        break;
    case TV_RANDOM_POISSON:
        if (!is_real(dtype) && dtype != TV_INT32 && dtype != TV_UINT32 && dtype != TV_UINT16)
            wanted = "Poisson draws are real, or integers of 16 or 32 bits";
        break;
    default:
        return tv_fail(TV_ERR_ARGUMENT, "%d is no distribution", (int)request->distribution);
    }
    if (wanted)
        return tv_fail(TV_ERR_SHAPE, "y has the type %s, but %s", tv_dtype_name(dtype), wanted);
    if (!is_real(dtype) && (request->alpha != 1 || request->beta != 0))
        return tv_fail(TV_ERR_ARGUMENT, "draws into integers take only alpha = 1 and beta = 0");
    if (!isfinite(request->alpha) || !isfinite(request->beta))
        return tv_fail(TV_ERR_ARGUMENT, "alpha and beta must be finite, not %g and %g",
                       request->alpha, request->beta);
    return TV_OK;
}

static uint64_t blocks_used(const tv_rng_request *request)
{
    if (request->distribution == TV_RANDOM_POISSON)
        return (uint64_t)request->count;
    /* A draw takes as many random bytes as it has. */
    return ((uint64_t)(request->count * tv_dtype_size(request->dtype)) + BLOCK_BYTES - 1) /
           BLOCK_BYTES;
}

tv_status tv_rng_fill(tv_stream *stream, tv_rng *rng, tv_distribution distribution, double alpha,
                      double beta, const tv_array *y)
{
    REQUIRE(stream);
    REQUIRE(rng);
    TV_TRY(array_check_on(y, "y", stream));
    if (!tv_array_is_dense(y))
        return tv_fail(TV_ERR_SHAPE, "y must be dense");
    tv_rng_request request = {.struct_size = sizeof request,
                              .position = *rng,
                              .distribution = distribution,
                              .dtype = y->dtype,
                              .y = y->data,
                              .count = tv_array_count(y),
                              .alpha = alpha,
                              .beta = beta};
    if ((y->dtype == TV_COMPLEX64 || y->dtype == TV_COMPLEX128) &&
        (distribution == TV_RANDOM_UNIFORM || distribution == TV_RANDOM_NORMAL)) {
        request.dtype = y->dtype == TV_COMPLEX64 ? TV_FLOAT32 : TV_FLOAT64;
        request.count *= 2;
    }
    TV_TRY(check_draw(&request));
    if (request.count == 0)
        return TV_OK;
    TV_TRY(TRACED(stream, DISPATCH_LIVE(stream, rng, fill, stream, &request), "rng",
                  .name = "random numbers", .size = request.count));
    rng->block += blocks_used(&request);
    return TV_OK;
}
