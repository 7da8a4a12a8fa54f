/* The pictures of data/art/: textures and sprites, and the palette that colours them. */
#pragma once

#include "content/art/ink.h"
#include "content/assets.h"

/* Set in a texel that shines by itself: lamps, eyes, fire. Light leaves it alone. */
enum { TEXEL_GLOWS = 0x4000 };

enum {
    ART_NAME_LIMIT = 47,
    ART_SIDE_LIMIT = 256,
    ART_DRAWING_LIMIT = 4096, /* these two count all a user's files, and copies too */
    ART_TEXEL_LIMIT = 1 << 22,
};

struct picture {
    int width, height;
    const uint8_t *texels; /* rows from the top; each is an index into `inks` */
    const ink *inks;       /* INK_CLEAR, or an ink with perhaps TEXEL_GLOWS */
    float size; /* a sprite's height in tiles; a held weapon's, as a share of the view's */
    float lift; /* from the floor to its bottom, in tiles */
    const struct picture *smaller; /* the same drawn with fewer texels, for afar; or NULL */
    int ink_count;
    bool packed; /* two texels to a byte, the first in its low half */
};

/* Initializes a picture that is a single texel. */
#define PICTURE_OF_ONE(ink_address, tiles)                                                         \
    {                                                                                              \
        .width = 1, .height = 1, .texels = (const uint8_t *)"", .inks = (ink_address),             \
        .ink_count = 1, .size = (tiles)                                                            \
    }

/* Into `inks`, for the texel at `place`, counted row by row. */
static inline int picture_index(const struct picture *picture, int place)
{
    return picture->packed ? picture->texels[place >> 1] >> 4 * (place & 1) & 15
                           : picture->texels[place];
}

static inline ink picture_texel(const struct picture *picture, int x, int y)
{
    return picture->inks[picture_index(picture, y * picture->width + x)];
}

struct art;
struct palette;

/* Reads the palette, and every built-in name that ends in .art. */
struct art *art_load(struct assets *assets, struct problem *problem);
void art_free(struct art *art); /* NULL is allowed */

/* Art with no pictures and no palette yet. */
struct art *art_create(void);

/* Adds the pictures of one .art file. After a failure `art` is fit only to be freed. */
bool art_read(struct art *art, struct source source, struct problem *problem);

/*
 * By name, such as "stone" or "guard.walk-1"; the largest drawing. NULL if there is none.
 * A built-in picture takes no memory until it is first found.
 */
const struct picture *art_find(const struct art *art, const char *name);

/* The names in order, from 0; NULL past the last. */
const char *art_name(const struct art *art, int index);

const struct palette *art_palette(const struct art *art);
