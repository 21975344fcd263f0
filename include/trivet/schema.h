/** Option schemas: one table over a struct drives flags, help and ini keys. */
#ifndef TRIVET_SCHEMA_H
#define TRIVET_SCHEMA_H

#include <trivet/base.h>

typedef enum tv_option_type {
    TV_OPTION_BOOL = 1,   /**< bool; --name, --no-name or --name=false */
    TV_OPTION_INT = 2,    /**< int64_t */
    TV_OPTION_REAL = 3,   /**< double, finite unless the range is not */
    TV_OPTION_TEXT = 4,   /**< const char * */
    TV_OPTION_PATH = 5,   /**< const char *; in an ini file, relative to that file */
    TV_OPTION_CHOICE = 6, /**< int32_t, the index into `choices`; any letter case */
    /** No field. A flag that users may bring and that is not supported; `help` says why. */
    TV_OPTION_REFUSED = 7,
} tv_option_type;

enum {
    TV_OPTION_REQUIRED = 1 << 0,
    /** Given by its place on the command line, in table order. */
    TV_OPTION_POSITIONAL = 1 << 1,
    /** The field is a tv_option_list. The flag or key may repeat, and numbers may also be
     *  separated by commas or follow the flag as separate words. */
    TV_OPTION_LIST = 1 << 2,
    /** The value must exceed `min`, not merely reach it. */
    TV_OPTION_ABOVE_MIN = 1 << 3,
};

typedef struct tv_option_list {
    const void *items;
    tv_index count;
} tv_option_list;

typedef struct tv_option {
    /** As help shows it. Hyphens and underscores are interchangeable in flags and keys. */
    const char *name;
    const char *help;
    size_t offset;
    tv_option_type type;
    uint32_t flags;
    /** Parsed as a given value is. If null, the field of an absent option is zero. */
    const char *default_value;
    double min, max;            /**< of a number; both zero means no range */
    const char *const *choices; /**< ends with null */
    const char *unit;           /**< stands for the value in help: "ANGSTROM", "FILE" */
    char letter;                /**< the short flag, if any */
} tv_option;

typedef struct tv_schema {
    size_t struct_size;
    size_t values_size; /**< of the struct that the offsets point into */
    const tv_option *options;
    size_t option_count;
    size_t option_size;
    /** Options shared with other schemas, whose struct is the first member of ours; or null. */
    const struct tv_schema *base;
} tv_schema;

/** The fields of a tv_schema initialiser, for a struct type and an array of options over it. */
#define TV_SCHEMA_OF(type, table)                                                                  \
    .struct_size = sizeof(tv_schema), .values_size = sizeof(type), .options = (table),             \
    .option_count = TV_COUNT(table), .option_size = sizeof(tv_option)

#endif
