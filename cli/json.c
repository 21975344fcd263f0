#include "json.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static json_t *summary, *units, *warnings;

json_t *json_text(const char *text)
{
    if (!text)
        return json_null();
    json_t *string = json_string(text);
    if (string)
        return string;
    char *plain = strdup(text);
    for (char *c = plain; c && *c; c++)
        if ((unsigned char)*c > '~')
            *c = '?';
    string = json_string(plain);
    free(plain);
    return string;
}

json_t *summary_object(void)
{
    return summary;
}

void summary_open(void)
{
    summary = json_object();
    units = json_object();
    warnings = json_array();
}

static json_t *json_number(double number)
{
    if (!isfinite(number))
        return json_null();
    return number == rint(number) && fabs(number) < 0x1p53 ? json_integer((json_int_t)number)
                                                           : json_real(number);
}

void summary_add_fact(const tv_fact *fact)
{
    json_t *value = fact->text ? json_text(fact->text) : json_number(fact->number);
    const char *earlier = json_string_value(json_object_get(summary, fact->key));
    /* Joined, so that a key has one type however often it comes. */
    if (earlier && json_is_string(value))
        json_object_set_new(summary, fact->key,
                            json_sprintf("%s\n%s", earlier, json_string_value(value)));
    else
        json_object_set(summary, fact->key, value);
    json_decref(value);
    if (fact->unit && *fact->unit)
        json_object_set_new(units, fact->key, json_text(fact->unit));
}

void summary_add_warning(const char *message)
{
    if (summary)
        json_array_append_new(warnings, json_text(message));
}

void summary_close(const char *error)
{
    if (!summary)
        return;
    json_object_set_new(summary, "units", units);
    json_object_set_new(summary, "warnings", warnings);
    json_object_set_new(summary, "error", json_text(error));
    json_dumpf(summary, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(15));
    putchar('\n');
    json_decref(summary);
    summary = NULL;
}
