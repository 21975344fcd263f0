/* Schemas: how text becomes a command's options. */
#include "fixture.h"

#include <unistd.h>

static tv_status show_with(const char *name, const char *value)
{
    const tv_argument arguments[] = {{"input", "in"}, {name, value}};
    return tv_command_run(fixture_context, "sample", "show", arguments, TV_COUNT(arguments));
}

Test(command, absent_options_take_their_defaults_or_zero)
{
    assert_ok(fixture_configure(""));
    assert_ok(show_with("title", ""));
    test_expect_text(fixture_heard(), "scale=1.5\nsmooth=yes\ninput=in\noutput=none\ntitle=<>\n"
                                      "max_count=7\nmethod=nearest\n");
}

Test(command, each_type_is_parsed)
{
    const char *const cases[][3] = {
        {"scale", "1e2", "scale=100\n"},
        {"smooth", "OFF", "smooth=no\n"},
        {"smooth", "0", "smooth=no\n"},
        {"max_count", "-010", "max_count=-10\n"},
        {"max_count", "25E3", "max_count=25000\n"},
        {"method", "Linear", "method=linear\n"},
        {"shift", "1, -2.5 3,4,5", "shift=1\nshift=-2.5\nshift=3\nshift=4\nshift=5\n"},
    };
    assert_ok(fixture_configure(""));
    for (size_t i = 0; i < TV_COUNT(cases); i++) {
        assert_ok(show_with(cases[i][0], cases[i][1]));
        test_expect_text(fixture_heard(), cases[i][2]);
    }
}

Test(command, a_bad_value_is_refused_with_its_option_and_the_rule)
{
    const char *const cases[][3] = {
        {"scale", "0", "--scale: 0 is out of range: it must be more than 0"},
        {"scale", "100.5", "at most 100"},
        {"scale", "nan", "not a finite number"},
        {"scale", "1,5", "the decimal mark is a point"},
        {"scale", "", "'' is not a number"},
        {"shift", "1e999", "not a finite number"},
        {"shift", "1,,2", "lacks a number"},
        {"max-count", "2.5", "not a whole number"},
        {"max-count", "2e-1", "not a whole number"},
        {"max-count", "1e19", "does not fit"},
        {"max-count", "9223372036854775808", "does not fit"},
        {"smooth", "maybe", "neither true nor false"},
        {"method", "cubic", "'cubic' is not one of: nearest, linear"},
        {"output", "", "the path is empty"},
        {"input", "again", "input is given twice"},
        {"metod", "linear", "the nearest valid one is 'method'"},
    };
    assert_ok(fixture_configure(""));
    for (size_t i = 0; i < TV_COUNT(cases); i++)
        expect_failure(show_with(cases[i][0], cases[i][1]), TV_ERR_ARGUMENT, cases[i][2]);
    expect_failure(show_with("legacy", "1"), TV_ERR_UNSUPPORTED, "it was a mistake");
    expect_failure(tv_command_run(fixture_context, "sample", "show", NULL, 0), TV_ERR_ARGUMENT,
                   "input is required: what to read");
}

Test(command, arguments_beat_overrides_then_the_commands_section_then_the_plugins)
{
    assert_ok(fixture_configure("[sample.show]\nscale = 3\nshift = 1\nshift = 2\n"
                                "[sample]\nscale = 2\nmax_count = 4\nshift = 9\n"));
    assert_ok(show_with("title", ""));
    const char *heard = fixture_heard();
    test_expect_text(heard, "scale=3\n");
    test_expect_text(heard, "max_count=4\nmethod=nearest\nshift=1\nshift=2\n");
    cr_expect(!strstr(heard, "shift=9"));

    assert_ok(tv_context_set(fixture_context, "sample", "scale", "4", "a test"));
    assert_ok(show_with("shift", "8"));
    heard = fixture_heard();
    test_expect_text(heard, "scale=4\n");
    test_expect_text(heard, "method=nearest\nshift=8\n");
    assert_ok(show_with("scale", "5"));
    test_expect_text(fixture_heard(), "scale=5\n");
}

Test(command, one_with_foreign_flags_reads_only_its_own_section)
{
    assert_ok(fixture_configure("[sample]\nscale = 2\n[sample.foreign]\nsmooth = no\n"));
    assert_ok(tv_command_run(fixture_context, "sample", "foreign", NULL, 0));
    test_expect_text(fixture_heard(), "scale=1.5\nsmooth=no\n");
    expect_failure(fixture_configure("[sample]\nskip_gridding = yes\n"), TV_ERR_ARGUMENT,
                   "unknown key");
}

Test(command, no_path_may_name_the_ini_file_in_use)
{
    const char *const refusal = "is the ini file in use";
    assert_ok(fixture_configure("[sample]\noutput = ./test.ini\n"));
    expect_failure(show_with("title", ""), TV_ERR_ARGUMENT, refusal);

    const char *ini = tv_context_config_path(fixture_context), *link = test_format("%s.link", ini);
    cr_assert_eq(symlink(ini, link), 0);
    expect_failure(show_with("output", ini), TV_ERR_ARGUMENT, refusal);
    expect_failure(show_with("output", link), TV_ERR_ARGUMENT, refusal);
    assert_ok(show_with("output", test_write_text("other.ini", "")));
}
