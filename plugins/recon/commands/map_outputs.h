/** The files that are made from finished sums: maps, their FSC and a report. */
#ifndef RECON_COMMANDS_MAP_OUTPUTS_H
#define RECON_COMMANDS_MAP_OUTPUTS_H

#include "commands/summary.h"

typedef struct map_names {
    const char *map;
    /** If null, the half maps are named after the map, and their FSC is written too. */
    const char *half_maps[2];
    bool report;
    bool postprocess; /**< if the halves are gold standard */
    int32_t subset;   /**< the half that the map itself is of, or 0 */
} map_names;

typedef struct map_outputs map_outputs;

/** Adds the files of the budget's sums to `outputs`. They live in the scope of its device. */
tv_status map_outputs_open(const budget *memory, const map_names *names, tv_io_outputs *outputs,
                           map_outputs **made);

/** Takes the maps from the plan, and writes each while the next is computed. After a success the
 *  last are still being written, so call map_outputs_commit. */
tv_status map_outputs_make(map_outputs *files, tv_recon_plan *plan, summary *facts);

/** Compares and post-processes the halves, in the memory that the plan had: destroy that first.
 *  Then it writes the report, gives all files their names, and lists them in the summary. */
tv_status map_outputs_commit(map_outputs *files);

#endif
