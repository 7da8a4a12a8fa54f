/* Chooses each cell's glyph and colours, on a terminal that has colours. */
#include <stdlib.h>

#include "tty/cells_converter.h"

enum { BRIGHT = 8, LEGIBLE_CONTRAST = 48, MIDDLE_BRIGHTNESS = 128 };

static struct cell cell_of(uint32_t glyph, color_code fore, color_code back)
{
    return (struct cell){.glyph = glyph, .fore = fore, .back = back};
}

/* With 8 colours the bright ones come from bold, which only a glyph can have. */
static bool can_be_back(const struct cell_converter *converter, color_code color)
{
    return converter->look.colors != COLORS_8 || color < BRIGHT;
}

color_code cells_as_back(const struct cell_converter *converter, color_code color)
{
    return can_be_back(converter, color) ? color : color - BRIGHT;
}

static struct cell plain_cell(const struct cell_converter *converter, struct tone tone)
{
    if (tone.cover == COVER_QUARTER)
        return cell_of(GLYPH_LIGHT_SHADE, tone.fore, tone.back);
    if (tone.cover == COVER_HALF)
        return cell_of(GLYPH_MEDIUM_SHADE, tone.fore, tone.back);
    if (can_be_back(converter, tone.fore))
        return cell_of(' ', tone.fore, tone.fore);
    return cell_of(GLYPH_FULL, tone.fore, cells_as_back(converter, tone.fore));
}

/*
 * For part of a cell, or behind a letter. With few colours, either of a blend's may be far from it.
 */
static color_code one_color(struct swatch swatch)
{
    if (swatch.tone.cover == COVER_FULL)
        return swatch.tone.fore;
    int fore = abs(rgb_brightness(color_rgb(swatch.tone.fore)) - swatch.brightness);
    int back = abs(rgb_brightness(color_rgb(swatch.tone.back)) - swatch.brightness);
    return fore + 1 < back ? swatch.tone.fore : swatch.tone.back;
}

/* Of a cell's two inks, the one to keep when both cannot be. */
static bool first_leads(const struct cell_converter *converter, struct cell_fit fit)
{
    const struct swatch *first = swatch_at(converter, fit.first),
                        *second = swatch_at(converter, fit.second);
    int surplus = converter->pixel_count - 2 * __builtin_popcount(fit.mask);
    if (first->vivid != second->vivid)
        return first->vivid;
    return surplus ? surplus > 0 : first->brightness >= second->brightness;
}

/*
 * Either colour can be the background. In many fonts a block stops short of the cell's top and
 * leaves a seam, so a colour that has all of the top gets it. Else the brighter does, which is a
 * wall's face rather than its joint, and so mostly that of the cells on either side.
 */
static bool first_is_back(const struct cell_converter *converter, struct cell_fit fit)
{
    enum { TOP_ROW = 3 };
    enum glyphs glyphs = converter->look.glyphs;
    if (glyphs == GLYPHS_BLOCKS || (glyphs == GLYPHS_QUADRANTS && !(fit.mask & TOP_ROW)))
        return true;
    return swatch_at(converter, fit.first)->brightness >=
           swatch_at(converter, fit.second)->brightness;
}

static struct cell divided_cell(const struct cell_converter *converter, struct cell_fit fit,
                                color_code first, color_code second)
{
    int count = converter->pixel_count;
    bool first_can = can_be_back(converter, first), second_can = can_be_back(converter, second);
    bool behind = first_can != second_can ? first_can
                  : first_can             ? first_is_back(converter, fit)
                                          : !first_leads(converter, fit);
    if (behind)
        return cell_of(glyph_of_mask(fit.mask, count), second, cells_as_back(converter, first));
    return cell_of(glyph_of_mask(fit.mask ^ ((1U << count) - 1), count), first,
                   cells_as_back(converter, second));
}

/* With no half blocks, the two are mixed. */
static struct cell mixed_cell(const struct cell_converter *converter, struct swatch leading,
                              struct swatch other)
{
    color_code color = one_color(leading);
    color_code other_color = one_color(other);
    if (can_be_back(converter, color) && (leading.tone.cover == COVER_FULL || other.vivid))
        return cell_of(GLYPH_MEDIUM_SHADE, other_color, color);
    /* Not with black: a far sprite is mostly outline, and would fade away. */
    if (other.vivid && other.brightness > 0 && can_be_back(converter, other_color))
        return cell_of(GLYPH_MEDIUM_SHADE, color, other_color);
    return plain_cell(converter, leading.tone);
}

/* Between neighbouring tones of the scenery, an edge is not worth a block and a colour. */
static bool is_faint_edge(struct swatch first, struct swatch second)
{
    return !first.vivid && !second.vivid &&
           rgb_contrast(color_rgb(first.tone.fore), color_rgb(second.tone.fore)) <= FAINT_CONTRAST;
}

/* No glyph splits a blend, and for the scenery's neither of its colours will do alone. */
static bool is_coarse(const struct cell_converter *converter, struct swatch first,
                      struct swatch second)
{
    int blends = (first.tone.cover != COVER_FULL) + (second.tone.cover != COVER_FULL);
    return !first.vivid && !second.vivid &&
           blends >= (converter->look.colors == COLORS_256 ? 2 : 1);
}

static struct cell pixels_cell(const struct cell_converter *converter, struct cell_fit fit)
{
    struct swatch first = swatch_of(converter, fit.first);
    if (!fit.mask)
        return plain_cell(converter, first.tone);
    struct swatch second = swatch_of(converter, fit.second);
    bool coarse = is_coarse(converter, first, second);
    /* The level between the two keeps a trace of a wall's joints. */
    if (coarse && ink_ramp(fit.first) == ink_ramp(fit.second) &&
        2 * __builtin_popcount(fit.mask) == converter->pixel_count)
        return plain_cell(converter,
                          swatch_of(converter, (ink)((fit.first + fit.second) / 2)).tone);
    color_code first_color = one_color(first), second_color = one_color(second);
    if (first_color == second_color || coarse || is_faint_edge(first, second))
        return plain_cell(converter, first_leads(converter, fit) ? first.tone : second.tone);
    if (converter->look.glyphs <= GLYPHS_BLOCKS)
        return divided_cell(converter, fit, first_color, second_color);
    return first_leads(converter, fit) ? mixed_cell(converter, first, second)
                                       : mixed_cell(converter, second, first);
}

/* `fore`, unless it would be lost on `back`. */
static color_code legible(const struct cell_converter *converter, color_code fore, color_code back)
{
    int ground = rgb_brightness(color_rgb(back));
    if (abs(rgb_brightness(color_rgb(fore)) - ground) >= LEGIBLE_CONTRAST)
        return fore;
    int level = ground < MIDDLE_BRIGHTNESS ? INK_BRIGHTEST * 3 / 4 : 0;
    return swatch_of(converter, INK(RAMP_WHITE, level)).tone.fore;
}

static struct cell letter_cell(const struct cell_converter *converter, const struct letter *letter,
                               ink beneath)
{
    struct swatch ground = swatch_of(converter, letter->back == INK_CLEAR ? beneath : letter->back);
    color_code back = cells_as_back(converter, one_color(ground));
    if (letter->code == ' ' && !letter->mark)
        return cell_of(' ', back, back);
    color_code fore = swatch_of(converter, letter->fore).tone.fore;
    struct cell cell = glyph_cell(letter, converter->look.glyphs);
    cell.fore = glyph_is_block(letter->code) ? fore : legible(converter, fore, back);
    cell.back = back;
    return cell.fore == back ? cell_of(' ', back, back) : cell;
}

struct cell cells_with_bold(const struct cell_converter *converter, struct cell cell)
{
    if (converter->look.colors == COLORS_8 && cell.fore >= BRIGHT) {
        cell.style = CELL_BOLD;
        cell.fore %= BRIGHT;
    }
    return cell;
}

struct cell cells_color_pixels(const struct cell_converter *converter, cell_pixels pixels)
{
    return cells_with_bold(converter, pixels_cell(converter, cells_fit(converter, pixels)));
}

struct cell cells_color_letter(const struct cell_converter *converter, const struct letter *letter,
                               ink beneath)
{
    return cells_with_bold(converter, letter_cell(converter, letter, beneath));
}
