/* The lane FFT, built once per instruction set. */
#include "butterflies.h"

enum {
    /* A part of a block this small stays in the first-level cache through all its stages. */
    RESIDENT_SLOTS = (16 << 10) / sizeof(cvec),
};

INLINE void unrolled_stage(const lanes_stage *stage, cvec *slots, const cvec *end, int radix)
{
    const tv_index stride = stage->stride;
    cvec x[LANES_MAX_UNROLLED];
    if (stride == 1) {
        for (; slots < end; slots += radix) {
            UNROLLED for (int k = 0; k < radix; k++) x[k] = slots[k];
            dft(x, radix);
            UNROLLED for (int k = 0; k < radix; k++) slots[k] = x[k];
        }
        return;
    }
    for (; slots < end; slots += radix * stride) {
        const tv_c32 *twiddles = stage->twiddles;
        for (cvec *at = slots; at < slots + stride; at++, twiddles += radix - 1) {
            UNROLLED for (int k = 0; k < radix; k++) x[k] = at[k * stride];
            dft(x, radix);
            at[0] = x[0];
            UNROLLED for (int k = 1; k < radix; k++) at[k * stride] =
                multiply(x[k], twiddles[k - 1]);
        }
    }
}

/* dft_odd for any prime, as a product with the table of roots. */
static void prime_butterfly(const lanes_stage *stage, cvec *x, cvec *folded)
{
    const tv_index n = stage->radix, stride = stage->stride;
    const cvec first = x[0];
    cvec total = first;
    for (tv_index j = 1; j <= n / 2; j++) {
        folded[2 * j - 2] = add(x[j * stride], x[(n - j) * stride]);
        folded[2 * j - 1] = subtract(x[j * stride], x[(n - j) * stride]);
        total = add(total, folded[2 * j - 2]);
    }
    x[0] = total;
    const tv_c32 *roots = stage->roots;
    for (tv_index k = 1; k <= n / 2; k += LANES_PRIME_TILE) {
        cvec cosines[LANES_PRIME_TILE], sines[LANES_PRIME_TILE];
        UNROLLED for (int t = 0; t < LANES_PRIME_TILE; t++)
        {
            cosines[t] = first;
            sines[t] = (cvec){0};
        }
        for (tv_index j = 0; j < n - 1; j += 2, roots += LANES_PRIME_TILE) {
            UNROLLED for (int t = 0; t < LANES_PRIME_TILE; t++) cosines[t] =
                add(cosines[t], scale(folded[j], roots[t].re));
            UNROLLED for (int t = 0; t < LANES_PRIME_TILE; t++) sines[t] =
                add(sines[t], scale(folded[j + 1], roots[t].im));
        }
        /* A tile that passes n / 2 only repeats outputs. */
        UNROLLED for (int t = 0; t < LANES_PRIME_TILE; t++)
        {
            x[(k + t) * stride] = add_i(cosines[t], sines[t]);
            x[(n - k - t) * stride] = subtract_i(cosines[t], sines[t]);
        }
    }
}

static void prime_stage(const lanes_stage *stage, cvec *slots, const cvec *end, cvec *spare)
{
    const tv_index radix = stage->radix, stride = stage->stride;
    for (; slots < end; slots += radix * stride)
        for (tv_index j = 0; j < stride; j++) {
            prime_butterfly(stage, slots + j, spare);
            const tv_c32 *twiddles = stage->twiddles + j * (radix - 1);
            for (tv_index k = 1; j > 0 && k < radix; k++)
                slots[j + k * stride] = multiply(slots[j + k * stride], twiddles[k - 1]);
        }
}

static void run_stage(const lanes_stage *stage, cvec *slots, tv_index count, cvec *spare)
{
#define UNROLLED_CASE(radix)                                                                       \
    case radix:                                                                                    \
        unrolled_stage(stage, slots, slots + count, radix);                                        \
        break;
    switch (stage->radix) {
        LANES_RADICES(UNROLLED_CASE)
    default:
        prime_stage(stage, slots, slots + count, spare);
    }
}

static void transform(const lanes_plan *plan, cvec *slots)
{
    const lanes_stage *stage = plan->stages, *end = stage + plan->stage_count;
    cvec *spare = slots + plan->slots + 1;
    tv_index part = plan->slots;
    for (; stage < end - 1 && part > RESIDENT_SLOTS; part = stage->stride, stage++)
        run_stage(stage, slots, plan->slots, spare);
    while (2 * part <= RESIDENT_SLOTS && plan->slots % (2 * part) == 0)
        part *= 2;
    for (tv_index first = 0; first < plan->slots; first += part)
        for (const lanes_stage *next = stage; next < end; next++)
            run_stage(next, slots + first, part, spare);
}

static const int32_t *result_order(const lanes_plan *plan, const fft_run *run)
{
    return run->direction == TV_FFT_FORWARD ? plan->forward : plan->inverse;
}

INLINE void column_block(const lanes_plan *plan, const fft_run *run, tv_index first, int count)
{
    const tv_index n = plan->slots, pitch = 2 * plan->lines.count;
    const float *in = (const float *)run->input + 2 * first;
    float *out = (float *)run->output + 2 * first;
    const int32_t *order = result_order(plan, run);
    cvec *slots = run->scratch;
    for (tv_index k = 0; k < n; k++)
        slots[k] = load_complex(in + k * pitch, count);
    transform(plan, slots);
    for (tv_index k = 0; k < n; k++)
        store_complex(out + k * pitch, count, slots[order[k]]);
}

static void run_columns(const lanes_plan *plan, const fft_run *run)
{
    tv_index first = run->begin;
    for (; first + LANES <= run->end; first += LANES)
        column_block(plan, run, first, LANES);
    if (first < run->end)
        column_block(plan, run, first, (int)(run->end - first));
}

/* Where the floats of a row lie in a block. Element k is in slots[order[k * step]]: both its parts,
 * or that one which `parts` names. */
typedef enum row_parts {
    REAL_PART,
    IMAGINARY_PART,
    BOTH_PARTS
} row_parts;
typedef struct row_view {
    cvec *slots;
    const int32_t *order;
    tv_index step;
    row_parts parts;
} row_view;

INLINE vec *place_of(row_view view, tv_index tile, int i)
{
    const tv_index element = view.parts == BOTH_PARTS ? tile / 2 + i / 2 : tile + i;
    cvec *slot = &view.slots[view.order[element * view.step]];
    const bool real = view.parts == BOTH_PARTS ? i % 2 == 0 : view.parts == REAL_PART;
    return real ? &slot->re : &slot->im;
}

INLINE void load_tile(row_view view, const float *from, tv_index pitch, tv_index tile, int rows,
                      int width)
{
    vec v[LANES];
    UNROLLED for (int i = 0; i < LANES; i++) v[i] =
        i < rows ? load(from + i * pitch + tile, width) : (vec){0};
    transpose(v);
    UNROLLED for (int i = 0; i < LANES; i++) if (i < width) * place_of(view, tile, i) = v[i];
}

INLINE void store_tile(row_view view, float *to, tv_index pitch, tv_index tile, int rows, int width)
{
    vec v[LANES];
    UNROLLED for (int i = 0; i < LANES; i++) v[i] = i < width ? *place_of(view, tile, i) : (vec){0};
    transpose(v);
    UNROLLED for (int i = 0; i < LANES; i++) if (i < rows)
        store(to + i * pitch + tile, width, v[i]);
}

INLINE void load_rows(row_view view, const lanes_plan *plan, const fft_run *run, tv_index first,
                      tv_index rows)
{
    const tv_index pitch = fft_input_line_bytes(&plan->lines) / (tv_index)sizeof(float);
    const float *from = (const float *)run->input + (rows > 0 ? first * pitch : 0);
    tv_index tile = 0;
    for (; rows >= LANES && tile + LANES <= pitch; tile += LANES)
        load_tile(view, from, pitch, tile, LANES, LANES);
    for (; tile < pitch; tile += LANES)
        load_tile(view, from, pitch, tile, (int)rows, (int)fft_min(LANES, pitch - tile));
}

INLINE void store_rows(row_view view, const lanes_plan *plan, const fft_run *run, tv_index first,
                       tv_index rows)
{
    if (rows <= 0)
        return;
    const tv_index pitch = fft_output_line_bytes(&plan->lines) / (tv_index)sizeof(float);
    float *to = (float *)run->output + first * pitch;
    tv_index tile = 0;
    for (; rows >= LANES && tile + LANES <= pitch; tile += LANES)
        store_tile(view, to, pitch, tile, LANES, LANES);
    for (; tile < pitch; tile += LANES)
        store_tile(view, to, pitch, tile, (int)rows, (int)fft_min(LANES, pitch - tile));
}

/* Turns the transform of a real line's even and odd samples into the line's own, or back. */
INLINE void mix_halves(const lanes_plan *plan, cvec *slots, const int32_t *order, float factor)
{
    const int32_t n = plan->slots;
    const tv_c32 *twiddles = plan->real_twiddles;
    for (int32_t k = 0; k <= n / 2; k++) {
        cvec *low = &slots[order[k]], *high = &slots[order[n - k]];
        const cvec mirror = conjugate(*high);
        const cvec even = scale(add(*low, mirror), factor);
        const cvec odd = multiply(subtract(*low, mirror), twiddles[k]);
        *low = add(even, odd);
        *high = (cvec){even.re - odd.re, odd.im - even.im};
    }
}

/* Rows of complex numbers, or of real ones taken two at a time. */
static void row_block(const lanes_plan *plan, const fft_run *run, tv_index first, tv_index rows)
{
    cvec *slots = run->scratch;
    const int32_t n = plan->slots;
    load_rows((row_view){slots, plan->natural, 1, BOTH_PARTS}, plan, run, first, rows);
    if (plan->lines.kind == TV_FFT_C2R) {
        slots[0].im = slots[n].im = (vec){0};
        mix_halves(plan, slots, plan->natural, 1);
    }
    transform(plan, slots);
    if (plan->lines.kind == TV_FFT_R2C) {
        slots[n] = slots[0];
        mix_halves(plan, slots, plan->forward, 0.5F);
    }
    store_rows((row_view){slots, result_order(plan, run), 1, BOTH_PARTS}, plan, run, first, rows);
}

/* Of Z = A + i B, with A and B Hermitian, A(k) takes the slot of Z(k) and B(k) that of Z(n - k). */
static void odd_r2c_block(const lanes_plan *plan, const fft_run *run, tv_index first, tv_index rows)
{
    cvec *slots = run->scratch;
    const int32_t n = plan->slots, *order = plan->forward;
    load_rows((row_view){slots, plan->natural, 1, REAL_PART}, plan, run, first, rows);
    load_rows((row_view){slots, plan->natural, 1, IMAGINARY_PART}, plan, run, first + LANES,
              rows - LANES);
    transform(plan, slots);
    slots[n] = slots[0];
    for (int32_t k = 0; k <= n / 2; k++) {
        const cvec low = scale(slots[order[k]], 0.5F), high = scale(slots[order[n - k]], 0.5F);
        slots[order[k]] = (cvec){low.re + high.re, low.im - high.im};
        slots[order[n - k]] = (cvec){low.im + high.im, high.re - low.re};
    }
    store_rows((row_view){slots, order, 1, BOTH_PARTS}, plan, run, first, rows);
    store_rows((row_view){slots, order + n, -1, BOTH_PARTS}, plan, run, first + LANES,
               rows - LANES);
}

static void odd_c2r_block(const lanes_plan *plan, const fft_run *run, tv_index first, tv_index rows)
{
    cvec *slots = run->scratch;
    const int32_t n = plan->slots;
    load_rows((row_view){slots, plan->natural, 1, BOTH_PARTS}, plan, run, first, rows);
    load_rows((row_view){slots, plan->natural + n, -1, BOTH_PARTS}, plan, run, first + LANES,
              rows - LANES);
    slots[0].im = slots[n].re;
    for (int32_t k = 1; k <= n / 2; k++) {
        const cvec a = slots[k], b = slots[n - k];
        slots[k] = add_i(a, b);
        slots[n - k] = add_i(conjugate(a), conjugate(b));
    }
    transform(plan, slots);
    store_rows((row_view){slots, plan->inverse, 1, REAL_PART}, plan, run, first, rows);
    store_rows((row_view){slots, plan->inverse, 1, IMAGINARY_PART}, plan, run, first + LANES,
               rows - LANES);
}

static void run_rows(const lanes_plan *plan, const fft_run *run)
{
    const fft_lines *lines = &plan->lines;
    const tv_index block = lanes_paired(lines) ? 2 * LANES : LANES;
    for (tv_index first = run->begin; first < run->end; first += block) {
        const tv_index rows = fft_min(block, run->end - first);
        if (lines->kind == TV_FFT_C2C || lanes_halved(lines))
            row_block(plan, run, first, rows);
        else if (lines->kind == TV_FFT_R2C)
            odd_r2c_block(plan, run, first, rows);
        else
            odd_c2r_block(plan, run, first, rows);
    }
}

static void run_lines(const void *state, const fft_run *run)
{
    const lanes_plan *plan = state;
    if (plan->lines.columns)
        run_columns(plan, run);
    else
        run_rows(plan, run);
}

static fft_needs needs(const fft_lines *lines)
{
    return lanes_needs(lines, LANES);
}

const fft_engine LANES_ENGINE = {
    .needs = needs,
    .create = lanes_create,
    .destroy = lanes_destroy,
    .run = run_lines,
};
