/* Where art keeps its pictures: for the reader to fill. */
#pragma once

#include "content/art.h"

struct drawing {
    struct picture picture;
    char name[ART_NAME_LIMIT + 1];
    struct drawing *older; /* all of an art's drawings form one list, for freeing */
    ink texels[];
};

/* A drawing with room for `texel_count` texels, or NULL if that would pass the limits. */
struct drawing *art_add_drawing(struct art *art, int texel_count);

/* Lets art_find see a drawing by `name`, which no other has. */
void art_publish(struct art *art, struct drawing *drawing, const char *name);
