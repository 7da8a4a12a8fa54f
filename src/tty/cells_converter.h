/* What the parts of the cell converter share. */
#pragma once

#include "tty/cells.h"
#include "tty/sketch_shapes.h"

enum {
    GLYPH_FULL = 0x2588,
    GLYPH_LIGHT_SHADE = 0x2591,
    GLYPH_MEDIUM_SHADE = 0x2592,
};

/* An ink as this terminal shows it. */
struct swatch {
    struct tone tone;
    struct rgb rgb;
    uint8_t brightness; /* 0 to 255 */
    bool vivid;
    uint8_t mono; /* its brightness in mono, whatever the look */
};

enum { CELL_PIXEL_LIMIT = 6, INK_BITS = 10, CACHE_BITS = 10 };

/* A cell's pixels, row by row from the lowest bits up, in INK_BITS each. */
typedef uint64_t cell_pixels;

/* The cell that some pixels came to. A view has few such patterns, many times over. */
struct cached_cell {
    cell_pixels pixels;
    struct cell cell;
};

struct cell_converter {
    struct look look;
    int pixel_count; /* of a cell */
    struct swatch swatches[INK_COUNT];
    struct shape_letters shapes; /* only for a sketch */
    struct cached_cell cache[1 << CACHE_BITS];
};

/* A cell in two inks. The first pixel has `first`. */
struct cell_fit {
    ink first, second;
    unsigned mask; /* a bit for each pixel that has `second` */
};

/* Anything that is not an ink, such as INK_CLEAR, is black. */
static inline const struct swatch *swatch_at(const struct cell_converter *converter, ink value)
{
    return &converter->swatches[value < INK_COUNT ? value : 0];
}

static inline struct swatch swatch_of(const struct cell_converter *converter, ink value)
{
    return *swatch_at(converter, value);
}

/* The two of a cell's inks that stand best for all of them. */
struct cell_fit cells_fit(const struct cell_converter *converter, cell_pixels pixels);

/* The block that covers the pixels in `mask`, of a cell that has 2, 4 or 6. Not none or all. */
uint32_t glyph_of_mask(unsigned mask, int pixel_count);

/* A letter as a cell that has no colours yet. */
struct cell glyph_cell(const struct letter *letter, enum glyphs glyphs);

/* With 8 colours, a bright background turns dim, and a bright foreground bold. */
color_code cells_as_back(const struct cell_converter *converter, color_code color);
struct cell cells_with_bold(const struct cell_converter *converter, struct cell cell);

struct cell cells_color_pixels(const struct cell_converter *converter, cell_pixels pixels);
struct cell cells_color_letter(const struct cell_converter *converter, const struct letter *letter,
                               ink beneath);
