#include "engine/expansion.h"

#include "engine/storage.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_PRODUCTS = 1 << MAX_AXES,
    /* Sizes are classed by their octave below the dataset's RMS; the last class takes the rest. */
    SIZE_CLASSES = 128,
    /* Enough to drop the noise of the transform that made the rows. */
    ROUNDINGS_OF_SUM = 4,
    ROUNDINGS_OF_RMS = 8,
};

static int32_t find_wave(const expansion *result, int32_t axis, int32_t frequency)
{
    if (frequency == 0)
        return 0;
    int32_t i = 1;
    while (i < result->wave_count &&
           (result->waves[i].axis != axis || result->waves[i].frequency != frequency))
        i++;
    return i;
}

static bool list_waves(const series *source, expansion *result)
{
    result->wave_count = result->free_waves = 1;
    for (int32_t d = 0; d < source->rank; d++) {
        for (const row_set *set = source->sets; set < source->sets + source->set_count; set++)
            for (tv_index row = 0; row < set->count; row++) {
                const int32_t frequency = abs(set->frequencies[row].at[d]);
                if (find_wave(result, d, frequency) < result->wave_count)
                    continue;
                if (result->wave_count == MAX_WAVES)
                    return false;
                result->waves[result->wave_count++] = (wave){d, frequency};
            }
        if (d < source->free_count)
            result->free_waves = result->wave_count;
    }
    return true;
}

/* One dataset, with its rows sorted by their waves. */
typedef struct dataset_rows {
    const row_set *set;
    const keyed_row *sorted;
    int32_t rank, column;
    double rms;
} dataset_rows;

static void sort_by_waves(const expansion *result, const row_set *set, keyed_row *sorted)
{
    for (int32_t row = 0; row < set->count; row++) {
        sorted[row].row = row;
        for (int32_t d = 0; d < MAX_AXES; d++)
            sorted[row].key.at[d] = find_wave(result, d, abs(set->frequencies[row].at[d]));
    }
    keyed_rows_sort(sorted, set->count);
}

/* Near enough for a tolerance: a weighted row stands for a wave of that amplitude. */
static double estimate_rms(const row_set *set, int32_t column)
{
    double norm = 0;
    for (tv_index row = 0; row < set->count; row++) {
        const tv_c64 c = set->coefficients[row * set->width + column];
        norm = hypot(norm, hypot(c.re, c.im));
    }
    return norm / 2;
}

/* Adds up the rows from `first` on that have the same waves, and gives the next. Bit d of a
 * product's number picks the sine in exp(i K x) = cos(|K| x) + i sign(K) sin(|K| x). */
static tv_index expand_rows(const dataset_rows *rows, tv_index first, double *products)
{
    memset(products, 0, sizeof *products << rows->rank);
    tv_index i = first;
    for (; i < rows->set->count && keyed_rows_tie(&rows->sorted[first], &rows->sorted[i]); i++) {
        const tv_index row = rows->sorted[i].row;
        tv_c64 parts[MAX_PRODUCTS];
        parts[0] = rows->set->coefficients[row * rows->set->width + rows->column];
        products[0] += parts[0].re;
        for (int32_t d = 0; d < rows->rank; d++) {
            const int32_t frequency = rows->set->frequencies[row].at[d];
            const double sign = (frequency > 0) - (frequency < 0);
            for (int32_t low = 0, high = 1 << d; low < 1 << d; low++, high++) {
                parts[high] = (tv_c64){-sign * parts[low].im, sign * parts[low].re};
                products[high] += parts[high].re;
            }
        }
    }
    return i;
}

static int32_t size_class(double value, double rms)
{
    const double ratio = fabs(value) / rms;
    if (!(ratio > 0) || -ilogb(ratio) >= SIZE_CLASSES)
        return SIZE_CLASSES - 1;
    return ratio >= 1 ? 0 : -ilogb(ratio);
}

/* Gives the last class to keep, and the number of terms up to it. What is left out must be like
 * rounding both in the mean and where all terms add up. */
static int32_t choose_classes(const dataset_rows *rows, double rounding, tv_index *kept)
{
    double sums[SIZE_CLASSES] = {0}, squares[SIZE_CLASSES] = {0}, products[MAX_PRODUCTS], total = 0;
    tv_index counts[SIZE_CLASSES] = {0};
    for (tv_index i = 0; i < rows->set->count && rows->rms > 0;) {
        i = expand_rows(rows, i, products);
        for (int32_t k = 0; k < 1 << rows->rank; k++) {
            const int32_t size = size_class(products[k], rows->rms);
            const double share = fabs(products[k]) / rows->rms;
            total += share;
            sums[size] += share;
            squares[size] += share * share;
            counts[size]++;
        }
    }
    int32_t last = SIZE_CLASSES - 2;
    for (double sum = 0, square = 0; last > 0; last--) {
        sum += sums[last];
        square += squares[last];
        if (sum > ROUNDINGS_OF_SUM * rounding * total || sqrt(square) > ROUNDINGS_OF_RMS * rounding)
            break;
    }
    *kept = 0;
    for (int32_t size = 0; size <= last; size++)
        *kept += counts[size];
    return last;
}

static void append_terms(const dataset_rows *rows, int32_t last_class, expansion *result)
{
    double products[MAX_PRODUCTS];
    for (tv_index i = 0; i < rows->set->count;) {
        const frequency_row *waves = &rows->sorted[i].key;
        i = expand_rows(rows, i, products);
        for (int32_t k = 0; k < 1 << rows->rank; k++) {
            if (size_class(products[k], rows->rms) > last_class)
                continue;
            real_term *term = &result->terms[result->term_count++];
            *term = (real_term){.dataset = rows->set->first_dataset + rows->column,
                                .value = products[k]};
            for (int32_t d = 0; d < rows->rank; d++)
                term->factors[d] = 2 * waves->at[d] + (k >> d & 1);
        }
    }
}

static tv_status expand_sets(const series *source, double rounding, tv_index most_terms,
                             keyed_row *sorted, expansion *result)
{
    for (const row_set *set = source->sets; set < source->sets + source->set_count; set++) {
        sort_by_waves(result, set, sorted);
        for (int32_t column = 0; column < set->width; column++) {
            const dataset_rows rows = {set, sorted, source->rank, column,
                                       estimate_rms(set, column)};
            tv_index kept;
            const int32_t last_class = choose_classes(&rows, rounding, &kept);
            if (result->term_count + kept > most_terms) {
                free(result->terms);
                result->terms = NULL;
                return TV_OK;
            }
            real_term *grown =
                reallocarray(result->terms, (size_t)(result->term_count + kept + 1), sizeof *grown);
            if (!grown)
                return tv_fail(TV_ERR_MEMORY, "out of host memory for the separable form");
            result->terms = grown;
            append_terms(&rows, last_class, result);
        }
    }
    return TV_OK;
}

tv_status expansion_make(const series *source, double rounding, tv_index most_terms,
                         expansion *result)
{
    *result = (expansion){0};
    if (!list_waves(source, result))
        return TV_OK;
    keyed_row *sorted;
    TV_TRY(storage_allocate(source->rows, sizeof *sorted, &sorted));
    const tv_status status = expand_sets(source, rounding, most_terms, sorted, result);
    free(sorted);
    return status;
}
