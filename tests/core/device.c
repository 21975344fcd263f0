#include "fixture.h"

static tv_status open_with(const char *ini, tv_device_info *info)
{
    assert_ok(fixture_configure(ini));
    tv_device *device = NULL;
    TV_TRY(tv_device_open(fixture_context, NULL, TV_DEVICE_CONFIGURED, &device));
    *info = *tv_device_get_info(device);
    tv_device_close(device);
    return TV_OK;
}

Test(device, the_file_chooses_the_backend_its_settings_and_the_device)
{
    tv_device_info info = {0};
    assert_ok(open_with("[trivet]\nbackend = Mock\n[backend.mock]\ndevices = 1, 0\n"
                        "[backend]\ndevice-label = fancy\ndevices = 0\n",
                        &info));
    cr_expect_str_eq(info.backend, "mock");
    cr_expect_str_eq(info.name, "fancy");
    cr_expect_eq(info.index, 1);
}

Test(device, auto_takes_the_highest_rank_and_says_so)
{
    tv_device_info info = {0};
    assert_ok(open_with("", &info));
    cr_expect_str_eq(info.backend, "spare");
    test_expect_text(fixture_heard(), "backend = auto: using spare");
}

Test(device, a_list_falls_back_and_says_why)
{
    tv_device_info info = {0};
    assert_ok(
        open_with("[trivet]\nbackend = quantum, spare, mock\n[backend.spare]\ncount = 0\n", &info));
    cr_expect_str_eq(info.backend, "mock");
    test_expect_text(fixture_heard(), "cannot open the spare backend: nothing is plugged in");
}

Test(device, a_choice_that_cannot_open_is_an_error_with_the_reason)
{
    const struct {
        const char *backend, *more;
        tv_status status;
        const char *reason;
    } cases[] = {
        {"mock", "count = 0", TV_ERR_UNAVAILABLE, "mock backend: nothing is plugged in"},
        {"mock", "devices = 2", TV_ERR_UNAVAILABLE, "there is no device 2"},
        {"quantum", "", TV_ERR_UNAVAILABLE, "'quantum' is not installed"},
        {"future, mock", "count = 0", TV_ERR_UNAVAILABLE, "version 1\n  cannot open the mock"},
        {"sapre, mock", "", TV_ERR_ARGUMENT, "the nearest valid one is 'spare'"},
        {"mock, auto", "", TV_ERR_ARGUMENT, "'auto' cannot be part"},
        {"", "", TV_ERR_ARGUMENT, "empty"},
    };
    for (size_t i = 0; i < TV_COUNT(cases); i++) {
        tv_device_info info;
        const char *ini = test_format("[trivet]\nbackend = %s\n[backend.mock]\n%s\n",
                                      cases[i].backend, cases[i].more);
        expect_failure(open_with(ini, &info), cases[i].status, cases[i].reason);
    }
}
