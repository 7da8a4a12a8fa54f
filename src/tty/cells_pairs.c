/*
 * Each colour that changes between neighbouring cells costs about 11 bytes. A half block can be
 * drawn either way up, so it is drawn the way that changes fewer. A full block could likewise stand
 * for a space, but it saves little, and many fonts leave a seam round it.
 */
#include "base/util.h"
#include "tty/cells_maker.h"

enum { NO_COLOR = -1 };

/* The colours in force. */
struct pen {
    int fore, back;
};

static bool same_look(struct cell a, struct cell b)
{
    return a.glyph == b.glyph && a.fore == b.fore && a.back == b.back;
}

/* The same picture with its colours exchanged, if there is one; else the cell itself. */
static struct cell turned(const struct cell_maker *maker, struct cell cell)
{
    if ((cell.glyph != GLYPH_UPPER && cell.glyph != GLYPH_LOWER) ||
        !maker_can_be_back(maker, cell.fore))
        return cell;
    return (struct cell){GLYPH_UPPER + GLYPH_LOWER - cell.glyph, cell.mark, cell.back, cell.fore,
                         0};
}

/* Returns how many colours had to change. A space leaves the foreground alone. */
static int pen_draw(struct pen *pen, struct cell cell)
{
    struct pen before = *pen;
    *pen = (struct pen){cell.glyph == ' ' ? before.fore : cell.fore, cell.back};
    return (pen->fore != before.fore) + (pen->back != before.back);
}

static int changes_for(const struct cell_maker *maker, struct pen pen, struct cell cell,
                       struct cell next)
{
    int now = pen_draw(&pen, cell);
    struct pen other = pen;
    return now + int_min(pen_draw(&pen, next), pen_draw(&other, turned(maker, next)));
}

void cells_share_pairs(const struct cell_maker *maker, struct cell *cells, int count)
{
    struct pen pen = {NO_COLOR, NO_COLOR};
    for (int x = 0, end = 0; x < count; x = end) {
        struct cell cell = cells[x];
        while (end < count && same_look(cells[end], cell))
            end++;
        struct cell other = turned(maker, cell);
        struct cell next = cells[int_min(end, count - 1)];
        if (other.glyph != cell.glyph &&
            changes_for(maker, pen, other, next) < changes_for(maker, pen, cell, next)) {
            cell = other;
            for (int i = x; i < end; i++)
                cells[i] = cell;
        }
        pen_draw(&pen, cell);
    }
}
