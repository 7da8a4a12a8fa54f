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
    const struct picture *picture; /* NULL until it has been read */
    struct deferred_picture deferred;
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

/* Where `name` is among the names, or would be. */
static int place_of(const struct art *art, const char *name)
{
    int low = 0, high = art->name_count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (strcmp(art->names[middle].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool is_at(const struct art *art, int place, const char *name)
{
    return place < art->name_count && strcmp(art->names[place].name, name) == 0;
}

static struct named_picture *entry_for(struct art *art, const char *name)
{
    int place = place_of(art, name);
    if (is_at(art, place, name))
        return &art->names[place];
    if (art->name_count % NAMES_STEP == 0)
        art->names =
            memory_resize(art->names, (size_t)art->name_count + NAMES_STEP, sizeof *art->names);
    struct named_picture *entry = &art->names[place];
    memmove(entry + 1, entry, (size_t)(art->name_count++ - place) * sizeof *entry);
    size_t size = strlen(name) + 1;
    *entry = (struct named_picture){.name = memcpy(art_allocate(art, size), name, size)};
    return entry;
}

void art_publish(struct art *art, const struct picture *picture, const char *name)
{
    struct named_picture *entry = entry_for(art, name);
    assert(!entry->picture);
    entry->picture = picture;
}

void art_defer(struct art *art, struct deferred_picture deferred, const char *name)
{
    entry_for(art, name)->deferred = deferred;
}

const struct picture *art_find(const struct art *art, const char *name)
{
    int place = place_of(art, name);
    if (!is_at(art, place, name))
        return NULL;
    struct deferred_picture deferred = art->names[place].deferred;
    if (deferred.statement) {
        art->names[place].deferred.statement = NULL;
        art_read_deferred(deferred);
        assets_page_out();
    }
    return art->names[place].picture;
}

const char *art_name(const struct art *art, int index)
{
    return index < art->name_count ? art->names[index].name : NULL;
}

const struct palette *art_palette(const struct art *art)
{
    return art->palette;
}

/* A user's file is read at once, for its faults. Most built-in pictures are not needed yet. */
static bool read_file(struct art *art, struct assets *assets, const char *name,
                      struct problem *problem)
{
    struct source source;
    if (!assets_read(assets, name, &source, problem))
        return false;
    return assets_is_built_in(source) ? art_index(art, source, problem)
                                      : art_read(art, source, problem);
}

static bool read_files(struct art *art, struct assets *assets, struct problem *problem)
{
    struct source source;
    if (!assets_read(assets, "art/palette.txt", &source, problem))
        return false;
    art->palette = palette_read(source, problem);
    if (!art->palette)
        return false;
    for (int index = 0; assets_name(assets, index); index++) {
        const char *name = assets_name(assets, index);
        if (assets_is_art(name) && !read_file(art, assets, name, problem))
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
