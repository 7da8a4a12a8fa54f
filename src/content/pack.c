#include "content/pack.h"

#include <stdlib.h>

#include "base/buffer.h"

#define LEVEL_ENDING ".level"

static char *path_in(const char *folder, const char *name)
{
    return memory_format("%s%s%s", folder, file_name_ends(folder, "/") ? "" : "/", name);
}

static bool read_level(const char *path, struct text *text, struct problem *fault)
{
    if (!file_name_ends(path, LEVEL_ENDING)) {
        problem_set(fault, "%s is misnamed: a level's name ends in " LEVEL_ENDING, path);
        return false;
    }
    return file_read_plain(path, ASSET_SIZE_LIMIT, text, fault) &&
           (strlen(text->bytes) == text->size ||
            problem_set(fault, "%s is not text: save it as UTF-8", path));
}

/* Returns the size that it has in a copy. */
static size_t visit_file(const char *folder, const char *name, level_visitor *visitor,
                         void *context)
{
    char *path = path_in(folder, name);
    struct text text = {0};
    struct problem fault;
    bool read = read_level(path, &text, &fault);
    visitor(source_of_text(path, text), read ? NULL : &fault, context);
    free(text.bytes);
    free(path);
    return strlen(name) + 1 + text.size + 1;
}

static bool visit_files(const char *folder, struct directory files, level_visitor *visitor,
                        void *context, struct problem *problem)
{
    int count = 0;
    size_t size = 0;
    for (int index = 0; index < files.count; index++) {
        if (!file_name_resembles(files.names[index], LEVEL_ENDING))
            continue;
        size += visit_file(folder, files.names[index], visitor, context);
        if (++count > PACK_LEVEL_LIMIT || size > PACK_SIZE_LIMIT)
            return problem_set(problem, "%s is too large: a pack holds %d levels and %d KiB",
                               folder, PACK_LEVEL_LIMIT, PACK_SIZE_LIMIT / 1024);
    }
    return count > 0 ||
           problem_set(problem, "%s has no levels: their names end in " LEVEL_ENDING, folder);
}

bool pack_visit(const char *folder, level_visitor *visitor, void *context, struct problem *problem)
{
    struct directory files;
    bool whole = directory_list(folder, &files, problem) &&
                 visit_files(folder, files, visitor, context, problem);
    directory_free(&files);
    return whole;
}

struct pack_copy {
    struct buffer bytes;
    struct problem first_fault;
};

static void copy_level(struct source level, const struct problem *fault, void *context)
{
    struct pack_copy *copy = context;
    if (copy->first_fault.text[0])
        return;
    if (fault) {
        copy->first_fault = *fault;
        return;
    }
    const char *name = strrchr(level.name, '/') + 1;
    buffer_add(&copy->bytes, name, strlen(name) + 1);
    buffer_add(&copy->bytes, level.bytes, level.size + 1);
}

bool pack_read(const char *folder, struct text *out, struct problem *problem)
{
    struct pack_copy copy = {0};
    bool whole = pack_visit(folder, copy_level, &copy, problem);
    if (copy.first_fault.text[0]) {
        *problem = copy.first_fault;
        whole = false;
    }
    *out = whole ? (struct text){copy.bytes.bytes, copy.bytes.size} : (struct text){0};
    if (!whole)
        free(copy.bytes.bytes);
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
