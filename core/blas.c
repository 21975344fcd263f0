#include "trace.h"

#include <inttypes.h>

/* What a routine makes of an operand: the least stride that it may have, or 0 if it is unused. */
typedef struct least_strides {
    tv_index a, b, c;
} least_strides;

static tv_index stored_rows(tv_matrix_op op, tv_index rows, tv_index columns)
{
    return op == TV_AS_IS ? rows : columns;
}

static least_strides least_strides_of(const tv_blas_call *call)
{
    const tv_index m = call->m, n = call->n, k = call->k;
    switch (call->routine) {
    case TV_BLAS_GEMV:
        return (least_strides){m, 1, 1};
    case TV_BLAS_SYMV:
        return (least_strides){n, 1, 1};
    case TV_BLAS_GER:
        return (least_strides){1, 1, m};
    case TV_BLAS_GEMM:
        return (least_strides){stored_rows(call->op_a, m, k), stored_rows(call->op_b, k, n), m};
    case TV_BLAS_SYMM:
        return (least_strides){call->side == TV_LEFT ? m : n, m, m};
    default:
        return (least_strides){stored_rows(call->op_a, n, k), 0, n};
    }
}

/* Gives a harmless value to each field that the routine ignores. */
static void settle_unused(tv_blas_call *call)
{
    const tv_blas_routine routine = call->routine;
    const bool has_triangle =
        routine == TV_BLAS_SYMV || routine == TV_BLAS_SYMM || routine == TV_BLAS_SYRK;
    const bool has_k = routine == TV_BLAS_GEMM || routine == TV_BLAS_SYRK;
    if (routine == TV_BLAS_SYMV || routine == TV_BLAS_SYRK)
        call->m = call->n;
    if (routine == TV_BLAS_SYRK) {
        call->b = call->a;
        call->b_stride = 1;
    }
    call->k = has_k ? call->k : 1;
    call->op_a = has_k || routine == TV_BLAS_GEMV ? call->op_a : TV_AS_IS;
    call->op_b = routine == TV_BLAS_GEMM ? call->op_b : TV_AS_IS;
    call->triangle = has_triangle ? call->triangle : TV_UPPER;
    call->side = routine == TV_BLAS_SYMM ? call->side : TV_LEFT;
}

static tv_status check_choices(const tv_blas_call *call)
{
    const struct {
        const char *name;
        int value, first, last;
    } choices[] = {
        {"routine", call->routine, TV_BLAS_GEMV, TV_BLAS_SYRK},
        {"dtype", call->dtype, TV_FLOAT32, TV_COMPLEX128},
        {"op_a", call->op_a, TV_AS_IS, call->routine == TV_BLAS_SYRK ? TV_TRANSPOSED : TV_ADJOINT},
        {"op_b", call->op_b, TV_AS_IS, TV_ADJOINT},
        {"triangle", call->triangle, TV_UPPER, TV_LOWER},
        {"side", call->side, TV_LEFT, TV_RIGHT},
    };
    for (size_t i = 0; i < TV_COUNT(choices); i++)
        if (choices[i].value < choices[i].first || choices[i].value > choices[i].last)
            return tv_fail(TV_ERR_ARGUMENT, "the BLAS call's %s is %d, but must be from %d to %d",
                           choices[i].name, choices[i].value, choices[i].first, choices[i].last);
    return TV_OK;
}

static tv_status check_numbers(const tv_blas_call *call)
{
    const least_strides least = least_strides_of(call);
    const struct {
        const char *name;
        tv_index value, least;
    } numbers[] = {
        {"n", call->n, 1},
        {"m", call->m, 1},
        {"k", call->k, 1},
        {"a_stride", call->a_stride, least.a},
        {"b_stride", call->b_stride, least.b},
        {"c_stride", call->c_stride, least.c},
    };
    for (size_t i = 0; i < TV_COUNT(numbers); i++) {
        if (numbers[i].value < numbers[i].least)
            return tv_fail(TV_ERR_ARGUMENT,
                           "the BLAS call's %s is %" PRId64 ", but must be at least %" PRId64,
                           numbers[i].name, numbers[i].value, numbers[i].least);
        if (numbers[i].value > INT32_MAX)
            return tv_fail(TV_ERR_UNSUPPORTED,
                           "the BLAS call's %s of %" PRId64 " is beyond 32 bits", numbers[i].name,
                           numbers[i].value);
    }
    return TV_OK;
}

const char *tv_blas_library(tv_device *device)
{
    return device && device->backend->blas->library ? device->backend->blas->library(device) : NULL;
}

tv_status tv_blas_run(tv_stream *stream, const tv_blas_call *call)
{
    REQUIRE(stream);
    REQUIRE(call);
    tv_blas_call ours = {.struct_size = sizeof ours};
    tv_struct_copy(&ours, call);
    settle_unused(&ours);
    TV_TRY(check_choices(&ours));
    TV_TRY(check_numbers(&ours));
    REQUIRE(ours.a);
    REQUIRE(ours.b);
    REQUIRE(ours.c);
    const tv_backend *backend = stream->device->backend;
    if (!tv_blas_library(stream->device))
        return fail_unsupported(backend, "a BLAS library");
    static const char *const names[] = {
        [TV_BLAS_GEMV] = "gemv", "symv", "ger", "gemm", "symm", "syrk"};
    return TRACED(stream, DISPATCH_LIVE(stream, blas, run, stream, &ours), "blas",
                  .name = names[ours.routine]);
}
