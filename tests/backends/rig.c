#include "rig.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void count_message(void *user_data, tv_log_level level, const char *message)
{
    (void)level;
    rig *opened = user_data;
    opened->compilations += strstr(message, "compiled the program") != NULL;
    opened->cache_hits += strstr(message, "found the program") != NULL;
    opened->cache_failures += strstr(message, "cannot keep the program") != NULL;
}

rig *rig_open(const char *const *settings)
{
    rig *opened = calloc(1, sizeof *opened);
    cr_assert_not_null(opened);
    const tv_context_options options = {
        .struct_size = sizeof options, .user_data = opened, .log = count_message};
    assert_ok(tv_context_create(&options, &opened->context));

    char section[64];
    snprintf(section, sizeof section, "backend.%s", tv_device_get_info(test_device())->backend);
    for (; *settings; settings += 2)
        assert_ok(tv_context_set(opened->context, section, settings[0], settings[1], "the test"));
    assert_ok(tv_device_open(opened->context, NULL, TV_DEVICE_CONFIGURED, &opened->device));
    assert_ok(tv_stream_create(opened->device, &opened->stream));
    return opened;
}

void rig_close(rig *opened)
{
    tv_stream_destroy(opened->stream);
    tv_device_close(opened->device);
    tv_context_destroy(opened->context);
    free(opened);
}

void *rig_alloc(const rig *opened, tv_index bytes)
{
    void *block = NULL;
    assert_ok(tv_alloc(opened->stream, bytes, &block));
    return block;
}

void rig_download(const rig *opened, void *host, const void *device, tv_index bytes)
{
    assert_ok(tv_copy(opened->stream, TV_DEVICE_TO_HOST, host, device, bytes));
    assert_ok(tv_stream_sync(opened->stream));
}

tv_program rig_program(const tv_source_file *files, size_t count)
{
    static const char *const no_definitions[] = {NULL};
    return (tv_program){.struct_size = sizeof(tv_program),
                        .name = "sample",
                        .group_size = 64,
                        .files = files,
                        .file_count = count,
                        .definitions = no_definitions};
}
