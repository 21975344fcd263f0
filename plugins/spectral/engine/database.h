/** Checking and releasing databases. */
#ifndef SPECTRAL_ENGINE_DATABASE_H
#define SPECTRAL_ENGINE_DATABASE_H

#include <trivet/spectral.h>

/** How many terms a row stands for, given its last index and the length of that axis. */
static inline int32_t row_weight(tv_index index, tv_index length)
{
    return index == 0 || 2 * index == length ? 1 : 2;
}

/** Accepts 0, for the default. */
tv_status precision_check(tv_dtype precision);

tv_status grid_check(const tv_spectral_grid *grid);

/** `stride` is the distance in bytes between the pointers to names. */
tv_status names_check(const char *const *names, int32_t count, size_t stride);

tv_status database_check(const tv_spectral_database *database);

/** Refuses a checked database in which two rows with coefficients have the same indices. */
tv_status database_check_distinct_rows(const tv_spectral_database *database);

bool database_shares_rows(const tv_spectral_dataset *a, const tv_spectral_dataset *b);

/** Frees each pointer, any of which may be null; neighbours may share their `indices`. */
void database_destroy(tv_spectral_database *database);

#endif
