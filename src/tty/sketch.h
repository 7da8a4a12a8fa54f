/* A marked canvas as a drawing in letters: lines where regions meet, and a calm fill between. */
#pragma once

#include "tty/cells_converter.h"

/* From the least to the most that a cell should catch the eye. */
enum emphasis { EMPHASIS_FILL, EMPHASIS_LINE, EMPHASIS_SOLID, EMPHASIS_ALARM };

/* A cell of the drawing, before it has colours. */
struct stroke {
    uint32_t glyph;
    ink color; /* of the thing that it shows */
    enum emphasis emphasis;
    bool scenery;
};

struct stroke sketch_stroke(const struct cell_converter *converter, const struct canvas *canvas,
                            int column, int row);

/* Fills `out` with one row's cells. */
void sketch_row(const struct cell_converter *converter, const struct canvas *canvas, int row,
                struct cell *out);
