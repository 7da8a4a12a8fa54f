/* What the parts of the cell maker share. */
#pragma once

#include "tty/cells.h"

enum {
    GLYPH_UPPER = 0x2580,
    GLYPH_LOWER = 0x2584,
    GLYPH_FULL = 0x2588,
    GLYPH_LIGHT_SHADE = 0x2591,
    GLYPH_MEDIUM_SHADE = 0x2592,
    GLYPH_DARK_SHADE = 0x2593,
};

/* An ink as this terminal shows it. */
struct paint {
    struct tone tone;
    uint8_t brightness; /* 0 to 255 */
    bool vivid;
};

struct rgb {
    uint8_t red, green, blue;
};

enum { MEMO_BITS = 10 };

/* The cell that a pair of pixels came to. A view has few pairs, many times over. */
struct memo {
    uint32_t pixels;
    struct cell cell;
};

struct cell_maker {
    struct look look;
    struct paint paints[INK_COUNT];
    struct rgb colors[256];
    struct memo memos[1 << MEMO_BITS];
};

static inline int rgb_brightness(struct rgb rgb)
{
    return (30 * rgb.red + 59 * rgb.green + 11 * rgb.blue) / 100;
}

/* Anything that is not an ink, such as INK_CLEAR, is black. */
static inline struct paint maker_paint(const struct cell_maker *maker, ink value)
{
    return maker->paints[value < INK_COUNT ? value : 0];
}

/* Blocks and shades, which are part of a picture and need not be legible. */
bool glyph_is_block(uint32_t code);

/* A letter as a cell that has no colours yet. */
struct cell glyph_cell(const struct letter *letter, enum glyphs glyphs);

void cells_mono_row(const struct cell_maker *maker, const struct canvas *canvas, int row,
                    struct cell *out);
struct cell cells_color_pixels(const struct cell_maker *maker, ink upper, ink lower);
struct cell cells_color_letter(const struct cell_maker *maker, const struct letter *letter,
                               ink beneath);
