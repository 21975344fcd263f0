/** Rows that the commands' option tables share. */
#ifndef CRYSTAL_OPTIONS_H
#define CRYSTAL_OPTIONS_H

#include <trivet/schema.h>
#include <trivet/spectral_crystal.h>

/** For a table over the struct OPTIONS. The rest is the help, then any other fields. */
#define OPTION(flag, kind, field, ...)                                                             \
    {                                                                                              \
        .name = (flag), .type = TV_OPTION_##kind, .offset = offsetof(OPTIONS, field),              \
        .help = __VA_ARGS__                                                                        \
    }

/** The two constants that a table depends on, in OPTIONS' `material`. They are 0 if not given. */
#define FLOW_RULE_OPTIONS(otherwise)                                                               \
    OPTION("rate-sensitivity", REAL, material.rate_sensitivity,                                    \
           "m; by default " otherwise "0.012", .min = TV_CRYSTAL_MIN_SENSITIVITY, .max = 1,        \
           .unit = "M"),                                                                           \
        OPTION("reference-rate", REAL, material.reference_rate_per_s,                              \
               "g0; by default " otherwise "0.001", .min = 1e-20, .max = 1e20,                     \
               .unit = "PER_SECOND")

#endif
