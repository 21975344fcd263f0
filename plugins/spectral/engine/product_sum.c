#include "engine/product_sum.h"

#include "engine/blocks.h"
#include "engine/programs.h"
#include "engine/storage.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Tables in double precision are seldom exact to the last bit. */
#define ROUNDING_F64 (64 * DBL_EPSILON)

struct product_sum {
    tv_stream *stream;
    const tv_program *program;
    tv_dtype precision;
    bool on_gpu;
    int32_t rank, free_count;
    expansion terms;
    block_layout layout;
    tv_index inner_factor_count;
    double *staging;
    void *waves, *blocks, *outer_factors, *coefficients;
};

static void name_by_frequency(const expansion *terms, int32_t *factors, tv_index count)
{
    for (tv_index i = 0; i < count; i++)
        factors[i] = 2 * terms->waves[factors[i] / 2].frequency + factors[i] % 2;
}

static tv_status send_layout(product_sum *sum)
{
    block_layout *layout = &sum->layout;
    const tv_index outer_factors = layout->group_count * layout->outer_count;
    for (int32_t i = 0; i < layout->block_count; i++) {
        sum->inner_factor_count += layout->blocks[i].size;
        if (sum->on_gpu)
            name_by_frequency(&sum->terms, layout->blocks[i].inner, BLOCK_FACTORS);
    }
    if (sum->on_gpu)
        name_by_frequency(&sum->terms, layout->outer_factors, outer_factors);
    TV_TRY(storage_upload(sum->stream, sum->terms.waves, sizeof sum->terms.waves, &sum->waves));
    TV_TRY(storage_upload(sum->stream, layout->blocks,
                          layout->block_count * (tv_index)sizeof(factor_block), &sum->blocks));
    TV_TRY(storage_upload(sum->stream, layout->outer_factors,
                          outer_factors * (tv_index)sizeof(int32_t), &sum->outer_factors));
    blocks_release(layout);
    TV_TRY(storage_allocate(layout->coefficient_count, sizeof *sum->staging, &sum->staging));
    return tv_alloc(sum->stream, layout->coefficient_count * tv_dtype_size(sum->precision),
                    &sum->coefficients);
}

tv_status product_sum_create(tv_stream *stream, const series *terms, tv_dtype precision,
                             tv_index most_terms, product_sum **result)
{
    TV_TRY(storage_allocate(1, sizeof **result, result));
    product_sum *sum = *result;
    const bool doubles = precision == TV_FLOAT64;
    sum->stream = stream;
    sum->program = doubles ? &spectral_products_f64_program : &spectral_products_f32_program;
    sum->precision = precision;
    sum->on_gpu = tv_device_get_info(tv_stream_device(stream))->family == TV_FAMILY_GPU;
    sum->rank = terms->rank;
    sum->free_count = terms->free_count;
    TV_TRY(expansion_make(terms, doubles ? ROUNDING_F64 : FLT_EPSILON, most_terms, &sum->terms));
    if (!sum->terms.terms) {
        product_sum_destroy(sum);
        *result = NULL;
        return TV_OK;
    }
    TV_TRY(blocks_arrange(terms, &sum->terms, &sum->layout));
    return send_layout(sum);
}

void product_sum_destroy(product_sum *sum)
{
    if (!sum)
        return;
    tv_free(sum->stream, sum->waves);
    tv_free(sum->stream, sum->blocks);
    tv_free(sum->stream, sum->outer_factors);
    tv_free(sum->stream, sum->coefficients);
    blocks_release(&sum->layout);
    free(sum->terms.terms);
    free(sum->staging);
    free(sum);
}

tv_index product_sum_summands(const product_sum *sum)
{
    return sum->layout.coefficient_count;
}

double product_sum_cost(const product_sum *sum, double wave_cost)
{
    const block_layout *layout = &sum->layout;
    const double factors =
        (double)(sum->inner_factor_count + layout->group_count * layout->outer_count);
    /* A CPU looks factors up in a table of all waves, and a GPU computes each one afresh. */
    const double fetching =
        sum->on_gpu ? factors * (wave_cost + 2) : factors + sum->terms.free_waves * (wave_cost + 4);
    return 1.15 * (double)layout->coefficient_count + fetching;
}

tv_status product_sum_load(product_sum *sum, const double *common_turns)
{
    const expansion *terms = &sum->terms;
    double factors[2 * MAX_WAVES] = {1};
    for (tv_index i = terms->free_waves; i < terms->wave_count; i++) {
        const double turns = terms->waves[i].frequency * common_turns[terms->waves[i].axis];
        factors[2 * i] = cos(2 * TV_PI * (turns - rint(turns)));
        factors[2 * i + 1] = sin(2 * TV_PI * (turns - rint(turns)));
    }
    memset(sum->staging, 0, (size_t)sum->layout.coefficient_count * sizeof *sum->staging);
    for (const real_term *term = terms->terms; term < terms->terms + terms->term_count; term++) {
        double value = term->value;
        for (int32_t d = sum->free_count; d < sum->rank; d++)
            value *= factors[term->factors[d]];
        sum->staging[term->place] += value;
    }
    TV_TRY(tv_program_load(tv_stream_device(sum->stream), sum->program));
    return storage_send_reals(sum->stream, sum->staging, sum->layout.coefficient_count,
                              sum->precision, sum->coefficients);
}

tv_status product_sum_run(const product_sum *sum, const point_batch *batch)
{
    sum_products_args args = {
        .batch = *batch,
        .waves = sum->waves,
        .blocks = sum->blocks,
        .outer_factors = sum->outer_factors,
        .coefficients = sum->coefficients,
        .wave_count = sum->terms.free_waves,
        .block_count = sum->layout.block_count,
        .outer_count = sum->layout.outer_count,
    };
    memcpy(args.axes, sum->layout.axes, sizeof args.axes);
    return tv_launch(sum->stream, sum->program, "sum_products", sum_extent(batch), &args,
                     sizeof args);
}
