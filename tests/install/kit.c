/* What an installation offers besides its algorithms: a scaffold, a manual and completion. */
#include "support.h"

#include <string.h>
#include <unistd.h>

static test_outcome run(const char *line)
{
    return test_run_trivet(NULL, test_words(line));
}

Test(kit, a_new_plugin_is_under_100_lines_and_never_overwrites)
{
    static const char *const files[] = {"CMakeLists.txt", "kernel_args.h", "kernels.c", "plugin.c"};
    cr_assert_eq(run("new-plugin my-idea").exit_code, 0);
    int lines = 0;
    for (size_t i = 0; i < TV_COUNT(files); i++) {
        const char *text = test_read(test_path(test_format("my-idea/%s", files[i])), NULL);
        cr_expect_null(strstr(text, "example"), "%s", files[i]);
        for (; *text; text++)
            lines += *text == '\n';
    }
    cr_expect_lt(lines, 100);
    test_expect_text(run("new-plugin my-idea").err, "exists already");
    cr_expect_eq(access(test_path("my-idea/plugin.c"), F_OK), 0);
}

Test(kit, a_name_that_could_not_work_is_refused)
{
    static const char *const cases[][2] = {{"Tone", "lower-case"},
                                           {"a/b", "lower-case"},
                                           {"recon", "already"},
                                           {"info", "already"},
                                           {"backend", "section"}};
    for (size_t i = 0; i < TV_COUNT(cases); i++) {
        const test_outcome outcome = run(test_format("new-plugin %s", cases[i][0]));
        cr_expect_eq(outcome.exit_code, 2);
        test_expect_text(outcome.err, cases[i][1]);
        cr_expect_neq(access(test_path(cases[i][0]), F_OK), 0);
    }
}

Test(kit, the_manual_has_a_page_for_each_command_with_its_flags)
{
    cr_assert_eq(run("manual -o man").exit_code, 0);
    test_expect_text(test_read(test_path("man/trivet.1"), NULL), "EXIT STATUS");
    test_expect_text(test_read(test_path("man/trivet-recon-map.1"), NULL), "\\-\\-sym GROUP");
    test_expect_text(test_read(test_path("man/trivet-carma.1"), NULL), "shwfs");
}

Test(kit, completion_offers_plugins_commands_flags_and_choices)
{
    static const char *const cases[][2] = {
        {"rec", "recon\t"},
        {"recon me", "merge\t"},
        {"recon map --per", "--per-class\t"},
        {"recon map --method b", "blob\t"},
        {"recon map --method=t", "--method=trilinear\t"},
        {"--backend e", "emu\t"},
    };
    for (size_t i = 0; i < TV_COUNT(cases); i++) {
        const char *offers = run(test_format("complete -- %s", cases[i][0])).out;
        cr_expect_eq(strstr(offers, cases[i][1]), offers, "%s: %s", cases[i][0], offers);
        cr_expect_eq(strchr(offers, '\n'), strrchr(offers, '\n'), "%s: %s", cases[i][0], offers);
    }
}
