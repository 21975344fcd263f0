/* Work is bracketed by events, which are read only when many have gathered, so that a traced
 * stream stays asynchronous. */
#include "trace.h"

#include "trace_file.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    PENDING_SPANS = 1024
};

typedef struct {
    tv_event *start, *stop;
    trace_span span;
} pending_span;

struct stream_trace {
    trace_file *file;
    int32_t track;
    int32_t depth; /**< a transform may launch kernels, which are then part of it */
    bool is_open;
    /** Times are measured from here. It moves on, as a driver's long times are coarse. */
    tv_event *anchor;
    double anchor_seconds;
    size_t count;
    pending_span spans[PENDING_SPANS];
};

tv_status trace_attach(tv_stream *stream)
{
    trace_file *file = NULL;
    TV_TRY(trace_file_find(stream->device->context, &file));
    if (!file)
        return TV_OK;
    struct stream_trace *trace = stream->trace = calloc(1, sizeof *trace);
    if (!trace)
        return fail_memory();
    trace->file = file;
    trace->track = trace_file_add_track(file, &stream->device->info);
    TV_TRY(tv_event_create(stream->device, &trace->anchor));
    TV_TRY(tv_event_record(trace->anchor, stream));
    TV_TRY(tv_event_sync(trace->anchor));
    trace->anchor_seconds = trace_file_now(file);
    return TV_OK;
}

/* After a failure of the device there are no times, and the stream's next sync says why. */
static void collect(struct stream_trace *trace)
{
    for (pending_span *each = trace->spans; each < trace->spans + trace->count; each++) {
        double gap = 0;
        if (tv_event_elapsed(trace->anchor, each->start, &gap) != TV_OK ||
            tv_event_elapsed(each->start, each->stop, &each->span.seconds) != TV_OK)
            break;
        each->span.start_seconds = trace->anchor_seconds + gap;
        trace_file_add(trace->file, trace->track, &each->span);
        trace->anchor_seconds = each->span.start_seconds + each->span.seconds;
        tv_event *spare = trace->anchor;
        trace->anchor = each->stop;
        each->stop = spare;
    }
    trace->count = 0;
}

void trace_detach(tv_stream *stream)
{
    struct stream_trace *trace = stream->trace;
    if (!trace)
        return;
    collect(trace);
    for (size_t i = 0; i < PENDING_SPANS; i++) {
        tv_event_destroy(trace->spans[i].start);
        tv_event_destroy(trace->spans[i].stop);
    }
    tv_event_destroy(trace->anchor);
    free(trace);
    stream->trace = NULL;
}

static tv_status mark(tv_stream *stream, tv_event **event)
{
    if (!*event)
        TV_TRY(tv_event_create(stream->device, event));
    return tv_event_record(*event, stream);
}

void trace_begin(tv_stream *stream)
{
    struct stream_trace *trace = stream->trace;
    if (trace->depth++ > 0 || stream->is_recording)
        return;
    if (trace->count == PENDING_SPANS)
        collect(trace);
    trace->is_open = mark(stream, &trace->spans[trace->count].start) == TV_OK;
}

tv_status trace_end(tv_stream *stream, trace_label label, tv_status status)
{
    struct stream_trace *trace = stream->trace;
    if (--trace->depth > 0 || !trace->is_open)
        return status;
    trace->is_open = false;
    pending_span *ended = &trace->spans[trace->count];
    if (status != TV_OK || mark(stream, &ended->stop) != TV_OK)
        return status;
    ended->span = (trace_span){.kind = label.kind, .size = label.size};
    snprintf(ended->span.name, sizeof ended->span.name, "%s%s%s", label.owner ? label.owner : "",
             label.owner ? "/" : "", label.name);
    trace->count++;
    return status;
}
