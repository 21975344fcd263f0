#include "io/search.h"

#include "io/common.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct search {
    char **path;
    bool found;
    char *tried;
} search;

static tv_status try_place(search *state, const char *folder, const char *name)
{
    if (state->found)
        return TV_OK;
    const bool needs_slash = *folder && folder[strlen(folder) - 1] != '/';
    TV_TRY(io_format(state->path, "%s%s%s", folder, needs_slash ? "/" : "", name));
    state->found = access(*state->path, F_OK) == 0;
    const char *note = !state->found && errno == EACCES ? " (permission denied)" : "";
    return io_format(&state->tried, "%s\n  %s%s", state->tried ? state->tried : "", *state->path,
                     note);
}

static tv_status conclude(search *state, tv_status status, const char *name)
{
    if (status == TV_OK && !state->found)
        status = tv_fail(TV_ERR_IO, "cannot find %s; looked for%s", name, state->tried);
    if (status != TV_OK) {
        free(*state->path);
        *state->path = NULL;
    }
    free(state->tried);
    return status;
}

static tv_status try_ancestors(search *state, const char *name, const char *table_path)
{
    char *given = NULL;
    TV_TRY(io_folder_of(table_path, &given));
    char folder[PATH_MAX];
    const tv_status status = realpath(given, folder) ? TV_OK : io_fail_system("open", given);
    free(given);
    TV_TRY(status);
    for (;;) {
        TV_TRY(try_place(state, folder, name));
        if (strcmp(folder, "/") == 0)
            return TV_OK;
        char *slash = strrchr(folder, '/');
        slash[slash == folder] = '\0';
    }
}

tv_status io_search_near(const char *name, const char *table_path, char **path)
{
    search state = {.path = path};
    tv_status status = try_place(&state, "", name);
    if (status == TV_OK && !state.found && name[0] != '/')
        status = try_ancestors(&state, name, table_path);
    return conclude(&state, status, name);
}

tv_status io_search_in(const char *name, size_t shortest_tail, const char *folder, char **path)
{
    search state = {.path = path};
    tv_status status = TV_OK;
    for (size_t tail = 0; tail <= shortest_tail && status == TV_OK; tail++)
        if (tail == 0 ? name[0] != '/' : name[tail - 1] == '/')
            status = try_place(&state, folder, name + tail);
    if (status == TV_OK && !state.found && strchr(name + shortest_tail, '/'))
        status =
            io_format(&state.tried, "%s\nbut not for a shorter name, which another stack shares",
                      state.tried ? state.tried : "");
    return conclude(&state, status, name);
}

const char *io_without_block(const char *name)
{
    const char *mark = name + strcspn(name, "@/");
    return *mark == '@' && access(name, F_OK) != 0 ? mark + 1 : name;
}
