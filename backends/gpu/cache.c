/* An entry is named after its key, and holds the code and then a checksum of code and key. */
#include "cache.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

enum {
    MAX_ENTRY_BYTES = 256 << 20
};

static char *below(const char *folder, const char *name)
{
    char *path = NULL;
    if (!folder || folder[0] != '/' || asprintf(&path, "%s/%s", folder, name) < 0)
        return NULL;
    return path;
}

char *gpu_cache_folder(const char *setting)
{
    /* A path from an ini file arrives joined to that file's folder, "off" too. */
    if (setting && *setting)
        return strcasecmp(basename(setting), "off") == 0 ? NULL : strdup(setting);
    char *folder = below(getenv("XDG_CACHE_HOME"), "trivet/kernels");
    return folder ? folder : below(getenv("HOME"), ".cache/trivet/kernels");
}

static void add_to_key(gpu_cache_key *key, const char *text)
{
    const XXH128_hash_t parts[] = {{key->low, key->high}, XXH3_128bits(text, strlen(text))};
    const XXH128_hash_t hash = XXH3_128bits(parts, sizeof parts);
    *key = (gpu_cache_key){hash.high64, hash.low64};
}

tv_status gpu_cache_key_of(const vendor_job *job, gpu_cache_key *key)
{
    char *compiler = NULL;
    TV_TRY(vendor_describe_compiler(job, &compiler));
    *key = (gpu_cache_key){0};
    add_to_key(key, compiler);
    free(compiler);
    add_to_key(key, job->architecture);
    for (int i = 0; i < job->file_count; i++)
        add_to_key(key, job->texts[i]);
    return TV_OK;
}

static uint64_t checksum_of(gpu_cache_key key, const vendor_code *code)
{
    return XXH3_64bits_withSeed(code->bytes, code->size, key.low);
}

static bool entry_path(const char *folder, gpu_cache_key key, const char *suffix,
                       char path[PATH_MAX])
{
    errno = ENAMETOOLONG;
    return snprintf(path, PATH_MAX, "%s/%016" PRIx64 "%016" PRIx64 "%s", folder, key.high, key.low,
                    suffix) < PATH_MAX;
}

/* An entry is code that will run, so it must be one that only this user could have written. */
static bool is_trusted(const struct stat *file)
{
    return S_ISREG(file->st_mode) && file->st_uid == geteuid() &&
           !(file->st_mode & (S_IWGRP | S_IWOTH));
}

static bool read_entry(int file, gpu_cache_key key, vendor_code *code)
{
    struct stat status;
    uint64_t checksum = 0;
    if (fstat(file, &status) != 0 || !is_trusted(&status) ||
        status.st_size <= (off_t)sizeof checksum || status.st_size > MAX_ENTRY_BYTES)
        return false;

    vendor_code found = {.size = (size_t)status.st_size - sizeof checksum};
    found.bytes = malloc(found.size);
    if (!found.bytes || read(file, found.bytes, found.size) != (ssize_t)found.size ||
        read(file, &checksum, sizeof checksum) != sizeof checksum ||
        checksum != checksum_of(key, &found)) {
        free(found.bytes);
        return false;
    }
    *code = found;
    return true;
}

bool gpu_cache_read(const char *folder, gpu_cache_key key, vendor_code *code)
{
    char path[PATH_MAX];
    if (!entry_path(folder, key, "", path))
        return false;
    const int file = open(path, O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK);
    if (file < 0)
        return false;
    const bool is_found = read_entry(file, key, code);
    close(file);
    return is_found;
}

void gpu_cache_make_parents(char *path)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, S_IRWXU);
        *slash = '/';
    }
}

bool gpu_cache_write(const char *folder, gpu_cache_key key, const vendor_code *code)
{
    char path[PATH_MAX];
    char temporary[PATH_MAX];
    if (!entry_path(folder, key, "", path) || !entry_path(folder, key, ".XXXXXX", temporary))
        return false;
    gpu_cache_make_parents(path);
    const int file = mkostemp(temporary, O_CLOEXEC);
    if (file < 0)
        return false;

    const uint64_t checksum = checksum_of(key, code);
    errno = ENOSPC; /* what a short write means */
    const bool is_written = write(file, code->bytes, code->size) == (ssize_t)code->size &&
                            write(file, &checksum, sizeof checksum) == sizeof checksum;
    if (close(file) == 0 && is_written && rename(temporary, path) == 0)
        return true;
    const int cause = errno;
    unlink(temporary);
    errno = cause;
    return false;
}

bool gpu_cache_takes_entries(const char *folder)
{
    const gpu_cache_key key = {0};
    char path[PATH_MAX], byte = 0;
    if (!entry_path(folder, key, "", path) ||
        !gpu_cache_write(folder, key, &(vendor_code){.bytes = &byte, .size = 1}))
        return false;
    unlink(path);
    return true;
}
