#include "content/art.h"

#include <fnmatch.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "content/art_store.h"
#include "content/palette.h"

struct art {
    struct palette *palette;
    struct drawing *newest;
    void *names; /* a tsearch tree of the drawings' `name` fields */
    int drawing_count, texel_count;
};

static int compare_names(const void *a, const void *b)
{
    return strcmp(a, b);
}

struct art *art_create(void)
{
    return memory_new(1, sizeof(struct art));
}

static void keep_name(void *name)
{
    (void)name;
}

void art_free(struct art *art)
{
    if (!art)
        return;
    tdestroy(art->names, keep_name);
    while (art->newest) {
        struct drawing *drawing = art->newest;
        art->newest = drawing->older;
        free(drawing);
    }
    free(art->palette);
    free(art);
}

struct drawing *art_add_drawing(struct art *art, int texel_count)
{
    if (art->drawing_count == ART_DRAWING_LIMIT || texel_count > ART_TEXEL_LIMIT - art->texel_count)
        return NULL;
    art->drawing_count++;
    art->texel_count += texel_count;
    struct drawing *drawing = memory_new(1, sizeof *drawing + (size_t)texel_count * sizeof(ink));
    drawing->picture.texels = drawing->texels;
    drawing->older = art->newest;
    art->newest = drawing;
    return drawing;
}

void art_publish(struct art *art, struct drawing *drawing, const char *name)
{
    memcpy(drawing->name, name, strnlen(name, ART_NAME_LIMIT));
    if (!tsearch(drawing->name, &art->names, compare_names))
        abort();
}

const struct picture *art_find(const struct art *art, const char *name)
{
    char **found = tfind(name, &art->names, compare_names);
    if (!found)
        return NULL;
    const struct drawing *drawing = (const void *)(*found - offsetof(struct drawing, name));
    return &drawing->picture;
}

const struct palette *art_palette(const struct art *art)
{
    return art->palette;
}

static bool read_files(struct art *art, struct assets *assets, struct problem *problem)
{
    struct source source;
    if (!assets_read(assets, "art/palette.txt", &source, problem))
        return false;
    art->palette = palette_read(source, problem);
    if (!art->palette)
        return false;
    for (int index = 0; assets_name(index); index++) {
        const char *name = assets_name(index);
        if (fnmatch("art/*.art", name, 0) == 0 &&
            !(assets_read(assets, name, &source, problem) && art_read(art, source, problem)))
            return false;
    }
    return true;
}

struct art *art_load(struct assets *assets, struct problem *problem)
{
    struct art *art = art_create();
    if (read_files(art, assets, problem))
        return art;
    art_free(art);
    return NULL;
}
