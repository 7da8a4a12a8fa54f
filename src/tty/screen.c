#include "tty/screen.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/util.h"
#include "tty/description.h"
#include "tty/pen.h"
#include "tty/strokes.h"

/*
 * ncurses writes to a pipe that this same thread empties, so one update must never fill it.
 * WORST_CELL_BYTES allows for a move, a change of style and of pair, and a combined character.
 */
enum { PIPE_BYTES = 65536, WORST_CELL_BYTES = 32 };

enum { PAIR_BLOCK = 32 };

struct screen {
    SCREEN *curses;
    FILE *sink;
    int source;
    int batch_cells; /* as many as one update may cover */
    struct pen *pen;
    int columns, rows;
    bool margin, thrifty;
    struct cell *shown, *row;
    cchar_t *run;
    int stroke_count;
    struct stroke strokes[STROKE_LIMIT];
    int pair_count;
    /* Colours are counted from 1 in order of use, to keep the used part of `pairs` small. */
    uint16_t color_count, color_places[PEN_COLORS];
    uint16_t blank_pairs[PEN_COLORS], pairs[PEN_COLORS / PAIR_BLOCK][PEN_COLORS][PAIR_BLOCK];
    char written[PIPE_BYTES];
};

static void update(struct screen *screen, struct buffer *out)
{
    doupdate();
    ssize_t size = read(screen->source, screen->written, sizeof screen->written);
    if (size > 0 && out)
        pen_write(screen->pen, screen->written, (size_t)size, out);
}

static SCREEN *start_curses(const char *name, int columns, int rows, FILE *sink)
{
    char *description = description_create(name, columns, rows);
    const char *before = getenv("TERMINFO");
    char *kept = before ? memory_format("%s", before) : NULL;
    setenv("TERMINFO", description, 1);
    terminfo_unload();
    use_env(FALSE);
    SCREEN *curses = newterm(name, sink, sink);
    if (kept)
        setenv("TERMINFO", kept, 1);
    else
        unsetenv("TERMINFO");
    free(kept);
    free(description);
    return curses;
}

struct screen *screen_open(const struct terminfo *terminfo, int columns, int rows,
                           struct problem *problem)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) {
        problem_set(problem, "cannot make a pipe: %s", strerror(errno));
        return NULL;
    }
    struct screen *screen = memory_new(1, sizeof *screen);
    screen->source = ends[0];
    screen->sink = fdopen(ends[1], "w");
    fcntl(screen->source, F_SETFL, O_NONBLOCK);
    screen->batch_cells = int_min(fcntl(ends[0], F_GETPIPE_SZ), PIPE_BYTES) / WORST_CELL_BYTES;
    screen->pen = pen_create(terminfo);

    /* The look decides which characters are drawn; the player's locale only suggests a look. */
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "");
    screen->curses = start_curses(terminfo->name, columns, rows, screen->sink);
    if (!screen->curses) {
        problem_set(problem, "ncurses cannot start on TERM=%s", terminfo->name);
        screen_close(screen);
        return NULL;
    }
    start_color();
    use_default_colors();
    typeahead(-1);
    /* Until it has been ended once, ncurses flushes at every move of the cursor. */
    endwin();
    update(screen, NULL);
    leaveok(newscr, TRUE);
    return screen;
}

void screen_close(struct screen *screen)
{
    if (screen->curses)
        delscreen(screen->curses);
    fclose(screen->sink);
    close(screen->source);
    pen_free(screen->pen);
    free(screen->shown);
    free(screen->run);
    free(screen);
}

void screen_clear(struct screen *screen, int columns, int rows, bool margin, struct buffer *out)
{
    /* Cells go straight to newscr, so stdscr would only be a third copy of the screen. */
    wresize(stdscr, 1, 1);
    /* A column that stays blank keeps ncurses from erasing into the margin with a colour. */
    resize_term(rows, columns + margin);
    screen->columns = columns;
    screen->rows = rows;
    screen->margin = margin;
    free(screen->shown);
    screen->shown = memory_new((size_t)columns * (rows + 1), sizeof *screen->shown);
    screen->row = screen->shown + columns * rows;
    free(screen->run);
    screen->run = memory_new(columns, sizeof *screen->run);

    pen_set_width(screen->pen, columns);
    pen_reset(screen->pen, out);
    werase(newscr);
    clearok(curscr, TRUE);
    update(screen, out);
}

static int color_place(struct screen *screen, uint8_t color)
{
    if (!screen->color_places[color])
        screen->color_places[color] = ++screen->color_count;
    return screen->color_places[color] - 1;
}

static bool is_blank(const struct cell *cell)
{
    return cell->glyph == ' ' && !cell->mark && !(cell->style & CELL_REVERSE);
}

static int pair_for(struct screen *screen, const struct cell *cell)
{
    int back = color_place(screen, cell->back);
    uint16_t *pair = &screen->blank_pairs[back];
    if (!is_blank(cell)) {
        int place = color_place(screen, cell->fore);
        pair = &screen->pairs[place / PAIR_BLOCK][back][place % PAIR_BLOCK];
    }
    if (!*pair && screen->pair_count < PEN_PAIRS) {
        int fore = is_blank(cell) ? PEN_ANY : cell->fore;
        *pair = (uint16_t)pen_define(screen->pen, screen->pair_count++, fore, cell->back);
        init_extended_pair(*pair, cell->fore, cell->back);
    }
    return *pair;
}

/* The rest of `out` is zero, and stays so. */
static void to_curses(struct screen *screen, const struct cell *cell, bool colored, cchar_t *out)
{
    int pair = colored ? pair_for(screen, cell) : 0;
    out->attr = (cell->style & CELL_BOLD ? A_BOLD : 0) |
                (cell->style & CELL_REVERSE ? A_REVERSE : 0) | COLOR_PAIR(int_min(pair, 255));
    out->chars[0] = (wchar_t)cell->glyph;
    out->chars[1] = (wchar_t)cell->mark;
    out->ext_color = pair;
}

static bool same_cell(const struct cell *a, const struct cell *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

int screen_compare(struct screen *screen, struct cell_maker *maker, const struct canvas *canvas)
{
    int changed = 0;
    for (int row = 0; row < screen->rows; row++) {
        cells_convert_row(maker, canvas, row, screen->row);
        for (int column = 0; column < screen->columns; column++)
            changed +=
                !same_cell(&screen->row[column], &screen->shown[row * screen->columns + column]);
    }
    return changed;
}

void screen_set_thrift(struct screen *screen, bool thrifty)
{
    screen->thrifty = thrifty;
}

/* Hands ncurses cells that are already in `shown`. */
static void put_cells(struct screen *screen, struct spot start, int length, bool colored)
{
    const struct cell *cells = screen->shown + start.row * screen->columns + start.column;
    int count = 0;
    for (int i = 0; i < length; i++)
        if (cells[i].glyph != LETTER_CONTINUED)
            to_curses(screen, &cells[i], colored, &screen->run[count++]);
    mvwadd_wchnstr(newscr, start.row, start.column, screen->run, count);
}

/* An update goes from the top down, so it ends wherever the strokes turn back or skip in a row. */
static void paint_strokes(struct screen *screen, bool colored, struct buffer *out)
{
    strokes_order(screen->strokes, screen->stroke_count);
    int batched = 0;
    for (int i = 0; i < screen->stroke_count; i++) {
        const struct stroke *stroke = &screen->strokes[i];
        batched += stroke->length;
        put_cells(screen, stroke->start, stroke->length, colored);
        if (i + 1 == screen->stroke_count || batched + stroke[1].length > screen->batch_cells) {
            update(screen, out);
            batched = 0;
        } else if (!stroke_leads_to(stroke, stroke + 1)) {
            doupdate();
        }
    }
    screen->stroke_count = 0;
}

static struct stroke stroke_of(const struct cell *cell, struct spot spot)
{
    return (struct stroke){spot, 1, is_blank(cell) ? STROKE_ANY : cell->fore, cell->back,
                           cell->style};
}

/* Cuts a run of changed cells where the colour changes. */
static void add_strokes(struct screen *screen, struct spot spot, int length, bool colored,
                        struct buffer *out)
{
    const struct cell *cells = screen->shown + spot.row * screen->columns;
    for (int end = spot.column + length; spot.column < end; spot.column++) {
        struct stroke next = stroke_of(&cells[spot.column], spot);
        if (screen->stroke_count &&
            stroke_extend(&screen->strokes[screen->stroke_count - 1], &next))
            continue;
        if (screen->stroke_count == STROKE_LIMIT)
            paint_strokes(screen, colored, out);
        screen->strokes[screen->stroke_count++] = next;
    }
}

/* Takes each run of changed cells into `shown`, and on to ncurses or among the strokes. */
static int paint_row(struct screen *screen, int row, bool colored, struct buffer *out)
{
    const struct cell *fresh = screen->row;
    struct cell *shown = screen->shown + row * screen->columns;
    int changed = 0;
    for (int column = 0; column < screen->columns; column++) {
        if (same_cell(&fresh[column], &shown[column]))
            continue;
        if (fresh[column].glyph == LETTER_CONTINUED && column > 0)
            column--;
        struct spot start = {row, column};
        bool wide = false;
        do {
            wide |=
                fresh[column].glyph == LETTER_CONTINUED || shown[column].glyph == LETTER_CONTINUED;
            shown[column] = fresh[column];
            column++;
        } while (column < screen->columns && (fresh[column].glyph == LETTER_CONTINUED ||
                                              !same_cell(&fresh[column], &shown[column])));
        int length = column - start.column;
        changed += length;
        if (screen->thrifty && !wide) {
            add_strokes(screen, start, length, colored, out);
            continue;
        }
        put_cells(screen, start, length, colored);
        /* Half of a wide character cannot wait for the other. */
        if (screen->thrifty)
            update(screen, out);
    }
    return changed;
}

/* Only a palette of very many colours gets here. The cells that went without a pair are mended. */
static void recycle_pairs(struct screen *screen, struct buffer *out)
{
    screen->pair_count = 0;
    memset(screen->pairs, 0, sizeof screen->pairs);
    memset(screen->blank_pairs, 0, sizeof screen->blank_pairs);
    reset_color_pairs();
    screen_clear(screen, screen->columns, screen->rows, screen->margin, out);
}

int screen_paint(struct screen *screen, struct cell_maker *maker, const struct canvas *canvas,
                 bool colored, struct buffer *out)
{
    if (screen->pair_count == PEN_PAIRS)
        recycle_pairs(screen, out);
    int changed = 0, batched = 0;
    for (int row = 0; row < screen->rows; row++) {
        cells_convert_row(maker, canvas, row, screen->row);
        int count = paint_row(screen, row, colored, out);
        changed += count;
        batched += count && !screen->thrifty ? screen->columns : 0;
        if (batched &&
            (batched + screen->columns > screen->batch_cells || row == screen->rows - 1)) {
            update(screen, out);
            batched = 0;
        }
    }
    paint_strokes(screen, colored, out);
    return changed;
}
