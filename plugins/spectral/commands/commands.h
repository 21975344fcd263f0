/** The commands that serve any table, and what their flags share. */
#ifndef SPECTRAL_COMMANDS_COMMANDS_H
#define SPECTRAL_COMMANDS_COMMANDS_H

#include <trivet/plugin.h>

extern const tv_command spectral_compress_command, spectral_eval_command;

/** A row of the option table of the struct `owner`; the rest is its help, then any other fields. */
#define OPTION_OF(owner, flag, kind, field, ...)                                                   \
    {                                                                                              \
        .name = (flag), .type = TV_OPTION_##kind, .offset = offsetof(owner, field),                \
        .help = __VA_ARGS__                                                                        \
    }

#define COUNT_RANGE .min = 1, .max = 1e15, .unit = "N"

#define PRECISION_CHOICES                                                                          \
    .choices = (const char *const[]){"float64", "float32", NULL}, .default_value = "float64"

static inline tv_dtype chosen_precision(int32_t choice)
{
    return choice == 0 ? TV_FLOAT64 : TV_FLOAT32;
}

#endif
