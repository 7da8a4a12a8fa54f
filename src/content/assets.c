#include "content/assets.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "base/platform.h"
#include "content/embedded.h"

/* What the directory has in place of one built-in file. */
struct override {
    char *path;
    struct stat status; /* zeroed while there is no such file */
    struct text text;   /* once read */
};

struct assets {
    int count; /* 0 without a directory */
    struct override *overrides;
};

static struct stat status_of(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        memset(&status, 0, sizeof status);
    return status;
}

static bool same_status(const struct stat *a, const struct stat *b)
{
    return a->st_ino == b->st_ino && a->st_size == b->st_size &&
           a->st_ctim.tv_sec == b->st_ctim.tv_sec && a->st_ctim.tv_nsec == b->st_ctim.tv_nsec;
}

struct assets *assets_open(const char *directory, struct problem *problem)
{
    if (directory && !S_ISDIR(status_of(directory).st_mode)) {
        problem_set(problem, "cannot take data from %s: it is not a directory", directory);
        return NULL;
    }
    struct assets *assets = memory_new(1, sizeof *assets);
    while (directory && embedded_files[assets->count].name)
        assets->count++;
    assets->overrides = memory_new((size_t)assets->count, sizeof *assets->overrides);
    for (int index = 0; index < assets->count; index++) {
        struct override *override = &assets->overrides[index];
        override->path = memory_format("%s/%s", directory, embedded_files[index].name);
        override->status = status_of(override->path);
    }
    return assets;
}

void assets_close(struct assets *assets)
{
    if (!assets)
        return;
    for (int index = 0; index < assets->count; index++) {
        free(assets->overrides[index].path);
        free(assets->overrides[index].text.bytes);
    }
    free(assets->overrides);
    free(assets);
}

bool assets_is_built_in(struct source source)
{
    return (uintptr_t)source.bytes - (uintptr_t)embedded_bytes < embedded_size;
}

void assets_page_out(void)
{
    platform_page_out(embedded_bytes, embedded_size);
}

bool assets_read(struct assets *assets, const char *name, struct source *out,
                 struct problem *problem)
{
    int index = 0;
    while (embedded_files[index].name && strcmp(embedded_files[index].name, name) != 0)
        index++;
    if (!embedded_files[index].name)
        return problem_set(problem, "the game has no data file %s", name);
    *out = embedded_files[index];
    if (index >= assets->count)
        return true;

    struct override *override = &assets->overrides[index];
    if (!override->text.bytes &&
        !file_read_if_present(override->path, ASSET_SIZE_LIMIT, &override->text, problem))
        return false;
    if (override->text.bytes)
        *out = (struct source){override->path, override->text.bytes, override->text.size};
    return true;
}

const char *assets_name(int index)
{
    return embedded_files[index].name;
}

bool assets_refresh(struct assets *assets)
{
    bool changed = false;
    for (int index = 0; index < assets->count; index++) {
        struct override *override = &assets->overrides[index];
        struct stat status = status_of(override->path);
        if (same_status(&status, &override->status))
            continue;
        override->status = status;
        free(override->text.bytes);
        override->text = (struct text){0};
        changed = true;
    }
    return changed;
}
