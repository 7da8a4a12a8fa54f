/* Turns a canvas into glyphs and colours that a given terminal can show. */
#pragma once

#include "content/art/palette.h"
#include "render/canvas.h"
#include "render/detail.h"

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

static inline bool look_equal(struct look a, struct look b)
{
    return a.colors == b.colors && a.glyphs == b.glyphs;
}

/* What a step of detail leaves of a terminal's look. No change between them needs a clearing. */
struct look look_at_detail(struct look look, int detail);

/* How a canvas must be divided to be shown in this look. */
struct division look_division(struct look look);

enum { CELL_BOLD = 1, CELL_REVERSE = 2 };
enum { CELL_MARK_MASK = 0xFFFFFF };

/* It has no padding, so cells can be compared as bytes. */
struct cell {
    uint32_t glyph;     /* or LETTER_CONTINUED */
    uint32_t mark : 24; /* a combining character, or 0 */
    uint32_t style : 8;
    color_code fore, back; /* in mono, white on black */
};

enum { BLOCKS_START = 0x2580, BLOCKS_END = 0x25A0 };

/* Blocks and shades, which are part of a picture and need not be legible. */
static inline bool glyph_is_block(uint32_t code)
{
    return code >= BLOCKS_START && code < BLOCKS_END;
}

struct cell_converter;

/* `look` has no AUTO in it. The palette need not outlive the call. Free it with free(). */
struct cell_converter *cell_converter_create(const struct palette *palette, struct look look);

/* Fills `out` with one row's cells. The canvas is divided as the look asks. */
void cells_convert_row(struct cell_converter *converter, const struct canvas *canvas, int row,
                       struct cell *out);
