# Writes a program's tv_program; trivet_add_program runs this at build time.
cmake_minimum_required(VERSION 3.20)

set(code "/* Generated: the program ${name}. */\n#include <trivet/program.h>\n\n")
set(fields "")
set(paths ${source})

if(NOT host_only)
    # A run-time compiler finds a header by the name in the #include line, so keep that name.
    cmake_path(GET source FILENAME names)
    set(files "")
    set(count 0)
    set(found 1)
    while(count LESS found)
        list(GET paths ${count} path)
        list(GET names ${count} include_name)
        file(READ ${path} hex HEX)
        string(REGEX REPLACE "(..)" "\\\\x\\1" text "${hex}")
        string(APPEND files "    {\"${include_name}\", \"${text}\"},\n")

        cmake_path(GET path PARENT_PATH folder)
        file(STRINGS ${path} lines REGEX "^[ \t]*#[ \t]*include[ \t]*[<\"]")
        foreach(line IN LISTS lines)
            string(REGEX REPLACE "^[^<\"]*[<\"]([^>\"]*)[>\"].*" "\\1" included "${line}")
            if(included IN_LIST names OR included STREQUAL "trivet/kernel_host.h")
                continue()
            endif()
            foreach(directory IN LISTS folder include_directories)
                if(EXISTS ${directory}/${included})
                    list(APPEND names ${included})
                    list(APPEND paths ${directory}/${included})
                    break()
                endif()
            endforeach()
        endforeach()
        list(LENGTH paths found)
        math(EXPR count "${count} + 1")
    endwhile()
    string(APPEND code "static const tv_source_file files[] = {\n${files}};\n")
    string(APPEND fields "    .files = files,\n    .file_count = TV_COUNT(files),\n")
endif()

if(isas)
    set(forms "")
    foreach(isa IN LISTS isas)
        string(APPEND code "extern const tv_host_form ${name}_${isa}_form;\n")
        string(APPEND forms "&${name}_${isa}_form, ")
    endforeach()
    string(APPEND code "static const tv_host_form *const forms[] = {${forms}};\n")
    string(APPEND fields "    .host_forms = forms,\n    .host_form_count = TV_COUNT(forms),\n")
endif()

if(exact)
    string(APPEND fields "    .exact = true,\n")
endif()

list(TRANSFORM definitions REPLACE "^(.+)$" "\"\\1\", ")
list(JOIN definitions "" definitions)
file(WRITE ${output} "${code}static const char *const definitions[] = {${definitions}NULL};

const tv_program ${name}_program = {
    .struct_size = sizeof(tv_program),
    .name = \"${name}\",
    .group_size = ${group_size},
    .definitions = definitions,
${fields}};
")

set(rule "${output}:" ${paths})
list(TRANSFORM rule REPLACE " " "\\\\ ")
list(JOIN rule " " rule)
file(WRITE ${output}.d "${rule}\n")
