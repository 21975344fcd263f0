/* What is particular to the CPU device: its settings and its memory. */
#include "processor.h"
#include "support.h"

#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

static const tv_index mib = 1 << 20;

static tv_status open_with(const char *key, const char *value, tv_device_info *info)
{
    TV_TRY(tv_context_set(test_context(), "backend.cpu", key, value, "the test"));
    tv_device *device = NULL;
    TV_TRY(tv_device_open(test_context(), "cpu", 0, &device));
    *info = *tv_device_get_info(device);
    tv_device_close(device);
    return TV_OK;
}

static tv_memory_usage usage(void)
{
    tv_memory_usage now = {.struct_size = sizeof now};
    assert_ok(tv_memory_query(test_device(), &now));
    return now;
}

Test(cpu_device, threads_follow_the_setting_or_else_the_affinity_mask)
{
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(sched_getcpu(), &one);
    cr_assert_eq(sched_setaffinity(0, sizeof one, &one), 0);
    tv_device_info info = {0};
    assert_ok(open_with("threads", "0", &info));
    cr_expect_eq(info.compute_units, 1);
    assert_ok(open_with("threads", "5", &info));
    cr_expect_eq(info.compute_units, 5);
    expect_failure(open_with("threads", "-1", &info), TV_ERR_ARGUMENT, "threads");
}

Test(cpu_device, a_named_isa_is_used_or_refused)
{
    static const char *const names[] = {"baseline", "avx2", "avx512"};
    tv_device_info info = {0};
    for (size_t isa = 0; isa < TV_COUNT(names); isa++) {
        if (isa > processor_isa()) {
            expect_failure(open_with("isa", names[isa], &info), TV_ERR_UNAVAILABLE, names[isa]);
            continue;
        }
        assert_ok(open_with("isa", names[isa], &info));
        cr_expect_str_eq(info.architecture, names[isa]);
    }
    assert_ok(open_with("isa", "auto", &info));
    cr_expect_str_eq(info.architecture, names[processor_isa()]);
}

Test(cpu_memory, a_large_zeroed_block_is_aligned_and_untouched)
{
    enum {
        PAGES = 4096
    };
    const tv_index bytes = PAGES * sysconf(_SC_PAGESIZE);
    void *block = NULL;
    assert_ok(tv_alloc(test_stream(), bytes, &block));
    assert_ok(tv_set_bytes(test_stream(), block, 1, bytes));
    tv_free(test_stream(), block);

    assert_ok(tv_alloc_zeroed(test_stream(), bytes, &block));
    cr_expect_eq((uintptr_t)block % (2 * mib), 0);
    unsigned char resident[PAGES];
    cr_assert_eq(mincore(block, bytes, resident), 0);
    cr_expect_null(memchr(resident, 1, PAGES));
    cr_expect_null(memchr(block, 1, bytes));
    tv_free(test_stream(), block);
}

Test(cpu_memory, released_blocks_are_reused_within_a_bound)
{
    void *blocks[20] = {0};
    for (size_t i = 0; i < TV_COUNT(blocks); i++)
        assert_ok(tv_alloc(test_stream(), 10 * mib, &blocks[i]));
    cr_expect_eq(usage().allocated_bytes, 200 * mib);
    for (size_t i = 0; i < TV_COUNT(blocks); i++)
        tv_free(test_stream(), blocks[i]);
    cr_expect_eq(usage().allocated_bytes, 0);
    cr_expect(usage().cached_bytes > 0 && usage().cached_bytes <= 128 * mib);

    assert_ok(tv_alloc(test_stream(), 9 * mib, &blocks[0]));
    cr_expect_eq(blocks[0], blocks[TV_COUNT(blocks) - 1]);
    tv_free(test_stream(), blocks[0]);
    assert_ok(tv_memory_trim(test_device()));
    cr_expect_eq(usage().cached_bytes, 0);
}

static tv_index address_space_in_use(void)
{
    char pages[64];
    FILE *file = fopen("/proc/self/statm", "r");
    cr_assert(file && fgets(pages, sizeof pages, file));
    (void)fclose(file);
    return strtoll(pages, NULL, 10) * sysconf(_SC_PAGESIZE);
}

Test(cpu_memory, free_bytes_honour_the_address_space_limit)
{
    const tv_index room = 64 * mib;
    tv_stream *stream = test_stream();
    cr_assert_gt(usage().free_bytes, 2 * room);
    struct rlimit limit;
    cr_assert_eq(getrlimit(RLIMIT_AS, &limit), 0);
    const struct rlimit tight = {address_space_in_use() + room, limit.rlim_max};
    cr_assert_eq(setrlimit(RLIMIT_AS, &tight), 0);

    const tv_index free_bytes = usage().free_bytes;
    cr_expect(free_bytes > room / 2 && free_bytes <= room, "%ld bytes are free", free_bytes);
    void *block = NULL;
    expect_failure(tv_alloc(stream, 2 * room, &block), TV_ERR_MEMORY, "out of memory");
    assert_ok(tv_alloc(stream, room / 2, &block));
    tv_free(stream, block);
    cr_assert_eq(setrlimit(RLIMIT_AS, &limit), 0);
}
