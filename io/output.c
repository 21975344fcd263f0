#include "io/output.h"

#include "io/common.h"

#include <errno.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MAX_LINKS = 40
};

struct io_output {
    char *path;
    char *target;    /* the path with its links resolved; null for a device or a pipe */
    char *temporary; /* null unless such a file exists */
    FILE *file;
    bool durable;
};

/* Unlike realpath, this follows a link to a file that does not exist yet. */
static tv_status follow_links(const char *path, char **target)
{
    TV_TRY(io_format(target, "%s", path));
    for (int links = 0; links < MAX_LINKS; links++) {
        char next[PATH_MAX];
        const int length = (int)readlink(*target, next, sizeof next);
        if (length < 0)
            return errno == EINVAL || errno == ENOENT ? TV_OK : io_fail_system("write", path);
        const int kept = next[0] == '/' ? 0 : (int)(io_last_name(*target) - *target);
        TV_TRY(io_format(target, "%.*s%.*s", kept, *target, length, next));
    }
    errno = ELOOP;
    return io_fail_system("write", path);
}

static tv_status resolve(const char *path, char **target)
{
    TV_TRY(follow_links(path, target));
    char *folder = NULL;
    TV_TRY(io_folder_of(*target, &folder));
    char real[PATH_MAX];
    const tv_status status = realpath(folder, real)
                                 ? io_format(target, "%s/%s", real, io_last_name(*target))
                                 : io_fail_system("write", path);
    free(folder);
    return status;
}

static tv_status name_temporary(io_output *output)
{
    static atomic_uint serial;
    const char *name = io_last_name(output->target);
    const int folder_length = (int)(name - output->target);
    if (!output->durable)
        return io_format(&output->temporary, "%.*s.trivet-%ld-%u.part", folder_length,
                         output->target, (long)getpid(), atomic_fetch_add(&serial, 1));
    TV_TRY(io_format(&output->temporary, "%.*s.%s.part", folder_length, output->target, name));
    if (unlink(output->temporary) != 0 && errno != ENOENT)
        return io_fail_system("write", output->path);
    return TV_OK;
}

/* Not mkstemp, whose files ignore the umask and the folder's default permissions. */
static tv_status create_temporary(io_output *output)
{
    do {
        TV_TRY(name_temporary(output));
        output->file = fopen(output->temporary, "wxe");
    } while (!output->file && errno == EEXIST);
    if (output->file)
        return TV_OK;
    const tv_status status = io_fail_system("write", output->path);
    free(output->temporary);
    output->temporary = NULL;
    return status;
}

static tv_status output_init(io_output *output, const char *path)
{
    if (*io_last_name(path) == '\0')
        return tv_fail(TV_ERR_IO, "cannot write '%s': it lacks a file name", path);
    TV_TRY(io_format(&output->path, "%s", path));
    struct stat earlier;
    const bool exists = stat(path, &earlier) == 0;
    if (exists && !S_ISREG(earlier.st_mode)) {
        output->file = fopen(path, "we");
        return output->file ? TV_OK : io_fail_system("write", path);
    }
    /* Renaming would replace even a file that its owner has protected. */
    if (exists && access(path, W_OK) != 0)
        return io_fail_system("write", path);
    TV_TRY(resolve(path, &output->target));
    TV_TRY(create_temporary(output));
    /* Some file systems have no permissions, which is no reason to fail. */
    if (exists)
        (void)fchmod(fileno(output->file), earlier.st_mode & ACCESSPERMS);
    return TV_OK;
}

static tv_status open_output(const char *path, bool durable, io_output **output)
{
    TV_TRY(io_allocate(1, sizeof **output, output));
    (*output)->durable = durable;
    const tv_status status = output_init(*output, path);
    if (status != TV_OK) {
        io_output_close(*output);
        *output = NULL;
    }
    return status;
}

tv_status io_output_open(const char *path, io_output **output)
{
    return open_output(path, false, output);
}

tv_status io_output_open_durable(const char *path, io_output **output)
{
    return open_output(path, true, output);
}

void io_output_close(io_output *output)
{
    if (!output)
        return;
    if (output->file)
        (void)fclose(output->file);
    if (output->temporary)
        unlink(output->temporary);
    free(output->temporary);
    free(output->target);
    free(output->path);
    free(output);
}

const char *io_output_path(const io_output *output)
{
    return output->path;
}

const char *io_output_temporary_path(const io_output *output)
{
    return output->temporary;
}

bool io_output_replaces(const io_output *output, const char *path)
{
    char *target = NULL;
    const bool same =
        output->target && resolve(path, &target) == TV_OK && strcmp(target, output->target) == 0;
    free(target);
    return same;
}

tv_status io_output_write(io_output *output, const void *bytes, size_t size)
{
    if (fwrite(bytes, 1, size, output->file) != size)
        return io_fail_system("write", output->path);
    return TV_OK;
}

FILE *io_output_file(io_output *output)
{
    return output->file;
}

static tv_status finish_writing(io_output *output)
{
    FILE *file = output->file;
    if (!file)
        return tv_fail(TV_ERR_ARGUMENT, "%s was committed before", output->path);
    if (output->durable && output->temporary && (fflush(file) != 0 || fsync(fileno(file)) != 0))
        return io_fail_system("write", output->path);
    output->file = NULL;
    const bool failed_earlier = ferror(file) != 0;
    if (fclose(file) != 0)
        return io_fail_system("write", output->path);
    if (failed_earlier)
        return tv_fail(TV_ERR_IO, "cannot write all of %s; is the disk full?", output->path);
    return TV_OK;
}

static tv_status check_distinct(io_output *const *outputs, size_t last)
{
    for (size_t i = 0; i < last && outputs[last]->target; i++)
        if (outputs[i] && outputs[i]->target &&
            strcmp(outputs[i]->target, outputs[last]->target) == 0)
            return tv_fail(TV_ERR_ARGUMENT, "the outputs %s and %s are the same file",
                           outputs[i]->path, outputs[last]->path);
    return TV_OK;
}

tv_status io_output_commit(io_output *const *outputs, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (outputs[i]) {
            TV_TRY(check_distinct(outputs, i));
            TV_TRY(finish_writing(outputs[i]));
        }
    for (size_t i = 0; i < count; i++) {
        io_output *output = outputs[i];
        if (!output || !output->temporary)
            continue;
        if (rename(output->temporary, output->target) != 0)
            return io_fail_system("write", output->path);
        free(output->temporary);
        output->temporary = NULL;
    }
    return TV_OK;
}
