/* Gives a drawing in letters its colours, or in mono its bold and reverse. */
#include "base/util.h"
#include "tty/sketch.h"

enum { FIRST_REVERSED = 6, WHITE = 7 };

static struct cell mono_letter(const struct cell_converter *converter, const struct letter *letter)
{
    int fore = swatch_at(converter, letter->fore)->mono;
    struct cell cell = glyph_cell(letter, converter->look.glyphs);
    if (swatch_at(converter, letter->back)->mono >= FIRST_REVERSED)
        cell.style = CELL_REVERSE;
    else if (letter->code == GLYPH_FULL)
        cell = fore >= FIRST_REVERSED ? (struct cell){.glyph = ' ', .style = CELL_REVERSE}
                                      : (struct cell){.glyph = (uint32_t) " ...::"[fore]};
    else if (fore == MONO_BRIGHTEST && letter->code != ' ')
        cell.style = CELL_BOLD;
    cell.fore = WHITE;
    return cell;
}

static struct cell mono_cell(struct stroke stroke)
{
    static const uint8_t styles[] = {[EMPHASIS_SOLID] = CELL_BOLD, [EMPHASIS_ALARM] = CELL_REVERSE};
    return (struct cell){.glyph = stroke.glyph, .style = styles[stroke.emphasis], .fore = WHITE};
}

static ink at_level(ink color, int level)
{
    return INK(ink_ramp(color), int_min(level, INK_BRIGHTEST));
}

/* With many colours, a letter stands on a dark tone of its own hue. */
static ink ground_of(const struct cell_converter *converter, struct stroke stroke)
{
    if (converter->look.colors > COLORS_256)
        return 0;
    return at_level(stroke.color, ink_level(stroke.color) / (stroke.scenery ? 2 : 4));
}

static struct cell color_cell(const struct cell_converter *converter, struct stroke stroke)
{
    enum { FILL_LIFT = 8, LINE_LEVEL = 28, SOLID_LEVEL = 22 };
    int level = ink_level(stroke.color);
    level = !stroke.scenery ? int_max(level, stroke.emphasis == EMPHASIS_FILL ? level : SOLID_LEVEL)
            : stroke.emphasis == EMPHASIS_LINE ? LINE_LEVEL
                                               : level + FILL_LIFT;
    struct cell cell = {
        .glyph = stroke.glyph,
        .style = stroke.emphasis == EMPHASIS_SOLID ? CELL_BOLD : 0,
        .fore = swatch_at(converter, at_level(stroke.color, level))->letter_color,
        .back = swatch_at(converter, ground_of(converter, stroke))->ground_color,
    };
    if (stroke.emphasis == EMPHASIS_ALARM) {
        cell.fore = swatch_at(converter, 0)->ground_color;
        cell.back = swatch_at(converter, INK(RAMP_YELLOW, SOLID_LEVEL))->ground_color;
    }
    if (cell.glyph == ' ')
        cell = (struct cell){.glyph = ' ', .fore = cell.back, .back = cell.back};
    return cells_with_bold(converter, cell);
}

void sketch_row(const struct cell_converter *converter, const struct canvas *canvas, int row,
                struct cell *out)
{
    bool mono = converter->look.colors == COLORS_MONO;
    const struct letter *letters = &canvas->letters[row * canvas->columns];
    struct stroke before = {.scenery = true}, next = sketch_stroke(converter, canvas, 0, row);
    for (int x = 0; x < canvas->columns; x++) {
        struct stroke here = next;
        if (x + 1 < canvas->columns)
            next = sketch_stroke(converter, canvas, x + 1, row);
        /* A clear cell on either side sets a figure off from what is behind it. */
        if (here.scenery && !(before.scenery && next.scenery))
            here.glyph = ' ';
        if (letters[x].code == LETTER_NONE)
            out[x] = mono ? mono_cell(here) : color_cell(converter, here);
        else
            out[x] = mono ? mono_letter(converter, &letters[x])
                          : cells_color_letter(converter, &letters[x], ground_of(converter, here));
        before = here;
    }
}
