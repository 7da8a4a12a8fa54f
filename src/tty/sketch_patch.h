/* The pixels of one cell of a marked canvas, and the shapes that they make. */
#pragma once

#include "tty/cells_converter.h"

struct patch {
    int column, row;
    const ink *inks;
    const pixel_mark *marks;
    int places[SHAPE_PIXELS]; /* of each, from those two */
    pixel_mark top;           /* the mark that shows */
    unsigned shape;           /* the pixels of its region */
};

struct patch patch_at(const struct canvas *canvas, int column, int row);

/* The pixels of the region that are at least so bright. */
unsigned patch_lit(const struct cell_converter *converter, const struct patch *patch, int least);

/* That of the middlemost pixel in `shape`. */
ink patch_color(const struct patch *patch, unsigned shape);

bool patch_is_skin(const struct patch *patch, unsigned shape);

/* A line belongs to the greater of two regions, so that it is drawn once. */
unsigned patch_line(const struct canvas *canvas, const struct patch *patch);

int patch_lightness(const struct cell_converter *converter, const struct patch *patch);
