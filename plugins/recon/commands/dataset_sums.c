/* Splits the particles among the plan's sums: one for each half of each class that gets a map.
 * Every map is then a union of sums, so the images are read once. */
#include "dataset.h"

#include <stdlib.h>

static io_particle *row_at(const dataset *set, tv_index position)
{
    return &set->table.rows[set->order[position].row];
}

void dataset_count_halves(dataset *set)
{
    tv_index counts[HALF_LABELS] = {0};
    for (tv_index i = 0; i < set->count; i++)
        counts[row_at(set, i)->half]++;
    set->half_counts[0] = counts[1];
    set->half_counts[1] = counts[2];
}

/* Rows that share pixels must share a half, or the FSC is inflated: the overlapping segments of
 * a filament, and the copies of an image in a symmetry-expanded table. */
static void split_alternately(const dataset *set)
{
    tv_index distinct = 0;
    for (tv_index i = 0; i < set->count; i++) {
        const image_place *place = &set->order[i];
        if (i > 0 && (place->stack != place[-1].stack || place->image != place[-1].image))
            distinct++;
        io_particle *row = row_at(set, i);
        row->half = 1 + (row->filament >= 0 ? row->filament : distinct) % 2;
    }
}

static halves_origin settle_halves(dataset *set)
{
    if (!set->job->halves)
        return HALVES_NOT_WANTED;
    if (set->job->subset != 0)
        return HALVES_NONE_IN_SUBSET;
    halves_origin origin = HALVES_FROM_TABLE;
    dataset_count_halves(set);
    if (set->half_counts[0] + set->half_counts[1] == 0) {
        origin = set->table.filament_count > 0 ? HALVES_BY_FILAMENT : HALVES_BY_PARTICLE;
        split_alternately(set);
        dataset_count_halves(set);
    }
    return set->half_counts[0] > 0 && set->half_counts[1] > 0 ? origin : HALVES_ONE_IS_EMPTY;
}

bool dataset_has_halves(const dataset *set)
{
    return set->halves == HALVES_FROM_TABLE || set->halves == HALVES_BY_PARTICLE ||
           set->halves == HALVES_BY_FILAMENT || set->halves == HALVES_FROM_PARTS;
}

/* `numbers` holds each label's sum, from 1, or 0 until the label is met. */
static tv_status label_rows(dataset *set, int32_t *numbers)
{
    /* Another part may bring the half that this one lacks. */
    const bool by_half =
        dataset_has_halves(set) || (set->part.count > 0 && set->halves == HALVES_ONE_IS_EMPTY);
    set->options.sum_count = 0;
    for (tv_index i = 0; i < set->count; i++) {
        io_particle *row = row_at(set, i);
        const sum_label label = {by_half ? row->half : 0,
                                 set->job->per_class ? row->class_number : 0};
        if (label.class_number > DATASET_MAX_CLASS) {
            tv_fail(TV_ERR_DATA, "class %d is past %d, the last that can have a map of its own",
                    label.class_number, DATASET_MAX_CLASS);
            return io_particles_fail_within(TV_ERR_DATA, &set->table, row);
        }
        int32_t *number = &numbers[label.class_number * HALF_LABELS + label.half];
        if (*number == 0) {
            set->sums[set->options.sum_count] = label;
            *number = ++set->options.sum_count;
        }
        row->particle.sum = *number - 1;
    }
    return TV_OK;
}

tv_status dataset_assign_sums(dataset *set)
{
    set->halves = settle_halves(set);
    set->sums = calloc(DATASET_MAX_SUMS, sizeof *set->sums);
    int32_t *numbers = calloc(DATASET_MAX_SUMS, sizeof *numbers);
    const tv_status status =
        set->sums && numbers ? label_rows(set, numbers) : tv_fail(TV_ERR_MEMORY, "out of memory");
    free(numbers);
    return status;
}
