/* Programs, launches and the loops of the dialect. */
#include "conformance.h"
#include "kernels/probe_args.h"

#include <stdlib.h>
#include <trivet/host.h>

extern const tv_program narrow_probe_program, host_only_program, gpu_only_program;

enum {
    GUARD = 300
};

/* Each of `rows` runs of `columns` words must hold its index + 1, and every other word 0. */
static void expect_visited_once(uint32_t *y, tv_index rows, tv_index columns, tv_index pitch,
                                const char *kernel)
{
    const tv_index count = rows * pitch + GUARD;
    uint32_t *found = host_zeros(count, sizeof *found);
    take_back(found, y, count * sizeof *found);
    for (tv_index i = 0; i < count; i++)
        if (found[i] != (i < rows * pitch && i % pitch < columns ? i + 1 : 0))
            cr_assert_fail("%s over %" PRId64 " x %" PRId64 ": word %" PRId64 " is %u", kernel,
                           rows, columns, i, found[i]);
    free(found);
}

Test(launch, visits_each_item_once)
{
    static const tv_index counts[] = {0, 1, 2, 63, 255, 256, 257, 4099, 300007};
    static const char *const kernels[] = {"visit_items", "visit_items_serial"};
    for (size_t k = 0; k < TV_COUNT(kernels); k++)
        for (size_t i = 0; i < TV_COUNT(counts); i++) {
            const visit_args args = {device_zeros(counts[i] + GUARD, sizeof(uint32_t))};
            assert_ok(tv_launch(test_stream(), &probe_program, kernels[k], tv_items(counts[i]),
                                &args, sizeof args));
            expect_visited_once(args.y, 1, counts[i], counts[i], kernels[k]);
        }
}

Test(launch, visits_each_row_and_column_once)
{
    /* A GPU's grid is at most 65,535 high. */
    static const tv_index shapes[][2] = {{0, 5},     {5, 0},   {1, 1},    {1, 70001},
                                         {70001, 1}, {3, 257}, {129, 65}, {301, 33}};
    static const char *const kernels[] = {"visit_cells", "visit_cells_serial"};
    for (size_t k = 0; k < TV_COUNT(kernels); k++)
        for (size_t i = 0; i < TV_COUNT(shapes); i++) {
            const tv_index rows = shapes[i][0];
            const tv_index columns = shapes[i][1];
            const visit_cells_args args = {
                device_zeros(rows * (columns + 2) + GUARD, sizeof(uint32_t)), columns + 2};
            assert_ok(tv_launch(test_stream(), &probe_program, kernels[k], tv_rows(rows, columns),
                                &args, sizeof args));
            expect_visited_once(args.y, rows, columns, args.pitch, kernels[k]);
        }
}

Test(launch, visits_each_item_of_each_group_once)
{
    const tv_program *const programs[] = {&probe_program, &narrow_probe_program};
    static const tv_index counts[] = {0, 1, 2, 37, 1031};
    for (size_t k = 0; k < TV_COUNT(programs); k++)
        for (size_t i = 0; i < TV_COUNT(counts); i++) {
            const tv_index size = programs[k]->group_size;
            uint32_t *y = device_zeros(counts[i] * size + GUARD, sizeof *y);
            assert_ok(
                TV_LAUNCH(test_stream(), programs[k], visit_groups, tv_groups(counts[i]), .y = y));
            expect_visited_once(y, counts[i], size, size, "visit_groups");
        }
}

Test(launch, a_group_shares_out_a_range_of_any_length)
{
    enum {
        GROUPS = 3,
        LONGEST = 1000
    };
    static const int32_t ranges[][2] = {{0, 1}, {5, 5}, {9, 5}, {3, 256}, {1, 257}, {300, LONGEST}};
    for (size_t r = 0; r < TV_COUNT(ranges); r++) {
        const int32_t begin = ranges[r][0];
        const int32_t end = ranges[r][1];
        uint32_t found[GROUPS * LONGEST + GUARD];
        uint32_t *y = device_zeros(TV_COUNT(found), sizeof *y);
        assert_ok(TV_LAUNCH(test_stream(), &probe_program, visit_range, tv_groups(GROUPS), .y = y,
                            .begin = begin, .end = end));
        take_back(found, y, sizeof found);
        for (int32_t i = 0; i < (int32_t)TV_COUNT(found); i++)
            if (found[i] !=
                (uint32_t)(i / end < GROUPS && i % end >= begin ? i % end + i / end + 1 : 0))
                cr_assert_fail("range %d to %d: word %d is %u", begin, end, i, found[i]);
    }
}

static void expect_description(const tv_program *program, uint32_t group_size, uint32_t mark)
{
    uint32_t found[4];
    uint32_t *y = device_zeros(TV_COUNT(found), sizeof *y);
    assert_ok(tv_program_load(test_device(), program));
    assert_ok(TV_LAUNCH(test_stream(), program, describe, tv_items(1), .y = y));
    take_back(found, y, sizeof found);
    cr_expect_eq(found[0], group_size);
    cr_expect_eq(found[1], mark);
    cr_expect_eq(found[2], 2 * 3 * 5 * 7 + 7);
    cr_expect_eq(found[3], (uint32_t)tv_device_get_info(test_device())->subgroup_size);
}

Test(launch, programs_of_one_source_see_their_own_sizes_definitions_and_tables)
{
    expect_description(&probe_program, 256, 0);
    expect_description(&narrow_probe_program, 64, 41);
    expect_description(&probe_program, 256, 0);
}

Test(launch, the_largest_arguments_arrive_whole_and_are_copied_at_once)
{
    _Static_assert(sizeof(echo_args) == TV_MAX_ARGS_BYTES, "echo_args must be the largest allowed");
    static const double wanted[] = {200, -2.5, 60000, 0.25, 77};
    double found[TV_COUNT(wanted)];
    double *y = device_zeros(TV_COUNT(found), sizeof *y);
    echo_args args = {
        .small = 200, .aligned = {1, -2.5}, .middle = 60000, .pair = {0.25F, 3}, .y = y};
    args.filler[sizeof args.filler - 1] = 77;
    assert_ok(tv_launch(test_stream(), &probe_program, "echo", tv_items(1), &args, sizeof args));
    args = (echo_args){0};
    take_back(found, y, sizeof found);
    cr_expect_arr_eq(found, wanted, sizeof wanted);
}

static tv_status sync_after_checking(float last)
{
    const float values[] = {1, 2, last};
    float *x = test_upload(values, sizeof values);
    int32_t *fault = NULL;
    assert_ok(tv_stream_fault_flag(test_stream(), "a value is negative", &fault));
    assert_ok(TV_LAUNCH(test_stream(), &probe_program, reject_negative, tv_items(3), .x = x,
                        .fault = fault));
    tv_free(test_stream(), x);
    return tv_stream_sync(test_stream());
}

Test(launch, a_fault_fails_the_next_sync_and_no_other)
{
    assert_ok(sync_after_checking(3));
    expect_failure(sync_after_checking(-3), TV_ERR_DATA, "a value is negative");
    assert_ok(tv_stream_sync(test_stream()));
    assert_ok(sync_after_checking(3));
}

Test(launch, a_program_for_one_family_runs_there_and_is_refused_elsewhere)
{
    enum {
        COUNT = 200000
    };
    const tv_program *ours = is_gpu_family() ? &gpu_only_program : &host_only_program;
    const tv_program *theirs = is_gpu_family() ? &host_only_program : &gpu_only_program;
    expect_failure(tv_program_load(test_device(), theirs), TV_ERR_UNSUPPORTED, theirs->name);

    uint32_t *y = device_zeros(COUNT, sizeof *y);
    uint32_t *workers = host_zeros(COUNT, sizeof *workers);
    assert_ok(TV_LAUNCH(test_stream(), ours, visit, tv_items(COUNT), .y = y));
    take_back(workers, y, COUNT * sizeof *y);
    const uint32_t units = (uint32_t)tv_device_get_info(test_device())->compute_units;
    for (int32_t i = 0; i < COUNT; i++)
        if (workers[i] < 1 || workers[i] > units)
            cr_assert_fail("item %d ran on worker %u of %u", i, workers[i], units);
    free(workers);
}

Test(launch, source_that_does_not_compile_is_an_error_with_the_compilers_log)
{
    static const tv_source_file file = {"broken.c", "#error a planted mistake\n"};
    static const char *const definitions[] = {NULL};
    static const tv_program broken = {
        .struct_size = sizeof broken,
        .name = "broken",
        .group_size = 64,
        .files = &file,
        .file_count = 1,
        .definitions = definitions,
    };
    if (is_gpu_family())
        expect_failure(tv_program_load(test_device(), &broken), TV_ERR_COMPILE,
                       "a planted mistake");
    else
        expect_failure(tv_program_load(test_device(), &broken), TV_ERR_UNSUPPORTED, "broken");
    expect_description(&probe_program, 256, 0);
}

Test(launch, a_backend_that_compiles_without_a_device_does_so_for_its_own_architecture)
{
    const tv_device_info *info = tv_device_get_info(test_device());
    const tv_backend *backend = NULL;
    assert_ok(tv_backend_find(test_context(), info->backend, &backend));
    const tv_status status =
        tv_program_compile(test_context(), info->backend, &gpu_only_program, info->architecture);
    cr_expect_eq(status, backend->kernel->compile ? TV_OK : TV_ERR_UNSUPPORTED, "%s",
                 tv_last_error());
}

Test(launch, bad_launches_are_refused_and_run_nothing)
{
    tv_stream *stream = test_stream();
    const struct {
        visit_args args;
        char excess[TV_MAX_ARGS_BYTES];
    } big = {.args = {device_zeros(GUARD, sizeof(uint32_t))}};
    const visit_args *args = &big.args;
    expect_failure(tv_launch(stream, &probe_program, "absent", tv_items(1), args, sizeof *args),
                   TV_ERR_ARGUMENT, "absent");
    expect_failure(
        tv_launch(stream, &probe_program, "visit_items", tv_items(-4), args, sizeof *args),
        TV_ERR_ARGUMENT, "-4");
    expect_failure(tv_launch(stream, &probe_program, "visit_items", tv_items(1), &big, sizeof big),
                   TV_ERR_ARGUMENT, "2048");
    if (!is_gpu_family())
        expect_failure(
            tv_launch(stream, &probe_program, "visit_items", tv_items(1), &big, 2 * sizeof *args),
            TV_ERR_ARGUMENT, "visit_items");
    expect_visited_once(args->y, 0, 0, 0, "a refused launch");
}
