/* Chooses each cell's glyph and colours, on a terminal that has colours. */
#include <stdlib.h>

#include "tty/cells_converter.h"

enum { BRIGHT = 8, FAINT_CONTRAST = 10, LEGIBLE_CONTRAST = 48, MIDDLE_BRIGHTNESS = 128 };

static struct cell cell_of(uint32_t glyph, int fore, int back)
{
    return (struct cell){.glyph = glyph, .fore = (uint8_t)fore, .back = (uint8_t)back};
}

/* With 8 colours the bright ones come from bold, which only a glyph can have. */
static bool can_be_back(const struct cell_converter *converter, int color)
{
    return converter->look.colors != COLORS_8 || color < BRIGHT;
}

static int as_back(const struct cell_converter *converter, int color)
{
    return can_be_back(converter, color) ? color : color - BRIGHT;
}

static struct cell plain_cell(const struct cell_converter *converter, struct tone tone)
{
    bool ascii = converter->look.glyphs == GLYPHS_ASCII;
    if (tone.cover == COVER_QUARTER)
        return cell_of(ascii ? '.' : GLYPH_LIGHT_SHADE, tone.fore, tone.back);
    if (tone.cover == COVER_HALF)
        return cell_of(ascii ? '+' : GLYPH_MEDIUM_SHADE, tone.fore, tone.back);
    if (can_be_back(converter, tone.fore))
        return cell_of(' ', tone.fore, tone.fore);
    return cell_of(ascii ? '#' : GLYPH_FULL, tone.fore, as_back(converter, tone.fore));
}

/* For half a cell, or behind a letter. With few colours, either of a blend's may be far from it. */
static int one_color(const struct cell_converter *converter, struct swatch swatch)
{
    int fore = abs(rgb_brightness(converter->colors[swatch.tone.fore]) - swatch.brightness);
    int back = abs(rgb_brightness(converter->colors[swatch.tone.back]) - swatch.brightness);
    return fore + 1 < back ? swatch.tone.fore : swatch.tone.back;
}

/* Of a cell's two pixels, the one to keep when both cannot be. */
static bool upper_leads(struct swatch upper, struct swatch lower)
{
    if (upper.vivid != lower.vivid)
        return upper.vivid;
    return upper.brightness >= lower.brightness;
}

/*
 * The lower half block wherever it will do. Mixing in the upper one would save about 5% of the
 * bytes, but in many fonts that, like the full block, stops short of the cell's top and leaves a
 * seam.
 */
static struct cell halves_cell(const struct cell_converter *converter, int upper, int lower,
                               bool favour_upper)
{
    if (can_be_back(converter, upper) || (!can_be_back(converter, lower) && !favour_upper))
        return cell_of(GLYPH_LOWER, lower, as_back(converter, upper));
    return cell_of(GLYPH_UPPER, upper, as_back(converter, lower));
}

/* With no half blocks, the two are mixed, or the lesser is a mark on the leading one. */
static struct cell marked_cell(const struct cell_converter *converter, struct swatch leading,
                               struct swatch other, bool other_is_upper)
{
    int color = one_color(converter, leading);
    int other_color = one_color(converter, other);
    bool shades = converter->look.glyphs == GLYPHS_SHADES;
    if (can_be_back(converter, color) && (leading.tone.cover == COVER_FULL || other.vivid))
        return cell_of(shades           ? GLYPH_MEDIUM_SHADE
                       : other_is_upper ? '"'
                                        : '_',
                       other_color, color);
    /* Not with black: a far sprite is mostly outline, and would fade away. */
    if (shades && other.vivid && other.brightness > 0 && can_be_back(converter, other_color))
        return cell_of(GLYPH_MEDIUM_SHADE, color, other_color);
    return plain_cell(converter, leading.tone);
}

/* Between neighbouring greys of the scenery, an edge is not worth a half block and a colour. */
static bool is_faint_edge(const struct cell_converter *converter, struct swatch upper,
                          struct swatch lower)
{
    struct rgb a = converter->colors[upper.tone.fore], b = converter->colors[lower.tone.fore];
    return !upper.vivid && !lower.vivid && abs(a.red - b.red) <= FAINT_CONTRAST &&
           abs(a.green - b.green) <= FAINT_CONTRAST && abs(a.blue - b.blue) <= FAINT_CONTRAST;
}

static struct cell pixels_cell(const struct cell_converter *converter, ink upper_ink, ink lower_ink)
{
    struct swatch upper = swatch_of(converter, upper_ink);
    if (upper_ink == lower_ink)
        return plain_cell(converter, upper.tone);
    struct swatch lower = swatch_of(converter, lower_ink);
    bool blended = upper.tone.cover != COVER_FULL || lower.tone.cover != COVER_FULL;
    int above = blended ? one_color(converter, upper) : upper.tone.fore;
    int below = blended ? one_color(converter, lower) : lower.tone.fore;
    bool favour_upper = upper_leads(upper, lower);
    bool coarse = !upper.vivid && !lower.vivid &&
                  (converter->look.colors == COLORS_256
                       ? upper.tone.cover != COVER_FULL && lower.tone.cover != COVER_FULL
                       : blended);
    /* No glyph splits a blend. The level between them keeps a trace of a wall's joints. */
    if (coarse && ink_ramp(upper_ink) == ink_ramp(lower_ink))
        return plain_cell(converter, swatch_of(converter, (ink)((upper_ink + lower_ink) / 2)).tone);
    if (above == below || coarse || is_faint_edge(converter, upper, lower))
        return plain_cell(converter, favour_upper ? upper.tone : lower.tone);
    if (converter->look.glyphs == GLYPHS_BLOCKS)
        return halves_cell(converter, above, below, favour_upper);
    return favour_upper ? marked_cell(converter, upper, lower, false)
                        : marked_cell(converter, lower, upper, true);
}

/* `fore`, unless it would be lost on `back`. */
static int legible(const struct cell_converter *converter, int fore, int back)
{
    int ground = rgb_brightness(converter->colors[back]);
    if (abs(rgb_brightness(converter->colors[fore]) - ground) >= LEGIBLE_CONTRAST)
        return fore;
    int level = ground < MIDDLE_BRIGHTNESS ? INK_BRIGHTEST * 3 / 4 : 0;
    return swatch_of(converter, INK(RAMP_WHITE, level)).tone.fore;
}

static struct cell letter_cell(const struct cell_converter *converter, const struct letter *letter,
                               ink beneath)
{
    struct swatch ground = swatch_of(converter, letter->back == INK_CLEAR ? beneath : letter->back);
    int back = as_back(converter, one_color(converter, ground));
    if (letter->code == ' ' && !letter->mark)
        return cell_of(' ', back, back);
    int fore = swatch_of(converter, letter->fore).tone.fore;
    struct cell cell = glyph_cell(letter, converter->look.glyphs);
    cell.fore = (uint8_t)(glyph_is_block(letter->code) ? fore : legible(converter, fore, back));
    cell.back = (uint8_t)back;
    return cell.fore == back ? cell_of(' ', back, back) : cell;
}

static struct cell with_bold(const struct cell_converter *converter, struct cell cell)
{
    if (converter->look.colors == COLORS_8 && cell.fore >= BRIGHT) {
        cell.style = CELL_BOLD;
        cell.fore %= BRIGHT;
    }
    return cell;
}

struct cell cells_color_pixels(const struct cell_converter *converter, ink upper, ink lower)
{
    return with_bold(converter, pixels_cell(converter, upper, lower));
}

struct cell cells_color_letter(const struct cell_converter *converter, const struct letter *letter,
                               ink beneath)
{
    return with_bold(converter, letter_cell(converter, letter, beneath));
}
