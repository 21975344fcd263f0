/* The syntax of an ini file. inih sees one line at a time, because left to itself it would cut
 * long lines, join indented ones to the key above, and pass over sections that have no keys. */
#include "ini_file.h"

#include "error.h"

#include <errno.h>
#include <ini.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_FILE_BYTES = 1 << 20,
    MAX_ENTRIES = 4096,
    INIH_LINE_BYTES = 190,
};

typedef struct {
    char section[INIH_LINE_BYTES], key[INIH_LINE_BYTES];
    const char *origin;
    int entries;
    ini_visitor visit;
    void *user_data;
} ini_reading;

static char *skip_blanks(char *text)
{
    return text + strspn(text, " \t");
}

static char *trim(char *text)
{
    size_t length = strlen(text);
    while (length && strchr(" \t", text[length - 1]))
        text[--length] = '\0';
    return skip_blanks(text);
}

static bool is_blank_or_comment(char *text)
{
    return strchr(";#", *skip_blanks(text)) != NULL;
}

static int keep_section(void *reading, const char *section, const char *key, const char *value)
{
    (void)key, (void)value;
    return snprintf(((ini_reading *)reading)->section, INIH_LINE_BYTES, "%s", section) > 0;
}

static int keep_key(void *reading, const char *section, const char *key, const char *value)
{
    (void)section, (void)value;
    return snprintf(((ini_reading *)reading)->key, INIH_LINE_BYTES, "%s", key) > 0;
}

static tv_status read_heading(ini_reading *reading, char *line)
{
    char text[INIH_LINE_BYTES];
    snprintf(text, sizeof text, "%.100s\nkey=", line);
    if (ini_parse_string(text, keep_section, reading) != 0 ||
        !is_blank_or_comment(strchr(line, ']') + 1))
        return tv_fail(TV_ERR_ARGUMENT, "expected [section] alone on its line, but found '%.80s'",
                       line);
    return reading->visit(reading->user_data, trim(reading->section), NULL, NULL, reading->origin);
}

/* Strips a comment, and the quotes that let a value hold one's mark or end in blanks. */
static tv_status clean_value(char **value)
{
    char *text = skip_blanks(*value);
    if (*text == '"' || *text == '\'') {
        char *closing = strchr(text + 1, *text);
        if (!closing || !is_blank_or_comment(closing + 1))
            return tv_fail(TV_ERR_ARGUMENT, "quotes must enclose the whole value, but found %.80s",
                           text);
        *closing = '\0';
        *value = text + 1;
        return TV_OK;
    }
    char *end = text;
    while (*end && !(strchr(";#", *end) && strchr(" \t", end[-1])))
        end++;
    *end = '\0';
    *value = trim(text);
    return TV_OK;
}

static tv_status read_assignment(ini_reading *reading, char *line)
{
    char text[INIH_LINE_BYTES];
    snprintf(text, sizeof text, "%s", line);
    char *value = strpbrk(line, "=:");
    /* inih succeeds without a key where it sees a comment, as it does after any white space. */
    reading->key[0] = '\0';
    if (!value || ini_parse_string(text, keep_key, reading) != 0 || !reading->key[0])
        return tv_fail(TV_ERR_ARGUMENT,
                       "expected 'key = value', [section] or a comment, but found '%.80s'", line);
    if (!reading->section[0])
        return tv_fail(TV_ERR_ARGUMENT, "'%s' comes before any section heading, such as [trivet]",
                       reading->key);
    value++;
    TV_TRY(clean_value(&value));
    return reading->visit(reading->user_data, trim(reading->section), reading->key, value,
                          reading->origin);
}

static tv_status read_line(ini_reading *reading, char *line)
{
    if (is_blank_or_comment(line))
        return TV_OK;
    if (++reading->entries > MAX_ENTRIES)
        return tv_fail(TV_ERR_ARGUMENT, "more than %d headings and keys", MAX_ENTRIES);
    return *line == '[' ? read_heading(reading, line) : read_assignment(reading, line);
}

/* Files that were joined have a byte order mark on a later line too. */
static char *skip_margin(char *line)
{
    static const char mark[] = "\xEF\xBB\xBF";
    return skip_blanks(strncmp(line, mark, strlen(mark)) == 0 ? line + strlen(mark) : line);
}

static tv_status read_lines(ini_reading *reading, const char *path, char *text)
{
    tv_status status = TV_OK;
    for (int number = 1; *text && status == TV_OK; number++) {
        char *line = text, *end = text + strcspn(text, "\r\n");
        text = end + (strncmp(end, "\r\n", 2) == 0 ? 2 : *end != '\0');
        *end = '\0';
        char *origin = NULL;
        if (asprintf(&origin, "%s:%d", path, number) < 0)
            return fail_memory();
        reading->origin = origin;
        status = tv_fail_within(read_line(reading, skip_margin(line)), "%s", origin);
        free(origin);
    }
    return status;
}

static tv_status read_text(const char *path, char *text)
{
    FILE *file = fopen(path, "rbe");
    const size_t size = file ? fread(text, 1, MAX_FILE_BYTES + 1, file) : 0;
    const int error = !file || ferror(file) ? errno : 0;
    if (file)
        fclose(file);
    if (error)
        return tv_fail(TV_ERR_IO, "cannot read the configuration file %s: %s", path,
                       strerror(error));
    if (size > MAX_FILE_BYTES)
        return tv_fail(TV_ERR_ARGUMENT, "%s is too large for a configuration file (1 MiB)", path);
    if (memchr(text, '\0', size))
        return tv_fail(TV_ERR_ARGUMENT, "%s is binary or UTF-16; save it as UTF-8 text", path);
    text[size] = '\0';
    return TV_OK;
}

tv_status ini_file_read(const char *path, ini_visitor visit, void *user_data)
{
    char *text = calloc(MAX_FILE_BYTES + 1, 1);
    if (!text)
        return fail_memory();
    ini_reading reading = {.visit = visit, .user_data = user_data};
    tv_status status = read_text(path, text);
    if (status == TV_OK)
        status = read_lines(&reading, path, text);
    free(text);
    return status;
}
