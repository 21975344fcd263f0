#include "conformance.h"
#include "kernels/probe_args.h"

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

Test(device, opens_and_describes_itself)
{
    const tv_device_info *info = tv_device_get_info(test_device());
    cr_log_info("backend %s, device %s, %s", info->backend, info->name, info->architecture);
    cr_expect(info->backend[0] && info->name[0] && info->architecture[0]);
    cr_expect(info->family == TV_FAMILY_HOST || info->family == TV_FAMILY_GPU);
    cr_expect_geq(info->index, 0);
    cr_expect_geq(info->compute_units, 1);
    cr_expect(is_gpu_family() ? info->subgroup_size == 32 || info->subgroup_size == 64
                              : info->subgroup_size == 1);
    cr_expect_geq(info->max_group_size, 256);
    cr_expect_geq(info->shared_memory_bytes, 32768);
    cr_expect(info->max_grid[0] >= 1 && info->max_grid[1] >= 1 && info->max_grid[2] >= 1);
    cr_expect_gt(info->memory_bytes, 0);
    cr_expect_eq(tv_device_context(test_device()), test_context());
}

Test(device, an_index_that_does_not_exist_is_refused)
{
    const char *backend = tv_device_get_info(test_device())->backend;
    tv_device *device = NULL;
    cr_expect_neq(tv_device_open(test_context(), backend, 9999, &device), TV_OK);
    cr_expect_not_null(strstr(tv_last_error(), "9999"), "%s", tv_last_error());
    cr_expect_null(device);
}

Test(device, can_be_open_twice_and_outlives_its_handle_while_a_stream_needs_it)
{
    const tv_device_info *info = tv_device_get_info(test_device());
    for (int cycle = 0; cycle < 3; cycle++) {
        tv_device *twin = NULL;
        tv_stream *stream = NULL;
        assert_ok(tv_device_open(test_context(), info->backend, info->index, &twin));
        assert_ok(tv_stream_create(twin, &stream));
        tv_device_close(twin);

        void *y = NULL;
        uint32_t found[3];
        assert_ok(tv_alloc_zeroed(stream, sizeof found, &y));
        assert_ok(TV_LAUNCH(stream, &probe_program, visit_items, tv_items(3), .y = y));
        assert_ok(tv_copy(stream, TV_DEVICE_TO_HOST, found, y, sizeof found));
        tv_free(stream, y);
        tv_stream_destroy(stream);
        cr_expect(found[0] == 1 && found[1] == 2 && found[2] == 3);
    }
}

enum {
    MEBIBYTE = 1 << 20,
    CYCLES = 1000
};

static void create_and_destroy_everything(int cycle)
{
    const tv_host_kind kind = cycle % (TV_HOST_WRITE_COMBINED + 1);
    const tv_fft_layout layout = {
        .struct_size = sizeof layout,
        .kind = TV_FFT_C2C + cycle % 3,
        .precision = TV_FLOAT32,
        .rank = 2,
        .lengths = {16, 32},
        .batch = 256,
    };
    tv_stream *stream = NULL;
    tv_event *event = NULL;
    tv_fft *fft = NULL;
    void *block = NULL;
    void *host = NULL;
    assert_ok(tv_stream_create(test_device(), &stream));
    assert_ok(tv_event_create(test_device(), &event));
    assert_ok(tv_fft_create(stream, &layout, &fft));
    assert_ok(tv_alloc(stream, MEBIBYTE, &block));
    assert_ok(tv_host_alloc(test_device(), kind, MEBIBYTE, &host));
    assert_ok(tv_set_bytes(stream, block, 0, 64));
    assert_ok(tv_event_record(event, stream));
    tv_host_free(test_device(), kind, host);
    tv_free(stream, block);
    tv_fft_destroy(fft);
    tv_event_destroy(event);
    tv_stream_destroy(stream);
}

typedef struct {
    tv_memory_usage device;
    tv_index heap_bytes, mapped_bytes;
} footprint;

static footprint footprint_after(int cycles)
{
    for (int cycle = 0; cycle < cycles; cycle++)
        create_and_destroy_everything(cycle);
    footprint now = {.device.struct_size = sizeof now.device};
    assert_ok(tv_memory_trim(test_device()));
    assert_ok(tv_memory_query(test_device(), &now.device));
    now.heap_bytes = (tv_index)mallinfo2().uordblks;

    char line[128];
    FILE *file = fopen("/proc/self/statm", "re");
    cr_assert(file && fgets(line, sizeof line, file));
    (void)fclose(file);
    now.mapped_bytes = strtoll(line, NULL, 10) * sysconf(_SC_PAGESIZE);
    return now;
}

/* A sanitizer holds freed memory back, and finds the host's leaks by itself. */
static bool is_sanitized(void)
{
    return mallinfo2().uordblks == 0;
}

Test(device, a_thousand_create_and_destroy_cycles_leak_nothing)
{
    const footprint before = footprint_after(30);
    const footprint after = footprint_after(CYCLES);
    cr_expect_eq(after.device.allocated_bytes, before.device.allocated_bytes);
    cr_expect_eq(after.device.cached_bytes, before.device.cached_bytes);

    /* Drivers and malloc keep pools, but each kind of block leaked would add 200 MiB or more. */
    const tv_index slack = (tv_index)150 * MEBIBYTE;
    if (tv_stream_native(test_stream()) && is_gpu_family())
        cr_expect_lt(before.device.free_bytes - after.device.free_bytes, slack,
                     "the device has less memory free: a leak, unless another program took it");
    if (!is_sanitized()) {
        cr_expect_lt(after.mapped_bytes - before.mapped_bytes, slack);
        cr_expect_lt(after.heap_bytes - before.heap_bytes, (tv_index)32 * CYCLES,
                     "the heap grew by %" PRId64 " bytes", after.heap_bytes - before.heap_bytes);
    }
}
