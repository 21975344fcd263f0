#include "job.h"

#include "../api.h"
#include "budget.h"
#include "plain_optics.h"
#include "products.h"
#include "reader.h"
#include "task.h"

#include <stdlib.h>

typedef struct job_state {
    dataset set;
    summary facts;
    tv_device *device;
    tv_stream *stream;
    products *files;
    image_reader *reader;
    tv_recon_plan *plan;
    tv_recon_particle particles[READER_MAX_BATCH];
} job_state;

static tv_status load_dataset(void *set)
{
    TV_TRY(dataset_read_table(set));
    return dataset_prepare(set);
}

static tv_status open_device(job_state *state)
{
    TV_TRY(tv_device_open(state->set.context, NULL, TV_DEVICE_CONFIGURED, &state->device));
    return tv_stream_create(state->device, &state->stream);
}

/* The plan's copy of one of the table's optics groups. */
typedef struct added_optics {
    tv_index box;
    int32_t index;
} added_optics;

/* A group that states no box gets a copy for each box that its stacks have. */
static tv_status renumber_optics(job_state *state, added_optics *added)
{
    const dataset *set = &state->set;
    for (tv_index i = 0; i < set->count; i++) {
        io_particle *row = &set->table.rows[set->order[i].row];
        added_optics *copy = &added[row->particle.optics];
        const tv_index box = set->stacks[row->stack].box;
        if (copy->box != box) {
            tv_recon_optics optics = set->table.optics[row->particle.optics].optics;
            optics.box = copy->box = box;
            if (set->options.ctf == TV_RECON_CTF_NONE)
                optics_drop_transfer(&optics);
            const tv_status status = recon_api.add_optics(state->plan, &optics, &copy->index);
            if (status != TV_OK)
                return io_particles_fail_within(status, &set->table, row);
        }
        row->particle.optics = copy->index;
    }
    return TV_OK;
}

static tv_status create_plan(job_state *state)
{
    TV_TRY(recon_api.create(state->stream, &state->set.options, &state->plan));
    added_optics *added = calloc((size_t)state->set.table.optics_count, sizeof *added);
    if (!added)
        return tv_fail(TV_ERR_MEMORY, "too little memory to list the optics groups");
    const tv_status status = renumber_optics(state, added);
    free(added);
    return status;
}

static tv_status create_reader(void *argument)
{
    job_state *state = argument;
    return reader_create(&state->set, state->device, &state->reader);
}

static tv_status insert_batch(job_state *state, const image_batch *images)
{
    const dataset *set = &state->set;
    for (tv_index i = 0; i < images->count; i++)
        state->particles[i] = set->table.rows[set->order[images->first + i].row].particle;
    const tv_index shape[] = {images->count, images->box, images->box};
    const tv_array pixels = tv_array_dense(images->pixels, NULL, TV_FLOAT32, 3, shape);
    const tv_recon_batch batch = {
        .struct_size = sizeof batch,
        .images = &pixels,
        .particles = state->particles,
        .particle_size = sizeof(tv_recon_particle),
    };
    return recon_api.insert(state->plan, &batch);
}

static tv_status insert_all(job_state *state)
{
    static const char stage[] = "Inserting particles";
    const dataset *set = &state->set;
    image_batch images;
    for (tv_index done = 0; done < set->count; done += images.count) {
        TV_TRY(tv_progress(set->context, stage, done, set->count));
        TV_TRY(reader_next(state->reader, &images));
        TV_TRY(insert_batch(state, &images));
    }
    TV_TRY(recon_api.flush(state->plan));
    return tv_progress(set->context, stage, set->count, set->count);
}

static tv_status blame_bad_image(const job_state *state, tv_status status)
{
    const tv_index position = status == TV_ERR_DATA ? recon_api.bad_image(state->plan) : -1;
    if (position < 0)
        return status;
    const dataset *set = &state->set;
    const image_place *place = &set->order[position];
    tv_fail(status, "image %d of %s has a pixel that is not finite (NaN or infinity)",
            place->image + 1, set->stacks[place->stack].path);
    return io_particles_fail_within(status, &set->table, &set->table.rows[place->row]);
}

/* A GPU takes long to start, to plan and to pin memory, so other work runs beside each. */
static tv_status run(job_state *state)
{
    task beside;
    TV_TRY(task_start(&beside, load_dataset, &state->set));
    TV_TRY(task_join(&beside, open_device(state)));

    budget memory;
    TV_TRY(budget_estimate(&state->set, state->device, &memory));
    summary_add_table(&state->facts, &state->set.table);
    summary_add_job(&state->facts, &state->set, state->device);
    TV_TRY(budget_check(&state->set, &memory));
    if (memory.slab_count > 0)
        tv_report_number(state->set.context, "slabs", (double)memory.slab_count, NULL);
    TV_TRY(products_open(&state->set, state->stream, &state->files));

    TV_TRY(task_start(&beside, create_reader, state));
    TV_TRY(task_join(&beside, create_plan(state)));
    TV_TRY(blame_bad_image(state, insert_all(state)));
    TV_TRY(blame_bad_image(state, products_make(state->files, state->plan, &state->facts)));

    /* The last map is still being written, which hides the time that this takes. */
    reader_destroy(state->reader);
    state->reader = NULL;
    recon_api.destroy(state->plan);
    state->plan = NULL;
    return products_commit(state->files);
}

tv_status job_advise(tv_status status, const char *remedy)
{
    if (status == TV_OK || !remedy)
        return status;
    return tv_fail(status, "%s\ntry %s", tv_last_error(), remedy);
}

tv_status job_run(tv_context *context, const recon_job *job)
{
    job_state *state = calloc(1, sizeof *state);
    if (!state)
        return tv_fail(TV_ERR_MEMORY, "out of memory");
    state->set = (dataset){.context = context, .job = job};
    state->facts.context = context;

    const tv_status status = run(state);

    reader_destroy(state->reader);
    recon_api.destroy(state->plan);
    products_close(state->files);
    tv_stream_destroy(state->stream);
    tv_device_close(state->device);
    dataset_free(&state->set);
    free(state);
    return status;
}
