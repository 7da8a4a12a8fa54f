/* Turns a canvas into glyphs and colours that a given terminal can show. */
#pragma once

#include "content/art/palette.h"
#include "render/canvas.h"

/* From the finest to the plainest. */
enum glyphs {
    GLYPHS_AUTO,
    GLYPHS_SEXTANTS,
    GLYPHS_QUADRANTS,
    GLYPHS_BLOCKS,
    GLYPHS_SHADES,
    GLYPHS_ASCII,
    GLYPHS_COUNT
};

struct look {
    enum colors colors;
    enum glyphs glyphs;
};

enum { CELL_BOLD = 1, CELL_REVERSE = 2 };

/* It has no padding, so cells can be compared as bytes. */
struct cell {
    uint32_t glyph;     /* or LETTER_CONTINUED */
    uint32_t mark;      /* a combining character, or 0 */
    uint8_t fore, back; /* the terminal's colour numbers; in mono, white on black */
    uint16_t style;
};

struct cell_converter;

/* `look` has no AUTO in it. The palette need not outlive the call. Free it with free(). */
struct cell_converter *cell_converter_create(const struct palette *palette, struct look look);

/* Fills `out` with one row's cells. */
void cells_convert_row(struct cell_converter *converter, const struct canvas *canvas, int row,
                       struct cell *out);
