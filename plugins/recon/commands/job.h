/** A reconstruction from files, as every front end describes it. */
#ifndef RECON_JOB_H
#define RECON_JOB_H

#include "io/checkpoint.h"

#include <trivet/plugin.h>
#include <trivet/recon.h>

#define JOB_ALL_CLASSES (-1)

/** How a front end's user asks for each thing, for advice in messages; null if there is no way. */
typedef struct job_remedies {
    const char *no_halves, *low_padding, *stack_folder, *pixel_size;
} job_remedies;

/** How the work is carried out, which leaves the result as it is. */
typedef struct job_means {
    double memory_gigabytes; /**< on the device; 0 for what is free */
    const char *part;        /**< "I/N", to write that share's sums in place of the map */
    io_checkpoint_options checkpoint;
} job_means;

/** Start from RECON_JOB_INIT. Zero or null leaves a field to the table. */
typedef struct recon_job {
    const char *table;
    tv_option_list passthrough;
    tv_option_list parts; /**< that a merge reads in place of a table */
    const char *stack_folder;
    /** Replaces the table's pixel size. Shifts keep their length in pixels. */
    double image_pixel_angstrom;
    double fallback_pixel_angstrom; /**< for images that have no other */
    bool fallback_pixel_is_guess;

    int32_t subset;
    int64_t class_number;
    bool weigh_by_merit;
    bool invert_contrast;

    tv_recon_options method;
    /** Lets the table turn `method.ctf` off, or say that the phases are already flipped. */
    bool ctf_follows_table;
    double max_cycles_per_pixel; /**< another way to give the resolution limit */
    const char *weighting_fsc;
    job_means means;

    const char *map;
    bool halves, per_class, report;
    /** If null, the half maps are named after the map, and their FSC is written too. */
    const char *half_maps[2];

    job_remedies remedies;
} recon_job;

#define RECON_JOB_INIT                                                                             \
    {                                                                                              \
        .class_number = JOB_ALL_CLASSES, .method = TV_RECON_OPTIONS_INIT                           \
    }

/** Writes all of the job's files, or none. */
tv_status job_run(tv_context *context, const recon_job *job);

/** Adds "try REMEDY" to the message of a failure, unless `remedy` is null. */
tv_status job_advise(tv_status status, const char *remedy);

#endif
