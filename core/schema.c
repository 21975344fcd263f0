/* Reading the option tables of modules, which may be older or newer than this library. */
#include "schema.h"

#include <string.h>

enum {
    MAX_BASES = 16
};

static tv_schema sized_schema(const tv_schema *theirs)
{
    tv_schema ours = {.struct_size = sizeof ours};
    tv_struct_copy(&ours, theirs);
    return ours;
}

static size_t count_options(const tv_schema *schema)
{
    size_t count = 0;
    for (; schema; schema = sized_schema(schema).base)
        count += sized_schema(schema).option_count;
    return count;
}

bool tv_schema_option(const tv_schema *schema, size_t index, tv_option *option, size_t size)
{
    if (!option || index >= count_options(schema))
        return false;
    tv_schema level = sized_schema(schema);
    while (index < count_options(level.base))
        level = sized_schema(level.base);
    index -= count_options(level.base);
    memset(option, 0, size);
    if (level.options)
        memcpy(option, (const char *)level.options + index * level.option_size,
               size < level.option_size ? size : level.option_size);
    return true;
}

size_t option_item_size(const tv_option *option)
{
    switch (option->type) {
    case TV_OPTION_BOOL:
        return sizeof(bool);
    case TV_OPTION_INT:
    case TV_OPTION_REAL:
        return sizeof(int64_t);
    case TV_OPTION_TEXT:
    case TV_OPTION_PATH:
        return sizeof(const char *);
    case TV_OPTION_CHOICE:
        return sizeof(int32_t);
    default:
        return 0;
    }
}

static tv_status check_option(const tv_schema *schema, size_t index, const tv_option *option)
{
    if (!option->name)
        return tv_fail(TV_ERR_ARGUMENT, "option %zu has no name", index);
    const size_t room = sized_schema(schema).values_size;
    const size_t size =
        option->flags & TV_OPTION_LIST ? sizeof(tv_option_list) : option_item_size(option);
    if (option->offset > room || size > room - option->offset)
        return tv_fail(TV_ERR_ARGUMENT, "option '%s' lies outside its struct", option->name);
    if (option->type == TV_OPTION_CHOICE && (!option->choices || !option->choices[0]))
        return tv_fail(TV_ERR_ARGUMENT, "option '%s' has no choices", option->name);
    tv_option earlier;
    for (size_t i = 0; i < index && schema_option(schema, i, &earlier); i++)
        if (name_equal(earlier.name, option->name) ||
            (option->letter && earlier.letter == option->letter))
            return tv_fail(TV_ERR_ARGUMENT, "options '%s' and '%s' share a flag", earlier.name,
                           option->name);
    return TV_OK;
}

tv_status schema_check(const tv_schema *schema)
{
    int depth = 0;
    for (const tv_schema *level = schema; level; level = sized_schema(level).base)
        if (depth++ > MAX_BASES)
            return tv_fail(TV_ERR_ARGUMENT, "a schema has more than %d bases", MAX_BASES);
    tv_option option;
    for (size_t i = 0; schema_option(schema, i, &option); i++)
        TV_TRY(check_option(schema, i, &option));
    return TV_OK;
}

bool schema_find(const tv_schema *schema, nearest_name *nearest, tv_option *option)
{
    for (size_t i = 0; schema_option(schema, i, option); i++) {
        if (name_equal_any_case(option->name, nearest->wanted))
            return true;
        if (option->type != TV_OPTION_REFUSED)
            nearest_offer(nearest, option->name);
    }
    return false;
}

tv_status fail_unknown(tv_status status, const char *what, const nearest_name *nearest)
{
    if (!nearest->best[0])
        return tv_fail(status, "unknown %s '%s'", what, nearest->wanted);
    return tv_fail(status, "unknown %s '%s'; the nearest valid one is '%s'", what, nearest->wanted,
                   nearest->best);
}
