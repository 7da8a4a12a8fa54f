#include "tty/sketch.h"

#include "base/util.h"
#include "tty/sketch_patch.h"

enum { FIRST_LIT = 3, FIRST_SOLID = 6 }; /* in the palette's mono brightness */

/* Patterns keep their place on the screen, so a surface that moves changes only at its edges. */
static char wall_fill(const struct patch *patch)
{
    static const char *const patterns[MARK_DENSEST + 1] = {"  ", ". ", "..", "::", ";;"};
    int density = int_min(mark_density(patch->marks[0]), mark_density(patch->marks[1]));
    return patterns[density][(patch->column + patch->row) % 2];
}

static char fill_of(const struct patch *patch)
{
    enum { LETTER_SPACING = 4 };
    char letter = mark_letter(patch->top);
    if (mark_role(patch->top) == MARK_FLAT)
        return mark_density(patch->top) ? '.' : ' ';
    if (mark_role(patch->top) == MARK_WALL)
        return wall_fill(patch);
    return letter == '#' || (patch->column + 2 * patch->row) % LETTER_SPACING == 0 ? letter : '=';
}

static struct stroke scenery_stroke(const struct cell_converter *converter,
                                    const struct canvas *canvas, const struct patch *patch)
{
    unsigned line = mark_role(patch->top) == MARK_FLAT ? 0 : patch_line(canvas, patch);
    return (struct stroke){
        .glyph = (uint32_t)(line ? converter->shapes.lines[line] : fill_of(patch)),
        .color = patch_color(patch, patch->shape),
        .emphasis = line ? EMPHASIS_LINE : EMPHASIS_FILL,
        .scenery = true,
    };
}

static struct stroke toned_stroke(const struct cell_converter *converter, const struct patch *patch)
{
    unsigned lit = patch_lit(converter, patch, FIRST_LIT);
    ink color = patch_color(patch, lit ? lit : patch->shape);
    char letter = converter->shapes.solids[patch->shape];
    if (letter == SHAPE_FULL) {
        const char *tones = mark_role(patch->top) == MARK_PROP   ? "++++%%%%%%"
                            : patch_is_skin(patch, patch->shape) ? "(((((((((("
                                                                 : "===++%%###";
        letter = tones[patch_lightness(converter, patch)];
    }
    return (struct stroke){(uint32_t)letter, color, EMPHASIS_FILL, false};
}

/* Dark parts and bare skin are drawn more thinly, which gives a near figure a face and a belt. */
static struct stroke lettered_stroke(const struct cell_converter *converter,
                                     const struct patch *patch)
{
    unsigned lit = patch_lit(converter, patch, FIRST_LIT);
    char letter = converter->shapes.solids[patch->shape];
    if (__builtin_popcount(lit) >= SHAPE_PIXELS / 2)
        letter = patch_is_skin(patch, lit) ? 'o' : mark_letter(patch->top);
    else if (letter == SHAPE_FULL)
        letter = lit ? '=' : ':';
    bool alarm = mark_role(patch->top) == MARK_THREAT && __builtin_popcount(patch->shape) >= 3;
    return (struct stroke){(uint32_t)letter, patch_color(patch, lit ? lit : patch->shape),
                           alarm ? EMPHASIS_ALARM : EMPHASIS_SOLID, false};
}

/* A quarter is lit if either of its pixels is, and a half if two are. */
static uint32_t block_of(unsigned shape, enum glyphs glyphs)
{
    unsigned rows = shape | shape >> SHAPE_ACROSS;
    unsigned quarters = (rows & 3) | (rows >> 2 & 12);
    unsigned halves = (unsigned)(__builtin_popcount(shape & 0x0F) >= 2) |
                      (unsigned)(__builtin_popcount(shape & 0xF0) >= 2) << 1;
    if (glyphs == GLYPHS_BLOCKS)
        return U" ▀▄█"[halves];
    return quarters == 15 ? GLYPH_FULL : glyph_of_mask(quarters, 4);
}

static struct stroke plain_stroke(const struct cell_converter *converter, const struct patch *patch)
{
    enum glyphs glyphs = converter->look.glyphs;
    unsigned lit = patch_lit(converter, patch, FIRST_SOLID);
    /* Half a cell on both sides of a stroke would blur the logo, so the left column decides. */
    if (glyphs >= GLYPHS_BLOCKS)
        lit = (lit & SHAPE_LEFT) * 3;
    const uint_least32_t *tones = glyphs == GLYPHS_ASCII ? U"  ..:;    " : U"  .░░▒    ";
    uint32_t glyph = (uint32_t)converter->shapes.solids[lit];
    if (!lit)
        glyph = tones[patch_lightness(converter, patch)];
    else if (glyphs <= GLYPHS_BLOCKS)
        glyph = block_of(lit, glyphs);
    else if (glyphs == GLYPHS_SHADES && glyph == SHAPE_FULL)
        glyph = GLYPH_FULL;
    return (struct stroke){glyph, patch_color(patch, lit ? lit : patch->shape), EMPHASIS_FILL,
                           false};
}

struct stroke sketch_stroke(const struct cell_converter *converter, const struct canvas *canvas,
                            int column, int row)
{
    struct patch patch = patch_at(canvas, column, row);
    if (mark_role(patch.top) == MARK_PLAIN)
        return plain_stroke(converter, &patch);
    if (mark_role(patch.top) >= MARK_ITEM)
        return lettered_stroke(converter, &patch);
    if (mark_role(patch.top) >= MARK_PROP)
        return toned_stroke(converter, &patch);
    if (mark_role(patch.top) == MARK_SIGN)
        return (struct stroke){(uint32_t)mark_letter(patch.top), patch_color(&patch, patch.shape),
                               EMPHASIS_LINE, true};
    return scenery_stroke(converter, canvas, &patch);
}
