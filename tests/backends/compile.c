/* Run-time compilation. */
#include "rig.h"

#include <stdio.h>
#include <string.h>

static void expect_place(const char *file, int line)
{
    char as_clang[64];
    char as_nvrtc[64];
    snprintf(as_clang, sizeof as_clang, "%s:%d:", file, line);
    snprintf(as_nvrtc, sizeof as_nvrtc, "%s(%d)", file, line);
    cr_expect(strstr(tv_last_error(), as_clang) || strstr(tv_last_error(), as_nvrtc),
              "line %d of %s is not in: %s", line, file, tv_last_error());
}

Test(compile, every_error_is_reported_at_the_authors_file_and_line)
{
    static const tv_source_file files[] = {
        {"broken.c", "#include \"../shared/helper.h\"\n"
                     "typedef struct { float *y; } fill_args;\n"
                     "TV_KERNEL(fill, a) {\n"
                     "    TV_FOR_EACH(i) a.y[i] = missing_in_kernel;\n"
                     "}\n"},
        {"../shared/helper.h", "\nTV_INLINE int helper(void) { return missing_in_header; }\n"},
    };
    static tv_program program;
    program = rig_program(files, TV_COUNT(files));
    expect_failure(tv_program_load(test_device(), &program), TV_ERR_COMPILE, "missing_in_kernel");
    expect_place("broken.c", 4);
    expect_place("../shared/helper.h", 2);
}

Test(compile, files_may_be_saved_in_any_usual_way)
{
    static const tv_source_file files[] = {
        {"saved.c", "\xef\xbb\xbf#include <lib/once.h>\r\n"
                    "  #  include\t\"lib/once.h\" /* again */\r\n"
                    "typedef struct { pair *y; } fill_args;\r\n"
                    "TV_KERNEL(fill, a) \\\r\n{ TV_FOR_EACH(i) a.y[i].first = 1; }"},
        {"lib/once.h", "#pragma once\ntypedef struct pair { int32_t first; } pair;"},
    };
    static tv_program program;
    program = rig_program(files, TV_COUNT(files));
    assert_ok(tv_program_load(test_device(), &program));
}

Test(compile, the_c_library_is_out_of_reach)
{
    static const tv_source_file file = {"library.c", "#include <sys/socket.h>\n"};
    static tv_program program;
    program = rig_program(&file, 1);
    expect_failure(tv_program_load(test_device(), &program), TV_ERR_COMPILE, "sys/socket.h");
}

Test(compile, a_group_that_no_gpu_can_run_is_refused)
{
    static const tv_source_file file = {"empty.c", ""};
    static tv_program program;
    program = rig_program(&file, 1);
    program.group_size = 96;
    expect_failure(tv_program_load(test_device(), &program), TV_ERR_ARGUMENT, "group size of 96");
}
