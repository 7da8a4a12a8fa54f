/*
 * Paints through ncurses, on the terminal's own terminfo entry. ncurses writes to a file in memory
 * and not to the terminal, so that a frame can be weighed, never blocks, and leaves in one write.
 */
#define NCURSES_WIDECHAR 1
#define NCURSES_NOMACROS 1
#include <assert.h>
#include <curses.h>
#include <errno.h>
#include <unistd.h>

#include "base/platform.h"
#include "tty/color_pairs.h"
#include "tty/painter.h"

/* Enough for a frame of 300x80. Only what is written takes up room, and a larger one may follow. */
enum { SINK_SIZE = 512 * 1024 };

struct curses_painter {
    struct painter painter;
    const struct terminfo *terminfo;
    FILE *sink;
    SCREEN *screen;
    WINDOW *line; /* a pad for one run, in place of a third copy of the screen in stdscr */
    cchar_t characters[GRID_COLUMN_LIMIT];
    struct color_pairs pairs;
};

/* Moves what ncurses has written to `out`. */
static void drain(const struct curses_painter *curses, struct buffer *out)
{
    int sink = fileno(curses->sink);
    off_t size = lseek(sink, 0, SEEK_CUR);
    assert(size >= 0);
    ssize_t count = pread(sink, buffer_reserve(out, (size_t)size), (size_t)size, 0);
    out->size += count > 0 ? (size_t)count : 0;
    lseek(sink, 0, SEEK_SET);
}

static void clear_screen(struct painter *painter, struct grid_size size, struct buffer *out)
{
    struct curses_painter *curses = (struct curses_painter *)painter;
    /* A blank column and row keep ncurses from erasing or scrolling into the margins. */
    resize_term(size.rows + size.bottom_margin, size.columns + size.right_margin);
    wresize(stdscr, 1, 1);
    wresize(curses->line, 1, COLS);
    werase(curses->line);
    for (int row = 0; row < LINES; row++)
        pnoutrefresh(curses->line, 0, 0, row, 0, row, COLS - 1);
    color_pairs_reset(&curses->pairs);
    doupdate();
    buffer_add_sequence(out, &curses->terminfo->reset);
    drain(curses, out);
}

static attr_t attributes_of(int style)
{
    return (style & CELL_BOLD ? A_BOLD : 0) | (style & CELL_REVERSE ? A_REVERSE : 0);
}

static void put_run(struct curses_painter *curses, const struct cell_run *run,
                    const struct cell *cells, bool colored)
{
    struct rendition rendition = run->rendition;
    int pair = colored ? color_pairs_find(&curses->pairs, rendition.fore, rendition.back) : 0;
    cchar_t *next = curses->characters;
    for (int i = 0; i < run->length; i++) {
        wchar_t text[] = {(wchar_t)cells[i].glyph, (wchar_t)cells[i].mark, 0};
        if (i > 0 && cells[i].glyph == cells[i - 1].glyph && cells[i].mark == cells[i - 1].mark) {
            *next = next[-1];
            next++;
        } else if (cells[i].glyph != LETTER_CONTINUED) {
            setcchar(next++, text, attributes_of(rendition.style), (short)pair, NULL);
        }
    }
    struct cursor start = run->start;
    mvwadd_wchnstr(curses->line, 0, 0, curses->characters, (int)(next - curses->characters));
    pnoutrefresh(curses->line, 0, 0, start.row, start.column, start.row,
                 start.column + run->length - 1);
}

/*
 * ncurses takes the right half of a wide character just before the last cell for that cell, and its
 * care not to scroll then garbles both. Such a character is left out.
 */
static void blank_wide_corner(struct curses_painter *curses, const struct grid *grid)
{
    struct grid_size size = grid->size;
    struct cursor at = {size.rows - 1, size.columns - 3};
    if (at.column < 0 || size.right_margin || size.bottom_margin ||
        grid_cell(grid, at)[1].glyph != LETTER_CONTINUED)
        return;
    struct cell_run run = {at, 2, cell_rendition(grid_cell(grid, at))};
    put_run(curses, &run, (struct cell[]){{.glyph = ' '}, {.glyph = ' '}}, grid->colored);
}

static void put_runs(struct curses_painter *curses, const struct grid *grid)
{
    for (int i = 0; i < grid->run_count; i++)
        put_run(curses, &grid->runs[i], grid_cell(grid, grid->runs[i].start), grid->colored);
    blank_wide_corner(curses, grid);
}

static void paint(struct painter *painter, struct grid *grid, bool save_bytes, struct buffer *out)
{
    (void)save_bytes;
    struct curses_painter *curses = (struct curses_painter *)painter;
    if (grid->run_count == 0)
        return;
    put_runs(curses, grid);
    if (curses->pairs.exhausted) {
        color_pairs_reset(&curses->pairs);
        grid_list_all(grid);
        put_runs(curses, grid);
        curses->pairs.exhausted = false;
    }
    doupdate();
    drain(curses, out);
}

static void close_painter(struct painter *painter)
{
    struct curses_painter *curses = (struct curses_painter *)painter;
    delwin(curses->line);
    endwin();
    delscreen(curses->screen);
    terminfo_make_current(curses->terminfo);
    fclose(curses->sink);
    free(curses);
}

static FILE *open_sink(struct problem *problem)
{
    int descriptor = platform_temporary_file();
    /* A limit on the size of files shows here, and not as a frame that is cut short. */
    bool sized = descriptor >= 0 && ftruncate(descriptor, SINK_SIZE) == 0;
    FILE *sink = sized ? fdopen(descriptor, "w+") : NULL;
    if (sink)
        return sink;
    problem_set(problem, "cannot make a temporary file for ncurses: %s", strerror(errno));
    if (descriptor >= 0)
        close(descriptor);
    return NULL;
}

static void set_up(struct curses_painter *curses)
{
    start_color();
    use_default_colors();
    typeahead(-1);
    curses->line = newpad(1, 1);
    leaveok(curses->line, TRUE);
    wresize(stdscr, 1, 1);
    idcok(stdscr, FALSE);
    /* Until it has been ended once, ncurses flushes at every move of the cursor. */
    endwin();
    doupdate();
    /* The device has entered the terminal's modes already. */
    lseek(fileno(curses->sink), 0, SEEK_SET);
}

struct painter *curses_painter_open(const struct terminfo *terminfo, struct problem *problem)
{
    FILE *sink = open_sink(problem);
    if (!sink)
        return NULL;
    /* The look decides which characters are drawn; the player's locale only suggests a look. */
    if (!platform_set_utf8_locale())
        setlocale(LC_CTYPE, "");
    /* ncurses cannot ask the sink for a size, and not every entry has one. Clearing sets it. */
    setenv("LINES", "24", 1);
    setenv("COLUMNS", "80", 1);
    SCREEN *screen = newterm(terminfo->name, sink, sink);
    if (!screen) {
        problem_set(problem, "ncurses cannot start on TERM=%s", terminfo->name);
        terminfo_make_current(terminfo);
        fclose(sink);
        return NULL;
    }
    struct curses_painter *curses = memory_new(1, sizeof *curses);
    curses->painter = (struct painter){clear_screen, paint, close_painter};
    curses->terminfo = terminfo;
    curses->sink = sink;
    curses->screen = screen;
    set_up(curses);
    return &curses->painter;
}
