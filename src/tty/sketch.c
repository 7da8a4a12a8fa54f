#include "tty/sketch.h"

#include "base/util.h"

enum { FIRST_LIT = 3, FIRST_SOLID = 6 }; /* in the palette's mono brightness */

/* A cell's pixels. */
struct patch {
    int column, row;
    const ink *inks;
    const pixel_mark *marks;
    int places[SHAPE_PIXELS]; /* of each, from those two */
    pixel_mark top;           /* the mark that shows */
    unsigned shape;           /* the pixels of its region */
};

static struct patch patch_at(const struct canvas *canvas, int column, int row)
{
    struct patch patch = {column, row, .inks = canvas_cell_pixels(canvas, column, row)};
    patch.marks = canvas->marks + (patch.inks - canvas->pixels);
    for (int i = 0; i < SHAPE_PIXELS; i++) {
        patch.places[i] = i / SHAPE_ACROSS * canvas->width + i % SHAPE_ACROSS;
        patch.top = (pixel_mark)int_max(patch.top, patch.marks[patch.places[i]]);
    }
    for (int i = 0; i < SHAPE_PIXELS; i++)
        patch.shape |=
            (unsigned)(mark_region(patch.marks[patch.places[i]]) == mark_region(patch.top)) << i;
    return patch;
}

static int lightness(const struct cell_converter *converter, const struct patch *patch, int pixel)
{
    return swatch_at(converter, patch->inks[patch->places[pixel]])->mono;
}

/* The pixels of the region that are at least so bright. */
static unsigned lit_shape(const struct cell_converter *converter, const struct patch *patch,
                          int least)
{
    unsigned shape = 0;
    for (int i = 0; i < SHAPE_PIXELS; i++)
        shape |= (unsigned)(lightness(converter, patch, i) >= least) << i;
    return shape & patch->shape;
}

/* That of the middlemost pixel in `shape`. */
static ink color_within(const struct patch *patch, unsigned shape)
{
    static const int order[SHAPE_PIXELS] = {2, 5, 3, 4, 0, 7, 1, 6};
    int i = 0;
    while (i < SHAPE_PIXELS - 1 && !(shape >> order[i] & 1))
        i++;
    return patch->inks[patch->places[order[i]]];
}

static bool is_skin(const struct patch *patch, unsigned shape)
{
    int count = 0;
    for (int i = 0; i < SHAPE_PIXELS; i++)
        count += shape >> i & 1 && ink_ramp(patch->inks[patch->places[i]]) == RAMP_SKIN;
    return 2 * count > __builtin_popcount(shape);
}

/* A line belongs to the greater of two regions, so that it is drawn once. */
static unsigned line_shape(const struct canvas *canvas, const struct patch *patch)
{
    int x = patch->column * SHAPE_ACROSS, y = patch->row * SHAPE_DOWN, width = canvas->width;
    unsigned shape = 0;
    for (int i = 0; i < SHAPE_PIXELS; i++) {
        const pixel_mark *at = patch->marks + patch->places[i];
        int across = x + i % SHAPE_ACROSS, down = y + i / SHAPE_ACROSS;
        pixel_mark around[] = {at[-(across > 0)], at[across + 1 < width], at[down > 0 ? -width : 0],
                               at[down + 1 < canvas->height ? width : 0]};
        for (int side = 0; side < COUNT(around); side++)
            shape |= (unsigned)(mark_region(around[side]) < mark_region(*at) &&
                                mark_role(around[side]) != MARK_PLAIN)
                     << i;
    }
    return shape;
}

static int mean_lightness(const struct cell_converter *converter, const struct patch *patch)
{
    int sum = 0;
    for (int i = 0; i < SHAPE_PIXELS; i++)
        sum += lightness(converter, patch, i);
    return (sum + SHAPE_PIXELS / 2) / SHAPE_PIXELS;
}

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
    unsigned line = mark_role(patch->top) == MARK_FLAT ? 0 : line_shape(canvas, patch);
    return (struct stroke){
        .glyph = (uint32_t)(line ? converter->shapes.lines[line] : fill_of(patch)),
        .color = color_within(patch, patch->shape),
        .emphasis = line ? EMPHASIS_LINE : EMPHASIS_FILL,
        .scenery = true,
    };
}

static struct stroke toned_stroke(const struct cell_converter *converter, const struct patch *patch)
{
    unsigned lit = lit_shape(converter, patch, FIRST_LIT);
    ink color = color_within(patch, lit ? lit : patch->shape);
    char letter = converter->shapes.solids[patch->shape];
    if (letter == SHAPE_FULL) {
        const char *tones = mark_role(patch->top) == MARK_PROP ? "++++%%%%%%"
                            : is_skin(patch, patch->shape)     ? "(((((((((("
                                                               : "===++%%###";
        letter = tones[mean_lightness(converter, patch)];
    }
    return (struct stroke){(uint32_t)letter, color, EMPHASIS_FILL, false};
}

/* Dark parts and bare skin are drawn more thinly, which gives a near figure a face and a belt. */
static struct stroke lettered_stroke(const struct cell_converter *converter,
                                     const struct patch *patch)
{
    unsigned lit = lit_shape(converter, patch, FIRST_LIT);
    char letter = converter->shapes.solids[patch->shape];
    if (__builtin_popcount(lit) >= SHAPE_PIXELS / 2)
        letter = is_skin(patch, lit) ? 'o' : mark_letter(patch->top);
    else if (letter == SHAPE_FULL)
        letter = lit ? '=' : ':';
    bool alarm = mark_role(patch->top) == MARK_THREAT && __builtin_popcount(patch->shape) >= 3;
    return (struct stroke){(uint32_t)letter, color_within(patch, lit ? lit : patch->shape),
                           alarm ? EMPHASIS_ALARM : EMPHASIS_SOLID, false};
}

/* Each quarter or half of the cell is lit if its upper or lower pixels mostly are. */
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
    unsigned lit = lit_shape(converter, patch, FIRST_SOLID);
    uint32_t glyph = (uint32_t)converter->shapes.solids[lit];
    if (!lit)
        glyph = (glyphs == GLYPHS_ASCII ? U"  ..::####"
                                        : U"  .░░▒████")[mean_lightness(converter, patch)];
    else if (glyphs <= GLYPHS_BLOCKS)
        glyph = block_of(lit, glyphs);
    else if (glyphs == GLYPHS_SHADES && glyph == SHAPE_FULL)
        glyph = GLYPH_FULL;
    return (struct stroke){glyph, color_within(patch, lit ? lit : patch->shape), EMPHASIS_FILL,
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
    return scenery_stroke(converter, canvas, &patch);
}
