#include "tty/cells.h"

#include <assert.h>

#include "base/memory.h"
#include "tty/sketch.h"

static_assert(INK_COUNT < 1 << INK_BITS && CELL_PIXEL_LIMIT * INK_BITS <= 64,
              "a cell's pixels fit one word, INK_CLEAR too");

struct division look_division(struct look look)
{
    if (look.colors == COLORS_MONO || look.glyphs == GLYPHS_ASCII)
        return (struct division){SHAPE_ACROSS, SHAPE_DOWN, true};
    if (look.glyphs >= GLYPHS_BLOCKS)
        return HALF_CELLS;
    return (struct division){2, look.glyphs == GLYPHS_SEXTANTS ? 3 : 2, false};
}

static int look_pixel_count(struct look look)
{
    return look_division(look).across * look_division(look).down;
}

struct look look_at_detail(struct look look, int detail)
{
    look.colors = detail_colors(detail, look.colors);
    while (look.glyphs < GLYPHS_BLOCKS && look.colors != COLORS_MONO &&
           look_pixel_count(look) > detail_quality(detail)->cell_pixels)
        look.glyphs++;
    return look;
}

static struct swatch swatch_make(const struct palette *palette, enum colors colors, ink value)
{
    struct tone tone = palette_tone(palette, colors, value);
    uint8_t mono = (uint8_t)palette_tone(palette, COLORS_MONO, value).fore;
    struct rgb rgb = palette_rgb(palette, colors, value);
    return (struct swatch){tone, rgb, (uint8_t)rgb_brightness(rgb), ink_is_vivid(value), mono};
}

struct cell_converter *cell_converter_create(const struct palette *palette, struct look look)
{
    assert(look.colors != COLORS_AUTO && look.glyphs != GLYPHS_AUTO);
    struct cell_converter *converter = memory_new(1, sizeof(*converter));
    converter->look = look;
    converter->pixel_count = look_pixel_count(look);
    for (int value = 0; value < INK_COUNT; value++)
        converter->swatches[value] = swatch_make(palette, look.colors, (ink)value);
    if (look_division(look).marked) {
        shape_letters_fill(&converter->shapes);
        return converter;
    }
    /* A zeroed entry stands for pixels of ink 0, which only the first is ever asked for. */
    converter->cache[0].cell = cells_color_pixels(converter, 0);
    return converter;
}

static inline cell_pixels pack_row(const ink *pixels, int across)
{
    const cell_pixels mask = (1 << INK_BITS) - 1;
    return (pixels[0] & mask) | (across == 2 ? (pixels[1] & mask) << INK_BITS : 0);
}

/* Inlined for each division, which leaves no loop or test within a cell. */
__attribute__((always_inline)) static inline void convert_pixels(struct cell_converter *converter,
                                                                 const struct canvas *canvas,
                                                                 int row, struct division division,
                                                                 struct cell *out)
{
    const ink *top = canvas_cell_pixels(canvas, 0, row);
    int width = canvas->width, row_bits = division.across * INK_BITS;
    for (const ink *at = top; at < top + width; at += division.across) {
        cell_pixels pixels = pack_row(at, division.across) | pack_row(at + width, division.across)
                                                                 << row_bits;
        if (division.down == 3)
            pixels |= pack_row(at + 2 * width, division.across) << 2 * row_bits;
        struct cached_cell *entry =
            converter->cache + (pixels * 0x9E3779B97F4A7C15U >> (64 - CACHE_BITS));
        if (entry->pixels != pixels)
            *entry = (struct cached_cell){pixels, cells_color_pixels(converter, pixels)};
        *out++ = entry->cell;
    }
}

static void color_row(struct cell_converter *converter, const struct canvas *canvas, int row,
                      struct cell *out)
{
    if (converter->look.glyphs == GLYPHS_SEXTANTS)
        convert_pixels(converter, canvas, row, (struct division){2, 3, false}, out);
    else if (converter->look.glyphs == GLYPHS_QUADRANTS)
        convert_pixels(converter, canvas, row, (struct division){2, 2, false}, out);
    else
        convert_pixels(converter, canvas, row, HALF_CELLS, out);
    const struct letter *letters = &canvas->letters[row * canvas->columns];
    for (int x = canvas->lettered[row].first; x < canvas->lettered[row].end; x++)
        if (letters[x].code != LETTER_NONE)
            out[x] = cells_color_letter(converter, &letters[x],
                                        canvas_cell_pixels(canvas, x, row)[canvas->width]);
}

void cells_convert_row(struct cell_converter *converter, const struct canvas *canvas, int row,
                       struct cell *out)
{
    assert(row >= 0 && row < canvas->rows);
    assert(canvas->division.across * canvas->division.down == converter->pixel_count);
    if (canvas->marks)
        sketch_row(converter, canvas, row, out);
    else
        color_row(converter, canvas, row, out);
}
