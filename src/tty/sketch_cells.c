/* Gives a drawing in letters its colours, or in mono its bold and reverse. */
#include "base/util.h"
#include "tty/sketch.h"

enum { FIRST_REVERSED = 6, WHITE = 7, GREY = 8 };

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
    if (stroke.glyph == GLYPH_FULL) /* in many fonts the block leaves seams */
        return (struct cell){.glyph = ' ', .style = CELL_REVERSE, .fore = WHITE};
    return (struct cell){.glyph = stroke.glyph, .style = styles[stroke.emphasis], .fore = WHITE};
}

/* A letter cannot be a blend: of the two colours, it takes the one with a hue. */
static color_code letter_color(const struct cell_converter *converter, enum ramp ramp, int level)
{
    struct tone tone = swatch_at(converter, INK(ramp, int_min(level, INK_BRIGHTEST)))->tone;
    bool grey = tone.fore == GREY || tone.fore == WHITE;
    return tone.cover != COVER_FULL && grey && tone.back != 0 ? tone.back : tone.fore;
}

/* Letters cover little of a cell, so they need more light than a block does. */
static int level_of(struct stroke stroke)
{
    enum { LIFT = 6, LEAST_FILL = 16, LEAST_LINE = 22 };
    int level = ink_level(stroke.color);
    if (!stroke.scenery)
        return int_max(level, LEAST_LINE);
    return int_max(level + LIFT, stroke.emphasis == EMPHASIS_FILL ? LEAST_FILL : LEAST_LINE);
}

/* On black: a coloured ground would fill whole cells, and spoil the slope of every line. */
static struct cell color_cell(const struct cell_converter *converter, struct stroke stroke)
{
    enum { ALARM_LEVEL = 22 };
    color_code black = letter_color(converter, RAMP_WHITE, 0);
    enum ramp ramp = ink_ramp(stroke.color);
    if (ramp == RAMP_SKIN && converter->look.colors > COLORS_256)
        ramp = RAMP_TAN; /* few colours have skin only as a blend of red and white */
    struct cell cell = {.glyph = stroke.glyph, .fore = black, .back = black};
    if (stroke.emphasis == EMPHASIS_ALARM)
        cell.back = cells_as_back(converter, letter_color(converter, RAMP_YELLOW, ALARM_LEVEL));
    else if (stroke.glyph != ' ')
        cell.fore = letter_color(converter, ramp, level_of(stroke));
    if (stroke.emphasis == EMPHASIS_SOLID)
        cell.style = CELL_BOLD;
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
                          : cells_color_letter(converter, &letters[x], INK(RAMP_WHITE, 0));
        before = here;
    }
}
