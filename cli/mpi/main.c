/* mpirun -n K trivet-mpi PLUGIN COMMAND [OPTION...]. Rank 0 speaks for the job. */
#include "console.h"
#include "invocation.h"
#include "world.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static const tv_team *team;
static bool (*console_cancel)(void *user_data);

static bool on_cancel(void *user_data)
{
    return console_cancel(user_data) || world_has_alarm();
}

static void join_team(tv_context_options *options)
{
    options->team = team;
    console_cancel = options->cancel;
    options->cancel = on_cancel;
    if (team->rank > 0) {
        options->log = NULL;
        options->progress = NULL;
    }
}

int main(int argc, char **argv)
{
    console_reserve_streams();
    tv_status status = world_join(&argc, &argv, &team);
    if (team->rank > 0 && !freopen("/dev/null", "w", stdout))
        status = tv_fail(TV_ERR_IO, "cannot open /dev/null: %s", strerror(errno));
    if (status == TV_OK)
        status = invocation_run(argc, argv, join_team);
    status = world_leave(status);
    /* At another rank's failing exit, mpirun would kill rank 0 before it could say why. */
    return team->rank == 0 ? console_close(status) : 0;
}
