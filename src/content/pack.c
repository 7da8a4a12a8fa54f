#include "content/pack.h"

#include <stdlib.h>

#include "base/buffer.h"

#define LEVEL_ENDING ".level"

static char *path_in(const char *folder, const char *name)
{
    return memory_format("%s%s%s", folder, file_name_ends(folder, "/") ? "" : "/", name);
}

static bool add_text(struct buffer *pack, const char *path, struct problem *problem)
{
    struct text text;
    if (!file_read_plain(path, ASSET_SIZE_LIMIT, &text, problem))
        return false;
    bool is_text = strlen(text.bytes) == text.size;
    buffer_add(pack, text.bytes, text.size + 1);
    free(text.bytes);
    return is_text || problem_set(problem, "%s is not text: save it as UTF-8", path);
}

static bool add_level(struct buffer *pack, const char *folder, const char *name,
                      struct problem *problem)
{
    char *path = path_in(folder, name);
    buffer_add(pack, name, strlen(name) + 1);
    bool added =
        file_name_ends(name, LEVEL_ENDING)
            ? add_text(pack, path, problem)
            : problem_set(problem, "%s is misnamed: a level's name ends in " LEVEL_ENDING, path);
    free(path);
    return added;
}

static bool add_levels(struct buffer *pack, const char *folder, struct directory files,
                       struct problem *problem)
{
    int count = 0;
    for (int index = 0; index < files.count; index++) {
        if (!file_name_resembles(files.names[index], LEVEL_ENDING))
            continue;
        if (!add_level(pack, folder, files.names[index], problem))
            return false;
        if (++count > PACK_LEVEL_LIMIT || pack->size > PACK_SIZE_LIMIT)
            return problem_set(problem, "%s is too large: a pack holds %d levels and %d KiB",
                               folder, PACK_LEVEL_LIMIT, PACK_SIZE_LIMIT / 1024);
    }
    return count > 0 ||
           problem_set(problem, "%s has no levels: their names end in " LEVEL_ENDING, folder);
}

bool pack_read(const char *folder, struct text *out, struct problem *problem)
{
    struct directory files;
    struct buffer pack = {0};
    bool whole =
        directory_list(folder, &files, problem) && add_levels(&pack, folder, files, problem);
    directory_free(&files);
    *out = whole ? (struct text){pack.bytes, pack.size} : (struct text){0};
    if (!whole)
        free(pack.bytes);
    return whole;
}

/* NULL if no NUL ends it. */
static const char *take_string(struct source *rest)
{
    const char *start = rest->bytes, *end = rest->size ? memchr(start, '\0', rest->size) : NULL;
    if (!end)
        return NULL;
    rest->size -= (size_t)(end + 1 - start);
    rest->bytes = end + 1;
    return start;
}

static struct source take_level(struct source *rest)
{
    const char *name = take_string(rest), *text = take_string(rest);
    return text ? (struct source){name, text, strlen(text)} : (struct source){0};
}

int pack_count(struct source pack)
{
    int count = 0;
    while (take_level(&pack).name)
        count++;
    return count;
}

bool pack_level_text(const char *folder, struct source pack, int number, struct text *text,
                     char **name, struct problem *problem)
{
    struct source level = {0};
    for (int count = 0; count < number; count++)
        level = take_level(&pack);
    if (!level.name)
        return problem_set(problem, "%s has no level %d", folder, number);
    struct problem gone;
    *name = path_in(folder, level.name);
    if (!file_read_plain(*name, ASSET_SIZE_LIMIT, text, &gone))
        *text = source_copy(level);
    return true;
}

struct directory pack_list_installed(void)
{
    char *home = pack_installed_path("");
    struct directory packs;
    struct problem none;
    directory_list(home, &packs, &none);
    int kept = 0;
    for (int index = 0; index < packs.count; index++) {
        char *name = packs.names[index], *path = path_in(home, name);
        if (directory_exists(path) || file_name_ends(name, LEVEL_ENDING))
            packs.names[kept++] = name;
        else
            free(name);
        free(path);
    }
    packs.count = kept;
    free(home);
    return packs;
}

char *pack_installed_path(const char *name)
{
    char *below = memory_format("packs/%s", name), *path = file_home_path(HOME_DATA, below);
    free(below);
    return path;
}
