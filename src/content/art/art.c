#include "content/art/art.h"

#include <assert.h>
#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "content/art/palette.h"
#include "content/art/store.h"

enum { PACKED_INKS = 16, NAMES_STEP = 256, CHUNK_SIZE = 1 << 14 };

/* Art is thousands of small pieces that are freed together, so they are cut from large ones. */
struct art_chunk {
    struct art_chunk *older;
    size_t size, used;
    alignas(struct picture) char bytes[];
};

struct named_picture {
    const char *name;
    const struct picture *picture;
};

struct art {
    struct palette *palette;
    struct art_chunk *newest;
    int drawing_count, texel_count, name_count;
    struct named_picture *names; /* sorted */
};

struct art *art_create(void)
{
    return memory_new(1, sizeof(struct art));
}

void art_free(struct art *art)
{
    if (!art)
        return;
    while (art->newest) {
        struct art_chunk *chunk = art->newest;
        art->newest = chunk->older;
        free(chunk);
    }
    free(art->names);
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
    size += -size % alignof(struct picture);
    struct art_chunk *chunk = art->newest;
    if (!chunk || size > chunk->size - chunk->used) {
        size_t room = size > CHUNK_SIZE ? size : CHUNK_SIZE;
        chunk = memory_new(1, sizeof *chunk + room);
        chunk->older = art->newest;
        chunk->size = room;
        art->newest = chunk;
    }
    chunk->used += size;
    return chunk->bytes + chunk->used - size;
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
    assert(art->name_count < art->drawing_count && !art_find(art, name));
    size_t size = strlen(name) + 1;
    int place = art->name_count++;
    if (place % NAMES_STEP == 0)
        art->names = memory_resize(art->names, (size_t)place + NAMES_STEP, sizeof *art->names);
    for (; place > 0 && strcmp(art->names[place - 1].name, name) > 0; place--)
        art->names[place] = art->names[place - 1];
    art->names[place] =
        (struct named_picture){memcpy(art_allocate(art, size), name, size), picture};
}

static int compare_name(const void *name, const void *named)
{
    return strcmp(name, ((const struct named_picture *)named)->name);
}

const struct picture *art_find(const struct art *art, const char *name)
{
    if (art->name_count == 0)
        return NULL;
    const struct named_picture *found =
        bsearch(name, art->names, (size_t)art->name_count, sizeof *art->names, compare_name);
    return found ? found->picture : NULL;
}

const struct palette *art_palette(const struct art *art)
{
    return art->palette;
}

static bool is_art_file(const char *name)
{
    const char *extension = strrchr(name, '.');
    return extension && strcmp(extension, ".art") == 0;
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
        if (is_art_file(name) &&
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
