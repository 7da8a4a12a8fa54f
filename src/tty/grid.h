/* The cells that the terminal shows, and the runs of them that a new frame changes. */
#pragma once

#include "tty/cells.h"
#include "tty/cursor.h"

/* The most of a window that is used. */
enum { GRID_COLUMN_LIMIT = 1000, GRID_ROW_LIMIT = 300 };

enum { ANY_COLOR = -1 };

/* The part of the window that is drawn in, from its top left corner. */
struct grid_size {
    int columns, rows;
    bool right_margin, bottom_margin; /* the window goes on beyond it, and must stay blank there */
};

/* How characters are shown. Blanks have ANY_COLOR as their `fore`, and may be bold or not. */
struct rendition {
    color_code fore, back;
    int style;
};

/* Changed cells side by side that can share a rendition. It never splits a wide character. */
struct cell_run {
    struct cursor start;
    int length;
    struct rendition rendition;
};

/* A zeroed grid can be reset. */
struct grid {
    struct grid_size size;
    bool colored; /* if not, the cells are shown in the terminal's own two colours */
    struct cell *cells;
    struct cell_run *runs; /* of the last update, row by row */
    int run_count;
    struct cell *scratch_row;
};

/* Forgets what is shown, so that the next update changes every cell. */
void grid_reset(struct grid *grid, struct grid_size size, bool colored);
void grid_free(struct grid *grid);

/* Takes in a canvas of the grid's size, and lists the runs. Returns how many cells changed. */
int grid_update(struct grid *grid, struct cell_converter *converter, const struct canvas *canvas);

/* Lists runs that cover every cell. */
void grid_list_all(struct grid *grid);

/* How many cells differ from the canvas. */
int grid_compare(struct grid *grid, struct cell_converter *converter, const struct canvas *canvas);

static inline const struct cell *grid_cell(const struct grid *grid, struct cursor at)
{
    return &grid->cells[at.row * grid->size.columns + at.column];
}

static inline bool cell_is_blank(const struct cell *cell)
{
    return cell->glyph == ' ' && !cell->mark && !(cell->style & CELL_REVERSE);
}

static inline struct rendition cell_rendition(const struct cell *cell)
{
    if (cell_is_blank(cell))
        return (struct rendition){ANY_COLOR, cell->back, 0};
    return (struct rendition){cell->fore, cell->back, cell->style};
}

static inline struct cursor cell_run_end(const struct cell_run *run)
{
    return (struct cursor){run->start.row, run->start.column + run->length};
}
