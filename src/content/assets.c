#include "content/assets.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/directory.h"
#include "base/memory.h"
#include "base/platform.h"
#include "content/embedded.h"

/* What the directory has in place of one built-in file, or beside them. */
struct override {
    char *path;
    const char *name;   /* the end of the path */
    struct stat status; /* zeroed while there is no such file */
    struct text text;   /* once read */
};

struct assets {
    char *directory;            /* may be NULL */
    int count;                  /* 0 without a directory */
    struct override *overrides; /* one for each built-in file, then the directory's own art */
};

struct text source_copy(struct source source)
{
    return (struct text){memcpy(memory_new(source.size + 1, 1), source.bytes, source.size),
                         source.size};
}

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

bool assets_is_art(const char *name)
{
    const char *extension = strrchr(name, '.');
    return name[0] != '.' && extension && strcasecmp(extension, ".art") == 0;
}

static int built_in_count(void)
{
    int count = 0;
    while (embedded_files[count].name)
        count++;
    return count;
}

/* -1 if there is no such file. */
static int index_of(const struct assets *assets, const char *name)
{
    for (int index = 0; assets_name(assets, index); index++)
        if (strcmp(assets_name(assets, index), name) == 0)
            return index;
    return -1;
}

bool assets_include(const struct assets *assets, const char *name)
{
    return index_of(assets, name) >= 0;
}

static void add_override(struct assets *assets, const char *name)
{
    char *path = memory_format("%s/%s", assets->directory, name);
    assets->overrides =
        memory_resize(assets->overrides, (size_t)assets->count + 1, sizeof *assets->overrides);
    assets->overrides[assets->count++] =
        (struct override){.path = path, .name = path + strlen(path) - strlen(name)};
}

static int compare_names(const void *one, const void *other)
{
    return strcmp(((const struct override *)one)->name, ((const struct override *)other)->name);
}

static void add_if_own_art(const char *path, void *assets)
{
    const char *file = strrchr(path, '/') + 1;
    char *name = memory_format("art/%s", file);
    if (assets_is_art(file) && !assets_include(assets, name))
        add_override(assets, name);
    free(name);
}

static void find_own_art(struct assets *assets)
{
    char *path = memory_format("%s/art", assets->directory);
    directory_visit(path, add_if_own_art, assets);
    free(path);
    int first = built_in_count();
    qsort(assets->overrides + first, (size_t)(assets->count - first), sizeof *assets->overrides,
          compare_names);
}

struct assets *assets_open(const char *directory, struct problem *problem)
{
    if (directory && !directory_exists(directory)) {
        problem_set(problem, "cannot take data from %s: it is not a directory", directory);
        return NULL;
    }
    struct assets *assets = memory_new(1, sizeof *assets);
    assets->directory = directory ? memory_format("%s", directory) : NULL;
    for (int index = 0; directory && embedded_files[index].name; index++)
        add_override(assets, embedded_files[index].name);
    assets_refresh(assets);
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
    free(assets->directory);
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
    int index = index_of(assets, name);
    if (index < 0)
        return problem_set(problem, "the game has no data file %s", name);
    *out = index < built_in_count() ? embedded_files[index] : (struct source){name, "", 0};
    if (index >= assets->count)
        return true;

    struct override *override = &assets->overrides[index];
    if (!override->text.bytes &&
        !file_read_if_present(override->path, ASSET_SIZE_LIMIT, &override->text, problem))
        return false;
    if (override->text.bytes)
        *out = source_of_text(override->path, override->text);
    return true;
}

const char *assets_name(const struct assets *assets, int index)
{
    if (!assets->directory)
        return embedded_files[index].name;
    return index < assets->count ? assets->overrides[index].name : NULL;
}

bool assets_refresh(struct assets *assets)
{
    if (assets->directory)
        find_own_art(assets);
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

const char *assets_directory(const struct assets *assets)
{
    return assets->directory;
}

bool assets_are_overridden(const struct assets *assets)
{
    for (int index = 0; index < assets->count; index++)
        if (assets->overrides[index].status.st_mode)
            return true;
    return false;
}
