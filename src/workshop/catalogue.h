/* Every texture, or every thing, as a sheet of pictures with their names. */
#pragma once

#include "content/level/check.h"
#include "render/canvas.h"

struct catalogue_card {
    char label[LEVEL_NAME_SIZE + 2];
    const struct picture *picture;
};

/* It lasts as long as the art. Free `cards` with free(). */
struct catalogue {
    struct catalogue_card *cards;
    int count;
};

struct catalogue catalogue_of_textures(const struct art *art);

/* Each has the symbol that the level's legend gives it, if there is one. */
struct catalogue catalogue_of_things(const struct art *art, const struct level_layout *layout);

/* The first card from that initial on, in a catalogue of textures. */
int catalogue_find(const struct catalogue *catalogue, char initial);

/* How many cards `cells` has room for. */
int catalogue_page_size(const struct catalogue *catalogue, struct box cells);

void catalogue_draw(const struct catalogue *catalogue, int first, struct box cells,
                    struct canvas *canvas);
