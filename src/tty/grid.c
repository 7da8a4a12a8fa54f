#include "tty/grid.h"

#include <assert.h>
#include <string.h>

#include "base/memory.h"

void grid_reset(struct grid *grid, struct grid_size size, bool colored)
{
    assert(size.columns > 0 && size.columns <= GRID_COLUMN_LIMIT);
    assert(size.rows > 0 && size.rows <= GRID_ROW_LIMIT);
    size_t count = (size_t)size.columns * size.rows;
    grid_free(grid);
    *grid = (struct grid){.size = size,
                          .colored = colored,
                          .cells = memory_new(count, sizeof *grid->cells),
                          .runs = memory_resize(NULL, count, sizeof *grid->runs),
                          .scratch_row = memory_new(size.columns, sizeof *grid->scratch_row)};
}

void grid_free(struct grid *grid)
{
    free(grid->cells);
    free(grid->runs);
    free(grid->scratch_row);
}

static bool same_cell(const struct cell *a, const struct cell *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

/* Makes `rendition` serve for `cell` too, if one can. */
static bool take_in(struct rendition *rendition, const struct cell *cell)
{
    if (cell->back != rendition->back)
        return cell->glyph == LETTER_CONTINUED;
    if (cell_is_blank(cell))
        return !(rendition->style & CELL_REVERSE);
    if (rendition->fore == ANY_COLOR && !(cell->style & CELL_REVERSE))
        *rendition = cell_rendition(cell);
    return (cell->fore == rendition->fore && cell->style == rendition->style) ||
           cell->glyph == LETTER_CONTINUED;
}

/*
 * In xterm, a block can overhang the next cell by a dot, which stays when the block goes. An
 * unchanged blank there is worth painting again, for one byte, to wipe it away.
 */
static bool needs_wiping(const struct cell *gone, const struct cell *fresh,
                         const struct cell *shown, struct rendition rendition)
{
    return glyph_is_block(gone->glyph) && cell_is_blank(fresh) && same_cell(fresh, shown) &&
           take_in(&rendition, fresh);
}

static int update_row(struct grid *grid, int row)
{
    int columns = grid->size.columns, changed = 0;
    const struct cell *fresh = grid->scratch_row;
    struct cell *shown = grid->cells + row * columns;
    assert(fresh[0].glyph != LETTER_CONTINUED);
    for (int column = 0; column < columns;) {
        if (same_cell(&fresh[column], &shown[column])) {
            column++;
            continue;
        }
        column -= fresh[column].glyph == LETTER_CONTINUED;
        struct cell_run run = {{row, column}, .rendition = cell_rendition(&fresh[column])};
        struct cell gone;
        do {
            gone = shown[column];
            shown[column] = fresh[column];
            column++;
        } while (column < columns &&
                 (!same_cell(&fresh[column], &shown[column]) ||
                  fresh[column].glyph == LETTER_CONTINUED) &&
                 take_in(&run.rendition, &fresh[column]));
        run.length = column - run.start.column;
        changed += run.length;
        run.length +=
            column < columns && needs_wiping(&gone, &fresh[column], &shown[column], run.rendition);
        grid->runs[grid->run_count++] = run;
    }
    return changed;
}

int grid_update(struct grid *grid, struct cell_converter *converter, const struct canvas *canvas)
{
    assert(canvas->columns == grid->size.columns && canvas->rows == grid->size.rows);
    int changed = 0;
    grid->run_count = 0;
    for (int row = 0; row < canvas->rows; row++) {
        cells_convert_row(converter, canvas, row, grid->scratch_row);
        changed += update_row(grid, row);
    }
    return changed;
}

void grid_list_all(struct grid *grid)
{
    size_t row_size = grid->size.columns * sizeof *grid->cells;
    grid->run_count = 0;
    for (int row = 0; row < grid->size.rows; row++) {
        struct cell *shown = grid->cells + row * grid->size.columns;
        memcpy(grid->scratch_row, shown, row_size);
        memset(shown, 0, row_size);
        update_row(grid, row);
    }
}

int grid_compare(struct grid *grid, struct cell_converter *converter, const struct canvas *canvas)
{
    assert(canvas->columns == grid->size.columns && canvas->rows == grid->size.rows);
    int changed = 0;
    for (int row = 0; row < canvas->rows; row++) {
        cells_convert_row(converter, canvas, row, grid->scratch_row);
        const struct cell *shown = grid_cell(grid, (struct cursor){row, 0});
        for (int column = 0; column < canvas->columns; column++)
            changed += !same_cell(&grid->scratch_row[column], &shown[column]);
    }
    return changed;
}
