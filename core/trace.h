/* Tracing: the device's own times for the work on each stream. */
#ifndef CORE_TRACE_H
#define CORE_TRACE_H

#include "device.h"

typedef struct {
    const char *kind;         /**< a literal, such as "kernel" */
    const char *owner, *name; /**< the first may be null */
    tv_index size;            /**< items, elements or bytes, after the kind */
} trace_label;

/** Gives a new stream its trace, if the configuration asks for one. */
tv_status trace_attach(tv_stream *stream);
/** For a stream whose work is finished. */
void trace_detach(tv_stream *stream);

void trace_begin(tv_stream *stream);
/** Returns `status`. */
tv_status trace_end(tv_stream *stream, trace_label label, tv_status status);

/** Evaluates `call`, which queues work on the stream. The rest are the fields of its label. */
#define TRACED(on, call, ...)                                                                      \
    ((on)->trace ? (trace_begin(on), trace_end(on, (trace_label){__VA_ARGS__}, call)) : (call))

#endif
