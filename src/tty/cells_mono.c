/* Chooses each cell's glyph on a terminal with no colours: the brighter, the more ink. */
#include <stdint.h>
#include <stdlib.h>

#include "base/util.h"
#include "tty/cells_converter.h"

/* From this brightness on, a cell is the reverse of a dark one. Only sprites and signs reach it. */
enum { FIRST_REVERSED = 6, EDGE_CONTRAST = 5, SEAM_REACH = 2, WHITE = 7 };

static const uint_least32_t *const densities[GLYPHS_COUNT] = {
    [GLYPHS_BLOCKS] = U" .:░▒▒░:  ",
    [GLYPHS_SHADES] = U" .:░▒▒░:  ",
    [GLYPHS_ASCII] = U" .-=+#+:  ",
};

static struct cell density_cell(enum glyphs glyphs, int brightness)
{
    return (struct cell){.glyph = densities[glyphs][brightness],
                         .style = brightness >= FIRST_REVERSED ? CELL_REVERSE : 0};
}

static struct cell pixels_cell(enum glyphs glyphs, struct swatch upper, struct swatch lower)
{
    int above = upper.tone.fore;
    int below = lower.tone.fore;
    if (abs(above - below) < EDGE_CONTRAST)
        return density_cell(glyphs, (above + below) / 2);
    if (glyphs == GLYPHS_BLOCKS)
        return (struct cell){.glyph = above > below ? GLYPH_UPPER : GLYPH_LOWER};
    return (struct cell){.glyph = above > below ? '"' : 'm', .style = CELL_BOLD};
}

static struct cell letter_cell(const struct cell_converter *converter, const struct letter *letter)
{
    int fore = swatch_of(converter, letter->fore).tone.fore;
    int back = swatch_of(converter, letter->back).tone.fore;
    struct cell cell = glyph_cell(letter, converter->look.glyphs);
    if (back >= FIRST_REVERSED)
        cell.style = CELL_REVERSE;
    else if (letter->code == GLYPH_FULL)
        cell = density_cell(converter->look.glyphs, fore);
    else if (fore == MONO_BRIGHTEST && letter->code != ' ')
        cell.style = CELL_BOLD;
    return cell;
}

static bool stands_out(const struct cell_converter *converter, ink value)
{
    struct swatch swatch = swatch_of(converter, value);
    return swatch.vivid && swatch.tone.fore >= FIRST_REVERSED;
}

/* Whether two broad, bright materials meet at `x`, as a hand and its gun do. */
static bool is_seam(const struct cell_converter *converter, const ink *pixels, int x, int columns)
{
    if (x < SEAM_REACH || x + SEAM_REACH > columns ||
        ink_ramp(pixels[x - 1]) == ink_ramp(pixels[x]))
        return false;
    for (int i = x - SEAM_REACH; i < x + SEAM_REACH; i++)
        if (!stands_out(converter, pixels[i]) ||
            ink_ramp(pixels[i]) != ink_ramp(pixels[i < x ? x - 1 : x]))
            return false;
    return true;
}

/* The scenery goes dark beside a sprite: with no hue, an outline is what sets it apart. */
static struct swatch outlined(const struct cell_converter *converter, const ink *pixels, int x,
                              int columns)
{
    struct swatch swatch = swatch_of(converter, pixels[x]);
    if (swatch.vivid ? is_seam(converter, pixels, x, columns)
                     : stands_out(converter, pixels[int_max(x - 1, 0)]) ||
                           stands_out(converter, pixels[int_min(x + 1, columns - 1)]))
        swatch.tone.fore = 0;
    return swatch;
}

void cells_mono_row(const struct cell_converter *converter, const struct canvas *canvas, int row,
                    struct cell *out)
{
    int columns = canvas->columns;
    const ink *upper = &canvas->pixels[2 * row * columns];
    const struct letter *letters = &canvas->letters[row * columns];
    for (int x = 0; x < columns; x++) {
        out[x] = letters[x].code != LETTER_NONE
                     ? letter_cell(converter, &letters[x])
                     : pixels_cell(converter->look.glyphs, outlined(converter, upper, x, columns),
                                   outlined(converter, upper + columns, x, columns));
        out[x].fore = WHITE;
    }
}
