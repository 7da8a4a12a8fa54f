#include "tty/cells.h"

#include <assert.h>

#include "base/memory.h"
#include "base/util.h"
#include "tty/cells_converter.h"

enum { CUBE_START = 16, GREYS_START = 232 };

/* The first sixteen are the user's to choose, so these are only typical. */
static struct rgb rgb_of(int color)
{
    static const uint8_t cube[] = {0, 95, 135, 175, 215, 255};
    if (color >= GREYS_START) {
        uint8_t grey = (uint8_t)(8 + 10 * (color - GREYS_START));
        return (struct rgb){grey, grey, grey};
    }
    if (color >= CUBE_START) {
        int index = color - CUBE_START;
        return (struct rgb){cube[index / 36], cube[index / 6 % 6], cube[index % 6]};
    }
    uint8_t off = color & 8 ? 85 : 0;
    uint8_t on = (uint8_t)(off + 170);
    return (struct rgb){color & 1 ? on : off, color & 2 ? on : off, color & 4 ? on : off};
}

static int tone_brightness(struct tone tone, enum colors colors)
{
    if (colors == COLORS_MONO)
        return tone.fore * UINT8_MAX / MONO_BRIGHTEST;
    return (rgb_brightness(rgb_of(tone.fore)) * tone.cover +
            rgb_brightness(rgb_of(tone.back)) * (COVER_FULL - tone.cover)) /
           COVER_FULL;
}

struct cell_converter *cell_converter_create(const struct palette *palette, struct look look)
{
    assert(look.colors != COLORS_AUTO && look.glyphs != GLYPHS_AUTO);
    struct cell_converter *converter = memory_new(1, sizeof(*converter));
    look.colors = int_max(look.colors, COLORS_256);
    look.glyphs = int_max(look.glyphs, GLYPHS_BLOCKS);
    converter->look = look;
    for (int color = 0; color <= UINT8_MAX; color++)
        converter->colors[color] = rgb_of(color);
    for (int value = 0; value < INK_COUNT; value++) {
        struct tone tone = palette_tone(palette, look.colors, (ink)value);
        converter->swatches[value] = (struct swatch){
            .tone = tone,
            .brightness = (uint8_t)tone_brightness(tone, look.colors),
            .vivid = ink_ramp((ink)value) < RAMP_CONCRETE,
        };
    }
    /* A zeroed entry stands for two pixels of ink 0, which only the first is ever asked for. */
    converter->cache[0].cell = cells_color_pixels(converter, 0, 0);
    return converter;
}

static void convert_pixels(struct cell_converter *converter, const ink *upper, const ink *lower,
                           struct cell *out, size_t count)
{
    for (size_t x = 0; x < count; x++) {
        uint32_t pixels = (uint32_t)upper[x] << 16 | lower[x];
        struct cached_cell *entry = converter->cache + (pixels * 0x9E3779B1U >> (32 - CACHE_BITS));
        if (entry->pixels != pixels)
            *entry =
                (struct cached_cell){pixels, cells_color_pixels(converter, upper[x], lower[x])};
        out[x] = entry->cell;
    }
}

static void color_row(struct cell_converter *converter, const struct canvas *canvas, int row,
                      struct cell *out)
{
    const ink *upper = &canvas->pixels[2 * row * canvas->columns];
    const ink *lower = upper + canvas->columns;
    const struct letter *letters = &canvas->letters[row * canvas->columns];
    convert_pixels(converter, upper, lower, out, (size_t)canvas->columns);
    for (int x = canvas->lettered[row].first; x < canvas->lettered[row].end; x++)
        if (letters[x].code != LETTER_NONE)
            out[x] = cells_color_letter(converter, &letters[x], lower[x]);
}

void cells_convert_row(struct cell_converter *converter, const struct canvas *canvas, int row,
                       struct cell *out)
{
    assert(row >= 0 && row < canvas->rows);
    if (converter->look.colors == COLORS_MONO)
        cells_mono_row(converter, canvas, row, out);
    else
        color_row(converter, canvas, row, out);
}
