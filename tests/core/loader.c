#include "fixture.h"

#include <stdlib.h>
#include <unistd.h>

static tv_status note_path(void *found, const char *name, const char *path)
{
    if (strcmp(name, "x") == 0)
        *(const char **)found = test_format("%s%s", *(const char **)found, path);
    return TV_OK;
}

static const char *path_of_x(void)
{
    const char *found = "";
    assert_ok(tv_module_list(fixture_context, TV_MODULE_PLUGIN, note_path, &found));
    return found;
}

Test(loader, module_path_comes_before_the_variable)
{
    const char *first = test_write_text("a/plugin_x.so", "");
    const char *second = test_write_text("b/plugin_x.so", "");
    assert_ok(fixture_configure("[trivet]\nmodule_path = absent\nmodule_path = a\n"));
    test_expect_text(fixture_heard(), test_format("no folder '%s'", test_path("absent")));
    setenv("TRIVET_MODULE_PATH", test_path("b"), 1);
    cr_expect_str_eq(path_of_x(), first);
    unlink(first);
    cr_expect_str_eq(path_of_x(), second);
}

Test(loader, the_current_directory_is_never_searched)
{
    test_write_text("plugin_x.so", "");
    cr_assert_eq(chdir(test_path(".")), 0);
    assert_ok(fixture_configure(""));
    setenv("TRIVET_MODULE_PATH", ":.::", 1);
    cr_expect_str_eq(path_of_x(), "");
}

Test(loader, an_absent_module_is_explained)
{
    assert_ok(fixture_configure(""));
    const tv_plugin *plugin = NULL;
    expect_failure(tv_plugin_find(fixture_context, "smaple", &plugin), TV_ERR_UNAVAILABLE,
                   "the nearest valid one is 'sample'");
    expect_failure(tv_plugin_find(fixture_context, "../good/sample", &plugin), TV_ERR_UNAVAILABLE,
                   "is not installed");
}
