#include "io/fsc_table.h"

#include "io/common.h"
#include "io/images.h"
#include "io/star_reader.h"

#include <math.h>
#include <stdlib.h>

enum {
    MAX_SHELLS = IO_MAX_IMAGE_SIDE / 2 + 1
};

static tv_status find_table(io_star *star, int *shell_column, int *fsc_column)
{
    static const char *const labels[] = {
        "rlnGoldStandardFsc", "rlnFourierShellCorrelationCorrected", "rlnFourierShellCorrelation"};
    for (;;) {
        bool found;
        TV_TRY(io_star_next_table(star, &found));
        if (!found)
            return tv_fail(TV_ERR_DATA, "%s has no table with rlnSpectralIndex and %s (or %s)",
                           star->lines.path, labels[0], labels[2]);
        *shell_column = io_star_column(star, "rlnSpectralIndex");
        for (size_t i = 0; i < TV_COUNT(labels) && *shell_column >= 0; i++) {
            *fsc_column = io_star_column(star, labels[i]);
            if (*fsc_column >= 0)
                return TV_OK;
        }
    }
}

static tv_status read_row(const io_star *star, int shell_column, int fsc_column, double *shells,
                          tv_index *count)
{
    int32_t shell;
    TV_TRY(io_star_read_whole(star, shell_column, 0, MAX_SHELLS - 1, &shell));
    for (; *count <= shell; ++*count)
        shells[*count] = NAN;
    if (!isnan(shells[shell]))
        return io_star_fail_within(tv_fail(TV_ERR_DATA, "shell %d appears twice", shell), star,
                                   shell_column);
    return io_star_read_number(star, fsc_column, &shells[shell]);
}

static tv_status read_table(io_star *star, double **shells, tv_index *count)
{
    int shell_column = -1, fsc_column = -1;
    TV_TRY(find_table(star, &shell_column, &fsc_column));
    TV_TRY(io_allocate(MAX_SHELLS, sizeof **shells, shells));
    for (bool found = true; found;) {
        TV_TRY(io_star_next_row(star, &found));
        if (found)
            TV_TRY(read_row(star, shell_column, fsc_column, *shells, count));
    }
    if (*count == 0)
        return tv_fail(TV_ERR_DATA, "the FSC table of %s has no rows", star->lines.path);
    for (tv_index i = 0; i < *count; i++)
        if (isnan((*shells)[i]))
            (*shells)[i] = 0;
    return TV_OK;
}

tv_status io_fsc_read(const char *path, double **shells, tv_index *count)
{
    *shells = NULL;
    *count = 0;
    io_star *star;
    TV_TRY(io_star_open(path, &star));
    const tv_status status = read_table(star, shells, count);
    io_star_close(star);
    if (status != TV_OK) {
        free(*shells);
        *shells = NULL;
    }
    return status;
}
