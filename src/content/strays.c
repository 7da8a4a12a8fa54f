#include "content/strays.h"

#include <stdlib.h>
#include <string.h>

#include "base/directory.h"
#include "base/memory.h"
#include "base/typos.h"
#include "base/util.h"

/* A level outside any folder may be there to be played by its own name, or as part of a pack. */
static bool is_meant(const struct assets *assets, const char *name, const char *nearest)
{
    if (file_name_resembles(name, ".level"))
        return strchr(name, '/') || (*nearest && !assets_are_overridden(assets));
    return file_name_resembles(name, ".art") ||
           (*nearest && (file_name_resembles(name, ".ini") || file_name_ends(name, ".txt")));
}

static bool is_stray(const struct assets *assets, const char *name, struct problem *words)
{
    if (assets_include(assets, name))
        return false;
    struct suggestion suggestion = {.typed = span_of(name)};
    for (int index = 0; assets_name(assets, index); index++)
        suggestion_offer(&suggestion, assets_name(assets, index));
    if (!is_meant(assets, name, suggestion.word))
        return false;
    if (suggestion.word[0])
        problem_set(words, "%s/%s is not read; did you mean '%s'?", assets_directory(assets), name,
                    suggestion.word);
    else
        problem_set(words, "%s/%s is not read: names are such as levels/03.level and art/my.art",
                    assets_directory(assets), name);
    return true;
}

static bool is_like_our_folder(const char *name)
{
    static const char *const folders[] = {"levels", "arenas", "art"};
    for (int index = 0; index < COUNT(folders); index++)
        if (typos_count(span_of(name), folders[index]) <= 1)
            return true;
    return false;
}

/* `folder` is empty, or one name and a slash. */
static bool search(const struct assets *assets, const char *folder, struct problem *words)
{
    char *path = memory_format("%s/%s", assets_directory(assets), folder);
    struct directory files;
    struct problem none;
    directory_list(path, &files, &none);
    bool found = false;
    for (int index = 0; index < files.count && !found; index++) {
        bool descends = !*folder && is_like_our_folder(files.names[index]);
        char *name = memory_format("%s%s%s", folder, files.names[index], descends ? "/" : "");
        found = descends ? search(assets, name, words) : is_stray(assets, name, words);
        free(name);
    }
    directory_free(&files);
    free(path);
    return found;
}

bool strays_find(const struct assets *assets, struct problem *words)
{
    return assets_directory(assets) && search(assets, "", words);
}
