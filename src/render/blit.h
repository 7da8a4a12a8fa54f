/* Draws a picture at any size. */
#pragma once

#include "render/canvas.h"
#include "render/scene.h"

/* The colour in which art is drawn where it is to be dyed. */
#define UNDYED INK(RAMP_CYAN, 22)

struct blit {
    const struct picture *drawing;
    struct box box;
    int light;    /* 0 to LIGHT_FULL */
    bool flash;   /* paler, but in its own hues, so that it can still be named */
    bool flipped; /* left for right */
    ink glare;    /* unless INK_CLEAR, what glows takes this ramp, and at most this level */
    ink dye; /* unless INK_CLEAR, it takes the place of UNDYED, and so with their other levels */
    ink silhouette;   /* unless INK_CLEAR, all of it is in this colour */
    bool faint;       /* every other row is left out */
    bool whole_cells; /* a cell's rows of pixels are alike */
    bool outlined; /* in black, at the sides, so that it shows against a wall of its own colour */
    const struct column *columns; /* if set, scenery nearer than `depth` hides it */
    float depth;
    pixel_mark mark;
};

/*
 * Fully lit and `height` pixels tall, from the drawing that suits that size, or as tall as that
 * drawing if it is only a little more. The box is whole pixels, so the picture does not crawl as it
 * moves across the view.
 */
struct blit blit_make(const struct framebuffer *buffer, const struct picture *picture, float height,
                      float middle, float bottom);

/* Centred in the framebuffer and about as large as fits, with texels of even size if it can. */
struct blit blit_fit(const struct picture *picture, const struct framebuffer *buffer);

/* Changes to a drawing with about `texels` rows, which has fewer colours to send. */
void blit_coarsen(struct blit *blit, float texels);

void blit_draw(const struct framebuffer *buffer, const struct blit *blit);
