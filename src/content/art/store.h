/* Where art keeps its pictures: for the reader to fill. */
#pragma once

#include "content/art/art.h"

/* Counts one more drawing of that many texels, unless it would pass the limits. */
bool art_admit(struct art *art, int texel_count);

/* Zeroed memory that lasts as long as the art. */
void *art_allocate(struct art *art, size_t size);

/*
 * Gives a drawing that has its size its texels, each an index into `legend`, and the inks they use.
 */
void art_keep_texels(struct art *art, struct picture *drawing, const uint8_t *texels,
                     const ink *legend);

/* Lets art_find see a picture by `name`, which no other has. */
void art_publish(struct art *art, const struct picture *picture, const char *name);

/* A built-in picture that has yet to be asked for. */
struct deferred_picture {
    const char *statement;           /* its line in the text */
    const struct art_reader *reader; /* as it stood there */
};

/* Like art_publish, but art_find will call art_read_deferred for the picture. */
void art_defer(struct art *art, struct deferred_picture deferred, const char *name);

/* Like art_read, but defers each picture. The text must be faultless, and outlive the art. */
bool art_index(struct art *art, struct source source, struct problem *problem);
void art_read_deferred(struct deferred_picture deferred);
