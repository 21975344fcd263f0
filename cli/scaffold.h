#ifndef CLI_SCAFFOLD_H
#define CLI_SCAFFOLD_H

/** What the files call their plugin. */
#define SCAFFOLD_NAME "example"

typedef struct {
    const char *path, *text;
} scaffold_file;

/** The project in examples/plugin. Ends with a null path. */
extern const scaffold_file scaffold_files[];

#endif
