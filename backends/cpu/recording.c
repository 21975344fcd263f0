/* A recording is the list of the tasks that would have run, each with a copy of its arguments. */
#include "cpu.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

struct cpu_step {
    struct cpu_step *next;
    cpu_work work;
    alignas(TV_ALIGNMENT) char args[];
};

static void run(tv_stream *stream, const cpu_work *work, const void *args)
{
    if (work->is_serial)
        work->task(args, &(tv_chunk){.row_end = work->extent.rows, .end = work->extent.columns});
    else
        pool_run(cpu_of(stream)->workers, work->extent, work->task, args);
}

tv_status cpu_submit(tv_stream *stream, cpu_work work, const void *args, size_t args_size)
{
    cpu_stream *state = tv_stream_state(stream);
    if (!state->next_step) {
        run(stream, &work, args);
        return TV_OK;
    }
    void *memory = NULL;
    if (posix_memalign(&memory, alignof(cpu_step), sizeof(cpu_step) + args_size) != 0)
        return tv_fail(TV_ERR_MEMORY, "out of memory for a recording");
    cpu_step *step = memory;
    *step = (cpu_step){.work = work};
    memcpy(step->args, args, args_size);
    *state->next_step = step;
    state->next_step = &step->next;
    return TV_OK;
}

tv_status cpu_record_begin(tv_stream *stream)
{
    cpu_stream *state = tv_stream_state(stream);
    state->next_step = &state->first_step;
    return TV_OK;
}

tv_status cpu_record_end(tv_stream *stream, void **recording)
{
    cpu_stream *state = tv_stream_state(stream);
    *recording = state->first_step;
    *state = (cpu_stream){0};
    return TV_OK;
}

tv_status cpu_replay(tv_stream *stream, void *recording)
{
    for (const cpu_step *step = recording; step; step = step->next)
        run(stream, &step->work, step->args);
    return TV_OK;
}

void cpu_recording_destroy(tv_stream *stream, void *recording)
{
    (void)stream;
    for (cpu_step *step = recording, *next; step; step = next) {
        next = step->next;
        free(step);
    }
}
