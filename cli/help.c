#include "help.h"

#include "flags.h"
#include "names.h"
#include "top_level.h"

#include <stdio.h>
#include <string.h>

enum {
    WIDTH = 100,
    NAME_COLUMN = 14,
    OPTION_COLUMN = 34,
};

/* Text that is being wrapped, and where its next word goes. */
typedef struct {
    int indent, column;
} paragraph;

static void new_line(paragraph *text)
{
    text->column = printf("\n%*s", text->indent, "") - 1;
}

static paragraph start_after(int column, int indent)
{
    paragraph text = {indent, indent};
    if (column + 2 > indent)
        new_line(&text);
    else
        printf("%*s", indent - column, "");
    return text;
}

static void put_words(paragraph *text, const char *words)
{
    while (words && *(words += strspn(words, " "))) {
        const int length = (int)strcspn(words, " \n");
        if (length == 0 || (text->column > text->indent && text->column + length >= WIDTH))
            new_line(text);
        text->column += printf("%s%.*s", text->column > text->indent ? " " : "", length, words);
        words += length ? length : 1;
    }
}

static void put_entry(const char *name, const char *summary)
{
    paragraph text = start_after(printf("  %s", name), NAME_COLUMN);
    put_words(&text, summary);
    putchar('\n');
}

static int put_placeholder(const tv_option *option)
{
    static const char *const by_type[] = {[TV_OPTION_INT] = "N",
                                          [TV_OPTION_REAL] = "NUMBER",
                                          [TV_OPTION_TEXT] = "TEXT",
                                          [TV_OPTION_PATH] = "PATH"};
    int width = 0;
    if (option->type == TV_OPTION_CHOICE && !option->unit) {
        for (const char *const *choice = option->choices; *choice; choice++)
            width += printf("%s%s", width ? "|" : "", *choice);
    } else {
        const char *plain = (size_t)option->type < TV_COUNT(by_type) ? by_type[option->type] : NULL;
        width = printf("%s", option->unit ? option->unit : plain ? plain : "VALUE");
    }
    return width + printf("%s", option->flags & TV_OPTION_LIST ? "..." : "");
}

static int put_flag(const tv_option *option, bool with_letter)
{
    if (option->flags & TV_OPTION_POSITIONAL)
        return printf("  %s", option->name);
    int width = with_letter ? printf("  -%c, ", option->letter) : printf("      ");
    /* A switch that is not simply off by default is of use in both forms. */
    const bool negatable = option->type == TV_OPTION_BOOL && option->default_value &&
                           !name_equal_any_case(option->default_value, "false");
    width += printf("--%s%s", negatable ? "[no-]" : "", option->name);
    if (option->type != TV_OPTION_BOOL) {
        width += printf(" ");
        width += put_placeholder(option);
    }
    return width;
}

static void put_option(const tv_option *option, bool with_letter)
{
    paragraph text = start_after(put_flag(option, with_letter), OPTION_COLUMN);
    put_words(&text, option->help);
    char note[256];
    if (option->type == TV_OPTION_CHOICE && option->unit)
        for (const char *const *choice = option->choices; *choice; choice++) {
            snprintf(note, sizeof note, "%s%s%s", choice == option->choices ? "(" : "", *choice,
                     choice[1] ? "," : ")");
            put_words(&text, note);
        }
    if (option->flags & TV_OPTION_REQUIRED) {
        put_words(&text, "[required]");
    } else if (option->default_value && *option->default_value) {
        snprintf(note, sizeof note, "[default: %s]", option->default_value);
        put_words(&text, note);
    }
    putchar('\n');
}

static void put_global_options(const tv_schema *own)
{
    puts("\nGlobal options:");
    tv_option global, option;
    for (size_t i = 0; option_at(&global_schema, i, &global); i++) {
        bool name_free = true, letter_free = global.letter != 0;
        for (size_t j = 0; option_at(own, j, &option); j++) {
            name_free &= !name_equal(option.name, global.name);
            letter_free &= option.letter != global.letter;
        }
        if (name_free)
            put_option(&global, letter_free);
    }
}

static tv_status put_plugin_entry(void *context, const char *name, const char *path)
{
    (void)path;
    const tv_plugin *plugin = NULL;
    const bool loads = tv_plugin_find(context, name, &plugin) == TV_OK;
    put_entry(name, loads ? plugin->summary : "(does not load; `trivet info` says why)");
    return TV_OK;
}

static void put_command_entry(void *unused, const tv_plugin *plugin, const tv_command *command)
{
    (void)unused;
    (void)plugin;
    put_entry(command->name, command->summary);
}

tv_status help_program(tv_context *context, const tv_command *const *builtins)
{
    puts("Usage: trivet PLUGIN COMMAND [OPTION...]\n"
         "       trivet COMMAND [OPTION...]\n\n"
         "Runs scientific algorithms on a CPU or a GPU.");
    if (context) {
        puts("\nPlugins:");
        TV_TRY(tv_module_list(context, TV_MODULE_PLUGIN, put_plugin_entry, context));
    }
    puts("\nCommands:");
    for (; *builtins; builtins++)
        put_entry((*builtins)->name, (*builtins)->summary);
    if (context)
        TV_TRY(top_level_list(context, put_command_entry, NULL));
    put_global_options(NULL);
    puts("\n`trivet PLUGIN --help` lists a plugin's commands.");
    return TV_OK;
}

void help_plugin(const tv_plugin *plugin)
{
    printf("Usage: trivet %s COMMAND [OPTION...]\n\n%s\n\nCommands:\n", plugin->name,
           plugin->summary);
    for (const tv_command *const *command = plugin->commands; *command; command++)
        put_entry((*command)->name, (*command)->summary);
    printf("\n`trivet %s COMMAND --help` lists a command's options.\n", plugin->name);
}

static void put_usage(const char *plugin, const tv_command *command)
{
    printf("Usage: trivet %s%s%s", plugin ? plugin : "", plugin ? " " : "", command->name);
    tv_option option;
    for (size_t i = 0; option_at(command->schema, i, &option); i++) {
        const bool required = option.flags & TV_OPTION_REQUIRED;
        if (option.flags & TV_OPTION_POSITIONAL) {
            printf(required ? " <%s>%s" : " [<%s>%s]", option.name,
                   option.flags & TV_OPTION_LIST ? "..." : "");
        } else if (required) {
            if (option.letter)
                printf(" -%c ", option.letter);
            else
                printf(" --%s ", option.name);
            put_placeholder(&option);
        }
    }
    puts(" [OPTION...]\n");
}

static void put_options(const tv_schema *schema, const char *heading, uint32_t positional)
{
    tv_option option;
    for (size_t i = 0, shown = 0; option_at(schema, i, &option); i++)
        if (option.type != TV_OPTION_REFUSED &&
            (option.flags & TV_OPTION_POSITIONAL) == positional) {
            if (shown++ == 0)
                printf("\n%s:\n", heading);
            put_option(&option, option.letter != 0);
        }
}

static void put_refused(const tv_schema *schema)
{
    paragraph text = {0};
    tv_option option;
    for (size_t i = 0; option_at(schema, i, &option); i++) {
        if (option.type != TV_OPTION_REFUSED)
            continue;
        if (!text.indent) {
            printf("\nNot supported, and refused by name:\n  ");
            text = (paragraph){2, 2};
        }
        char flag[128];
        snprintf(flag, sizeof flag, "--%s", option.name);
        put_words(&text, flag);
    }
    if (text.indent)
        putchar('\n');
}

void help_command(const char *plugin, const tv_command *command)
{
    put_usage(plugin, command);
    put_words(&(paragraph){0}, command->description ? command->description : command->summary);
    putchar('\n');
    put_options(command->schema, "Arguments", TV_OPTION_POSITIONAL);
    put_options(command->schema, "Options", 0);
    put_refused(command->schema);
    put_global_options(command->schema);
}
