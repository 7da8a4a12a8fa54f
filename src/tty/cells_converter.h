/* What the parts of the cell converter share. */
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
struct swatch {
    struct tone tone;
    uint8_t brightness; /* 0 to 255 */
    bool vivid;
};

struct rgb {
    uint8_t red, green, blue;
};

enum { CACHE_BITS = 10 };

/* The cell that a pair of pixels came to. A view has few pairs, many times over. */
struct cached_cell {
    uint32_t pixels;
    struct cell cell;
};

struct cell_converter {
    struct look look;
    struct swatch swatches[INK_COUNT];
    struct rgb colors[256];
    struct cached_cell cache[1 << CACHE_BITS];
};

static inline int rgb_brightness(struct rgb rgb)
{
    return (30 * rgb.red + 59 * rgb.green + 11 * rgb.blue) / 100;
}

/* Anything that is not an ink, such as INK_CLEAR, is black. */
static inline struct swatch swatch_of(const struct cell_converter *converter, ink value)
{
    return converter->swatches[value < INK_COUNT ? value : 0];
}

/* Blocks and shades, which are part of a picture and need not be legible. */
bool glyph_is_block(uint32_t code);

/* A letter as a cell that has no colours yet. */
struct cell glyph_cell(const struct letter *letter, enum glyphs glyphs);

void cells_mono_row(const struct cell_converter *converter, const struct canvas *canvas, int row,
                    struct cell *out);
struct cell cells_color_pixels(const struct cell_converter *converter, ink upper, ink lower);
struct cell cells_color_letter(const struct cell_converter *converter, const struct letter *letter,
                               ink beneath);
