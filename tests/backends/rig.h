/** The configured backend, opened anew with settings of the test's choosing. */
#ifndef TESTS_RIG_H
#define TESTS_RIG_H

#include "support.h"

typedef struct rig {
    tv_context *context;
    tv_device *device;
    tv_stream *stream;
    int compilations, cache_hits, cache_failures; /**< as the log tells them */
} rig;

/** The arguments are keys of the backend's section, each followed by its value. */
#define RIG_OPEN(...) rig_open((const char *const[]){__VA_ARGS__, NULL})
rig *rig_open(const char *const *settings);
void rig_close(rig *opened);

void *rig_alloc(const rig *opened, tv_index bytes);
void rig_download(const rig *opened, void *host, const void *device, tv_index bytes);

/** A GPU-only program of these files, with groups of 64. */
tv_program rig_program(const tv_source_file *files, size_t count);

#endif
