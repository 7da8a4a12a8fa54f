/*
 * A change of colour pair costs up to 22 bytes, and a glyph at most 3. One pair can show either of
 * its colours, and either above the other, so each pair is made to last as far as it can.
 */
#include <stdlib.h>

#include "tty/cells_maker.h"

/*
 * Some fonts' full block leaves a seam of background, so it is used only between colours this
 * close in every channel. Past this many in a row, spaces in a new pair are cheaper.
 */
enum { SEAM_CONTRAST = 60, FULL_BLOCK_RUN = 12 };

struct pair {
    uint8_t fore, back;
};

/* How far a pair lasts, and how many full blocks that takes. */
struct reach {
    int end, blocks;
};

static bool is_seamless(const struct cell_maker *maker, struct pair pair)
{
    struct rgb fore = maker->colors[pair.fore];
    struct rgb back = maker->colors[pair.back];
    return maker->look.glyphs != GLYPHS_ASCII && abs(fore.red - back.red) <= SEAM_CONTRAST &&
           abs(fore.green - back.green) <= SEAM_CONTRAST &&
           abs(fore.blue - back.blue) <= SEAM_CONTRAST;
}

static bool is_plain(const struct cell *cell)
{
    return cell->glyph == ' ' && cell->fore == cell->back;
}

static bool is_half(const struct cell *cell)
{
    return cell->glyph == GLYPH_UPPER || cell->glyph == GLYPH_LOWER;
}

static int plain_end(const struct cell *cells, int x, int count)
{
    int color = cells[x].back;
    while (x < count && is_plain(&cells[x]) && cells[x].back == color)
        x++;
    return x;
}

static struct reach reach_of(const struct cell_maker *maker, const struct cell *cells, int x,
                             int count, struct pair pair)
{
    if (maker->look.colors == COLORS_8 && pair.back >= 8)
        return (struct reach){x, 0};
    int blocks = 0;
    while (x < count) {
        const struct cell *cell = &cells[x];
        if (is_plain(cell) && cell->back != pair.back) {
            int end = plain_end(cells, x, count);
            if (cell->back != pair.fore || end - x > FULL_BLOCK_RUN || !is_seamless(maker, pair))
                break;
            blocks += end - x;
            x = end;
        } else if (is_plain(cell) || (cell->fore == pair.fore && cell->back == pair.back) ||
                   (is_half(cell) && cell->fore == pair.back && cell->back == pair.fore)) {
            x++;
        } else {
            break;
        }
    }
    return (struct reach){x, blocks};
}

static void redraw(struct cell *cell, struct pair pair)
{
    if (cell->back != pair.back)
        cell->glyph = is_plain(cell) ? GLYPH_FULL : GLYPH_UPPER + GLYPH_LOWER - cell->glyph;
    cell->fore = pair.fore;
    cell->back = pair.back;
}

/* The colours that the cells from `x` on call for first. */
static struct pair pair_from(const struct cell *cells, int x, int count)
{
    if (!is_plain(&cells[x]))
        return (struct pair){cells[x].fore, cells[x].back};
    uint8_t color = cells[x].back;
    int next = plain_end(cells, x, count);
    if (next == count ||
        (cells[next].fore != color && cells[next].back != color && !is_plain(&cells[next])))
        return (struct pair){color, color};
    return (struct pair){cells[next].fore == color ? cells[next].back : cells[next].fore, color};
}

void cells_share_pairs(const struct cell_maker *maker, struct cell *cells, int count)
{
    for (int x = 0; x < count;) {
        struct pair pair = pair_from(cells, x, count);
        struct reach reach = reach_of(maker, cells, x, count, pair);
        struct pair turned = {pair.back, pair.fore};
        struct reach other = reach_of(maker, cells, x, count, turned);
        if (other.end > reach.end || (other.end == reach.end && other.blocks < reach.blocks)) {
            pair = turned;
            reach = other;
        }
        /* An unused colour would differ from frame to frame, and have the spaces sent again. */
        if (is_plain(&cells[x]) && plain_end(cells, x, count) >= reach.end) {
            x = reach.end;
            continue;
        }
        for (; x < reach.end; x++)
            redraw(&cells[x], pair);
    }
}
