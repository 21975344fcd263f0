/** Runs of `trivet`, alone or as MPI ranks, that may be cut short. */
#ifndef TESTS_INTERRUPTIONS_H
#define TESTS_INTERRUPTIONS_H

#include "support.h"

/** Flags for two devices: emulated ones, or else the backend's first, twice. */
const char *two_devices(void);

/** With 0 ranks it runs `trivet`, else `trivet-mpi`. */
test_outcome run_line(int ranks, const char *line);
/** Requires success, and gives the standard output. */
const char *run_to_the_end(int ranks, const char *line);

/** Adds flags to `line` that save the file `saved` as often as can be, and ends that job by
 *  `signal` until it has left one. */
test_outcome leave_a_checkpoint(int ranks, const char *line, int signal);

/** Kills the job at random moments, some while it is saving, and restarts it until it ends. */
void finish_despite_kills(const char *line, uint64_t *seed);

#endif
