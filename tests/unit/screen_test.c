/* Whatever ncurses and the pen leave out, a terminal must end up showing the cells. */
#include "support/test.h"

#include <stdlib.h>

#include "base/util.h"
#include "content/art/art.h"
#include "support/emulator.h"
#include "tty/cells_maker.h"
#include "tty/cursor.h"
#include "tty/screen.h"

enum { WINDOW_COLUMNS = 70, WINDOW_ROWS = 40 };

struct bench {
    struct terminfo terminfo;
    struct screen *screen;
    struct emulator *emulator;
    struct cell_maker *maker;
    struct canvas canvas;
    struct buffer out;
    bool colored;
};

static struct art *art;
static uint32_t random_state = 1;

static int below(int limit)
{
    random_state = random_state * 1664525 + 1013904223;
    return (int)((random_state >> 8) % (uint32_t)limit);
}

static void ignore_reply(const char *bytes, size_t size, void *context)
{
    (void)bytes, (void)size, (void)context;
}

static void bench_open(struct bench *bench, const char *term, struct look wish, int columns,
                       int rows)
{
    struct problem problem;
    setenv("TERM", term, 1);
    *bench = (struct bench){0};
    assert_true(terminfo_load(&bench->terminfo, true, &problem));
    struct look look = terminfo_look(&bench->terminfo, wish);
    bench->colored = look.colors != COLORS_MONO || (bench->terminfo.colors > 0 && below(2));
    bench->maker = cell_maker_create(art_palette(art), look);
    bench->screen = screen_open(&bench->terminfo, 80, 24, &problem);
    assert_non_null(bench->screen);
    bench->emulator = emulator_new(WINDOW_COLUMNS, rows, false, ignore_reply, NULL);
    screen_clear(bench->screen, columns, rows, columns < WINDOW_COLUMNS, &bench->out);
    canvas_resize(&bench->canvas, columns, rows);
    canvas_fill_cells(&bench->canvas, (struct box){0, 0, columns, rows}, 0);
    canvas_clear_letters(&bench->canvas);
}

static void bench_close(struct bench *bench)
{
    screen_close(bench->screen);
    emulator_free(bench->emulator);
    canvas_free(&bench->canvas);
    free(bench->maker);
    free(bench->out.bytes);
}

/* Returns the bytes sent. */
static size_t paint(struct bench *bench)
{
    int foretold = screen_compare(bench->screen, bench->maker, &bench->canvas);
    int changed =
        screen_paint(bench->screen, bench->maker, &bench->canvas, bench->colored, &bench->out);
    assert_true(changed >= foretold && (changed == 0) == (foretold == 0));
    size_t size = bench->out.size;
    emulator_feed(bench->emulator, bench->out.bytes, size);
    bench->out.size = 0;
    return size;
}

static void scribble(struct canvas *canvas)
{
    static const char *const texts[] = {"HP 100", "\u6F22\u5B57", "e\u0301 x", "$<50>", "   "};
    if (below(4) == 0)
        canvas_clear_letters(canvas);
    for (int i = below(12); i > 0; i--) {
        int reach = below(3) ? 8 : 200;
        struct box box = {below(canvas->columns + 8) - 8, below(2 * canvas->rows + 2) - 2,
                          1 + below(reach), 1 + below(reach / 4)};
        canvas_fill(canvas, box, (ink)below(INK_COUNT));
    }
    for (int i = below(3); i > 0; i--) {
        /* libvterm cannot combine characters in the last column. */
        int column = below(int_min(canvas->columns, WINDOW_COLUMNS - 1));
        canvas_text(canvas, column, below(canvas->rows), texts[below(COUNT(texts))],
                    (ink)below(INK_COUNT), below(2) ? INK_CLEAR : (ink)below(INK_COUNT));
    }
}

static void expect_cell(const struct bench *bench, struct cell cell, int column, int row)
{
    struct shown_cell shown = emulator_cell(bench->emulator, column, row);
    bool right = shown.code == cell.glyph && shown.reverse == !!(cell.style & CELL_REVERSE) &&
                 shown.background == (bench->colored ? cell.back : DEFAULT_COLOR);
    if (cell.glyph != ' ')
        right = right && shown.bold == !!(cell.style & CELL_BOLD) &&
                shown.foreground == (bench->colored ? cell.fore : DEFAULT_COLOR);
    if (cell.glyph == LETTER_CONTINUED ? shown.code != 0 : !right)
        fail_msg("%s, %d,%d: U+%04X in %d on %d shows as U+%04X in %d on %d", bench->terminfo.name,
                 column, row, cell.glyph, cell.fore, cell.back, shown.code, shown.foreground,
                 shown.background);
}

static void expect_picture(const struct bench *bench)
{
    struct cell cells[WINDOW_COLUMNS];
    for (int row = 0; row < bench->canvas.rows; row++) {
        cells_convert_row(bench->maker, &bench->canvas, row, cells);
        for (int column = 0; column < bench->canvas.columns; column++)
            expect_cell(bench, cells[column], column, row);
        for (int column = bench->canvas.columns; column < WINDOW_COLUMNS; column++)
            assert_int_equal(emulator_cell(bench->emulator, column, row).background, DEFAULT_COLOR);
    }
}

static void scribble_and_check(const char *term, struct look look, int columns, int rows)
{
    struct bench bench;
    bench_open(&bench, term, look, columns, rows);
    for (int frame = 0; frame < 60; frame++) {
        screen_set_thrift(bench.screen, below(2));
        scribble(&bench.canvas);
        paint(&bench);
        expect_picture(&bench);
    }
    assert_int_equal(paint(&bench), 0);
    bench_close(&bench);
}

static void every_terminal_shows_the_cells(void **state)
{
    (void)state;
    static const char *const terms[] = {"xterm-256color", "xterm", "screen", "screen-256color",
                                        "tmux-256color",  "linux", "vt100",  "vt220"};
    for (int i = 0; i < COUNT(terms); i++)
        for (enum colors colors = COLORS_AUTO; colors < COLORS_COUNT; colors++)
            scribble_and_check(terms[i], (struct look){colors, GLYPHS_AUTO}, WINDOW_COLUMNS, 8);
}

static void every_shape_does_and_the_margin_stays_blank(void **state)
{
    (void)state;
    static const int sizes[][2] = {{1, 1},  {1, 9},  {2, 1},           {69, 3},
                                   {30, 5}, {70, 1}, {70, WINDOW_ROWS}};
    for (int i = 0; i < COUNT(sizes); i++)
        scribble_and_check("xterm-256color", (struct look){0}, sizes[i][0], sizes[i][1]);
}

static void noise_does_not_fill_the_pipe(void **state)
{
    (void)state;
    struct bench bench;
    bench_open(&bench, "xterm-256color", (struct look){0}, WINDOW_COLUMNS, SCREEN_ROW_LIMIT);
    for (int thrifty = 0; thrifty <= 1; thrifty++) {
        screen_set_thrift(bench.screen, thrifty);
        for (int i = 0; i < 2 * WINDOW_COLUMNS * SCREEN_ROW_LIMIT; i++)
            bench.canvas.pixels[i] = (ink)below(INK_COUNT);
        assert_true(paint(&bench) > 200000);
        expect_picture(&bench);
    }
    bench_close(&bench);
}

static void a_palette_of_every_colour_never_runs_out_of_pairs(void **state)
{
    (void)state;
    struct bench bench;
    bench_open(&bench, "xterm-256color", (struct look){0}, WINDOW_COLUMNS, WINDOW_ROWS);
    for (int color = 0; color < 256; color++)
        bench.maker->paints[color] =
            (struct paint){.tone = {(uint8_t)color, (uint8_t)color, COVER_FULL}, .vivid = true};
    for (int frame = 0; frame < 16; frame++) {
        for (int i = 0; i < 2 * WINDOW_COLUMNS * WINDOW_ROWS; i++)
            bench.canvas.pixels[i] = (ink)below(256);
        for (int twice = 0; twice < 2; twice++)
            screen_paint(bench.screen, bench.maker, &bench.canvas, true, &bench.out);
        paint(&bench);
        expect_picture(&bench);
    }
    bench_close(&bench);
}

static void little_change_costs_few_bytes(void **state)
{
    (void)state;
    const size_t move = 8, color = 11, erase = 3;
    struct bench bench;
    bench_open(&bench, "xterm-256color", (struct look){0}, WINDOW_COLUMNS, 10);
    assert_in_range(paint(&bench), 1, 20 + color + 10 * (move + erase));
    canvas_text(&bench.canvas, 20, 5, "a", INK(RAMP_WHITE, 31), 0);
    assert_in_range(paint(&bench), 1, move + color + 1);
    canvas_text(&bench.canvas, 40, 2, "b", INK(RAMP_WHITE, 31), 0);
    assert_in_range(paint(&bench), 1, move + 1);
    bench_close(&bench);
}

static void thrift_sends_each_colour_once(void **state)
{
    (void)state;
    enum { STRIPES = 4, WIDTH = 3, ROWS = 20, MOVE = 8, COLOR = 11, STEP = WIDTH + 3 };
    struct bench bench;
    bench_open(&bench, "xterm-256color", (struct look){0}, WINDOW_COLUMNS, ROWS);
    paint(&bench);
    screen_set_thrift(bench.screen, true);
    for (int i = 0; i < STRIPES; i++)
        canvas_fill_cells(&bench.canvas, (struct box){10 + i * WIDTH, 0, WIDTH, ROWS},
                          INK(RAMP_RED + i, 22));
    assert_in_range(paint(&bench), 1, STRIPES * (MOVE + COLOR + ROWS * (WIDTH + STEP)));
    expect_picture(&bench);
    bench_close(&bench);
}

static void every_move_arrives_and_costs_what_was_foretold(void **state)
{
    (void)state;
    struct emulator *emulator = emulator_new(120, 120, false, ignore_reply, NULL);
    struct spot from = {0, CURSOR_LOST};
    for (int i = 0; i < 3000; i++) {
        int reach = below(2) ? 6 : 120;
        struct spot to = {int_clamp(from.row + below(2 * reach) - reach, 0, 119),
                          int_clamp(from.column + below(2 * reach) - reach, 0, 118)};
        char bytes[CURSOR_MOVE_LIMIT + 4], *end = cursor_spell(bytes, from, to);
        assert_int_equal(end - bytes, cursor_cost(from, to));
        emulator_feed(emulator, bytes, (size_t)(stpcpy(end, "x") - bytes));
        assert_int_equal(emulator_cell(emulator, to.column, to.row).code, 'x');
        emulator_feed(emulator, "\b ", 2);
        from = (struct spot){to.row, to.column + 1};
    }
    emulator_free(emulator);
}

static int load_art(void **state)
{
    (void)state;
    struct problem problem;
    struct assets *assets = assets_open(NULL, &problem);
    art = art_load(assets, &problem);
    assets_close(assets);
    return unsetenv("NO_COLOR") || !art;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_terminal_shows_the_cells),
        cmocka_unit_test(every_shape_does_and_the_margin_stays_blank),
        cmocka_unit_test(noise_does_not_fill_the_pipe),
        cmocka_unit_test(a_palette_of_every_colour_never_runs_out_of_pairs),
        cmocka_unit_test(little_change_costs_few_bytes),
        cmocka_unit_test(thrift_sends_each_colour_once),
        cmocka_unit_test(every_move_arrives_and_costs_what_was_foretold),
    };
    return cmocka_run_group_tests(tests, load_art, NULL);
}
