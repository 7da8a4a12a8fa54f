#include "content/art/art.h"

#include <fnmatch.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "content/art/palette.h"
#include "content/art/store.h"

enum { PACKED_INKS = 16 };

struct block {
    struct block *older;
    void *bytes[]; /* of pointers, for their alignment */
};

struct label {
    const char *name;
    const struct picture *picture;
};

struct art {
    struct palette *palette;
    struct block *newest;
    void *labels; /* a tsearch tree */
    int drawing_count, texel_count;
};

static int compare_labels(const void *a, const void *b)
{
    return strcmp(((const struct label *)a)->name, ((const struct label *)b)->name);
}

struct art *art_create(void)
{
    return memory_new(1, sizeof(struct art));
}

static void keep_label(void *label)
{
    (void)label;
}

void art_free(struct art *art)
{
    if (!art)
        return;
    tdestroy(art->labels, keep_label);
    while (art->newest) {
        struct block *block = art->newest;
        art->newest = block->older;
        free(block);
    }
    free(art->palette);
    free(art);
}

bool art_admit(struct art *art, int texel_count)
{
    if (art->drawing_count == ART_DRAWING_LIMIT || texel_count > ART_TEXEL_LIMIT - art->texel_count)
        return false;
    art->drawing_count++;
    art->texel_count += texel_count;
    return true;
}

void *art_allocate(struct art *art, size_t size)
{
    struct block *block = memory_new(1, sizeof *block + size);
    block->older = art->newest;
    art->newest = block;
    return block->bytes;
}

void art_keep_texels(struct art *art, struct picture *drawing, const uint8_t *texels,
                     const ink *legend)
{
    int count = drawing->width * drawing->height, used = 0;
    ink inks[UINT8_MAX + 1];
    uint8_t places[UINT8_MAX + 1] = {0}; /* in `inks`, from 1 */
    for (int i = 0; i < count; i++) {
        if (!places[texels[i]]) {
            inks[used++] = legend[texels[i]];
            places[texels[i]] = (uint8_t)used;
        }
    }
    int packed = used <= PACKED_INKS;
    size_t inks_size = (size_t)used * sizeof(ink);
    uint8_t *block = art_allocate(art, inks_size + (size_t)((count + packed) >> packed));
    uint8_t *kept = block + inks_size;
    for (int i = 0; i < count; i++)
        kept[i >> packed] |= (uint8_t)((places[texels[i]] - 1) << 4 * (i & packed));
    drawing->inks = memcpy(block, inks, inks_size);
    drawing->ink_count = used;
    drawing->texels = kept;
    drawing->packed = packed;
}

void art_publish(struct art *art, const struct picture *picture, const char *name)
{
    size_t size = strlen(name) + 1;
    struct label *label = art_allocate(art, sizeof *label + size);
    *label = (struct label){memcpy(label + 1, name, size), picture};
    if (!tsearch(label, &art->labels, compare_labels))
        abort();
}

const struct picture *art_find(const struct art *art, const char *name)
{
    struct label **found = tfind(&(struct label){.name = name}, &art->labels, compare_labels);
    return found ? (*found)->picture : NULL;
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
