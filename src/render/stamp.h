/* Draws a picture at any size. */
#pragma once

#include "render/canvas.h"
#include "render/scene.h"

struct stamp {
    const struct picture *drawing;
    struct box box;
    int light;        /* 0 to LIGHT_FULL */
    ink flash;        /* unless INK_CLEAR, the colour of all that is not dark */
    ink glare;        /* unless INK_CLEAR, what glows takes this ramp, and at most this level */
    bool whole_cells; /* a cell's two pixels are alike */
    bool outlined; /* in black, at the sides, so that it shows against a wall of its own colour */
    const struct column *columns; /* if set, nearer walls than `depth` hide it */
    float depth;
};

/*
 * Fully lit and `height` pixels tall, from the drawing that suits that size, or as tall as that
 * drawing if it is only a little more. The box is whole pixels, so the picture does not crawl as it
 * moves across the view.
 */
struct stamp stamp_make(const struct picture *picture, float height, float middle, float bottom);

/* Centred in the sheet and about as large as fits, with texels of even size if it can. */
struct stamp stamp_fit(const struct picture *picture, const struct sheet *sheet);

/* Changes to a drawing with about `texels` rows, which has fewer colours to send. */
void stamp_coarsen(struct stamp *stamp, float texels);

void stamp_draw(const struct sheet *sheet, const struct stamp *stamp);
