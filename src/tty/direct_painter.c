/* Paints run by run, with the shortest move and only the colour that differs. */
#include <assert.h>

#include "base/utf8.h"
#include "tty/painter.h"
#include "tty/run_order.h"
#include "tty/sgr.h"

enum { CELL_BYTE_LIMIT = 8, ERASE_LINE_COST = 3, ERASE_AND_SKIP_COST = 8 };

struct direct_painter {
    struct painter painter;
    const struct terminfo *terminfo;
    struct cursor cursor;
    struct sgr sgr;
};

static void clear(struct painter *painter, struct grid_size size, struct buffer *out)
{
    (void)size;
    struct direct_painter *direct = (struct direct_painter *)painter;
    buffer_add_sequence(out, &direct->terminfo->reset);
    buffer_add_sequence(out, &direct->terminfo->clear);
    sgr_forget(&direct->sgr);
    direct->cursor.column = CURSOR_LOST;
}

/* Lines, blocks and sextants. Terminals agree on the width of these and ASCII, and little else. */
static bool is_drawing_glyph(uint32_t code)
{
    return (code >= 0x2500 && code <= 0x259F) || (code >= 0x1FB00 && code <= 0x1FB3B);
}

static char *put_cells(struct direct_painter *direct, char *out, const struct cell *cells,
                       int count)
{
    bool tracked = true;
    for (const struct cell *cell = cells; cell < cells + count; cell++) {
        uint32_t glyph = cell->glyph;
        if (glyph >= ' ' && glyph <= '~') {
            *out++ = (char)glyph;
        } else if (glyph != LETTER_CONTINUED) {
            out += utf8_put(glyph, out);
            tracked &= is_drawing_glyph(glyph);
        }
        if (cell->mark) {
            out += utf8_put(cell->mark, out);
            tracked = false;
        }
    }
    direct->cursor.column = tracked ? direct->cursor.column + count : CURSOR_LOST;
    return out;
}

static char *move(struct direct_painter *direct, char *out, struct cursor to)
{
    struct cursor from = direct->cursor;
    direct->cursor = to;
    return from.row == to.row && from.column == to.column ? out : cursor_spell(out, from, to);
}

/* Whether spaces in `rendition` reach `to` in fewer bytes than a move, and change nothing. */
static bool can_space_to(const struct grid *grid, struct cursor from, struct cursor to,
                         struct rendition rendition)
{
    int gap = to.column - from.column;
    if (from.row != to.row || from.column == CURSOR_LOST || gap < 0 ||
        gap >= cursor_stride_cost(gap) || rendition.style & CELL_REVERSE)
        return false;
    const struct cell *cells = grid_cell(grid, from);
    for (int i = 0; i < gap; i++)
        if (!cell_is_blank(&cells[i]) || (grid->colored && cells[i].back != rendition.back))
            return false;
    return true;
}

static char *begin_run(struct direct_painter *direct, char *out, const struct grid *grid,
                       const struct cell_run *run)
{
    struct rendition wanted = run->rendition;
    if (wanted.fore == ANY_COLOR)
        wanted.style = direct->sgr.current.style & CELL_BOLD;
    if (!grid->colored)
        wanted.fore = wanted.back = ANY_COLOR;
    if (can_space_to(grid, direct->cursor, run->start, direct->sgr.current))
        for (; direct->cursor.column < run->start.column; direct->cursor.column++)
            *out++ = ' ';
    return sgr_select(&direct->sgr, move(direct, out, run->start), wanted);
}

static int count_alike(const struct cell *cells, int limit)
{
    int count = 1;
    while (count < limit && cell_is_blank(&cells[count]) == cell_is_blank(cells))
        count++;
    return count;
}

/* Erases blanks from the cursor on, where that pays, and leaves the cursor. NULL where not. */
static char *erase(const struct direct_painter *direct, char *out, const struct grid *grid,
                   int count)
{
    if (grid->colored && !direct->terminfo->erases_in_color)
        return NULL;
    if (direct->cursor.column + count == grid->size.columns && !grid->size.right_margin)
        return count > ERASE_LINE_COST ? stpcpy(out, "\033[K") : NULL;
    bool pays = count > ERASE_AND_SKIP_COST && direct->terminfo->erases_characters;
    return pays ? cursor_put_sequence(out, count, 'X') : NULL;
}

/* Where writing the window's last cell would scroll it, that cell is left out. */
static int safe_length(const struct direct_painter *direct, const struct grid *grid,
                       const struct cell_run *run)
{
    struct grid_size size = grid->size;
    struct cursor end = cell_run_end(run);
    if (!direct->terminfo->wraps_at_once || end.row < size.rows - 1 || end.column < size.columns ||
        size.right_margin || size.bottom_margin)
        return run->length;
    return run->length - 1 - (grid_cell(grid, end)[-1].glyph == LETTER_CONTINUED);
}

static char *paint_run(struct direct_painter *direct, char *out, const struct grid *grid,
                       const struct cell_run *run)
{
    out = begin_run(direct, out, grid, run);
    int end = run->start.column + safe_length(direct, grid, run);
    for (struct cursor at = run->start; at.column < end;) {
        out = move(direct, out, at);
        const struct cell *cells = grid_cell(grid, at);
        int count = count_alike(cells, end - at.column);
        char *erased = cell_is_blank(cells) ? erase(direct, out, grid, count) : NULL;
        out = erased ? erased : put_cells(direct, out, cells, count);
        at.column += count;
    }
    /* Terminals differ on where the cursor is after the last column. */
    if (direct->cursor.column == grid->size.columns)
        direct->cursor.column = CURSOR_LOST;
    return out;
}

static void paint(struct painter *painter, struct grid *grid, bool save_bytes, struct buffer *out)
{
    struct direct_painter *direct = (struct direct_painter *)painter;
    if (save_bytes)
        runs_order_by_color(grid->runs, grid->run_count);
    const struct cell_run *end = grid->runs + grid->run_count;
    for (const struct cell_run *run = grid->runs; run < end; run++) {
        size_t room = SGR_LIMIT + (size_t)(run->length + 1) * (CELL_BYTE_LIMIT + CURSOR_MOVE_LIMIT);
        char *start = buffer_reserve(out, room);
        size_t size = (size_t)(paint_run(direct, start, grid, run) - start);
        assert(size <= room);
        out->size += size;
    }
}

static void close_painter(struct painter *painter)
{
    free(painter);
}

struct painter *direct_painter_open(const struct terminfo *terminfo)
{
    assert(terminfo->ansi);
    struct direct_painter *direct = memory_new(1, sizeof *direct);
    direct->painter = (struct painter){clear, paint, close_painter};
    direct->terminfo = terminfo;
    sgr_init(&direct->sgr, terminfo);
    return &direct->painter;
}
