#include "fixture.h"

#include <stdlib.h>

tv_context *fixture_context;
static const char *heard = "";

static void on_log(void *user_data, tv_log_level level, const char *message)
{
    (void)user_data, (void)level;
    heard = test_format("%s%s\n", heard, message);
}

static void on_report(void *user_data, const tv_fact *fact)
{
    (void)user_data;
    heard = test_format("%s%s=%s\n", heard, fact->key,
                        fact->text ? fact->text : test_format("%g", fact->number));
}

const char *fixture_heard(void)
{
    const char *text = heard;
    heard = "";
    return text;
}

const char *fixture_modules(const char *name)
{
    return test_format("%s/%s", test_program_path("../lib/trivet-tests"), name);
}

tv_status fixture_configure(const char *ini)
{
    setenv("TRIVET_MODULE_PATH",
           test_format("%s:%s", fixture_modules("good"), fixture_modules("abi")), 1);
    const tv_context_options options = {.struct_size = sizeof options,
                                        .config_path = test_write_text("test.ini", ini),
                                        .log = on_log,
                                        .report = on_report};
    tv_context_destroy(fixture_context);
    return tv_context_create(&options, &fixture_context);
}

tv_stream *fixture_stream(const char *backend)
{
    assert_ok(fixture_configure(""));
    tv_device *device = NULL;
    tv_stream *stream = NULL;
    assert_ok(tv_device_open(fixture_context, backend, 0, &device));
    assert_ok(tv_stream_create(device, &stream));
    tv_device_close(device);
    fixture_heard();
    return stream;
}
