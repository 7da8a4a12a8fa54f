/* Whichever painter paints, and whatever it leaves out, a terminal ends up showing the cells. */
#include "support/test.h"

#include <stdlib.h>

#include "base/util.h"
#include "content/art/art.h"
#include "support/emulator.h"
#include "tty/cells_converter.h"
#include "tty/painter.h"
#include "tty/run_order.h"

enum { WINDOW_COLUMNS = 70, WINDOW_ROWS = 40 };

struct bench {
    struct terminfo terminfo;
    struct painter *painter;
    struct grid grid;
    struct emulator *emulator;
    struct cell_converter *converter;
    struct look look;
    struct canvas canvas;
    struct buffer out;
    int window_rows;
    bool curses, colored, save_bytes;
};

enum { CURSES, DIRECT, PAINTERS };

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

static void bench_resize(struct bench *bench, int columns, int rows, int window_rows)
{
    struct grid_size size = {columns, rows, columns < WINDOW_COLUMNS, rows < window_rows};
    bench->window_rows = window_rows;
    emulator_resize(bench->emulator, WINDOW_COLUMNS, window_rows);
    bench->painter->clear(bench->painter, size, &bench->out);
    grid_reset(&bench->grid, size, bench->colored);
    canvas_resize(&bench->canvas, columns, rows);
    canvas_divide(&bench->canvas, look_division(bench->look));
    canvas_fill_cells(&bench->canvas, (struct box){0, 0, columns, rows}, 0);
    canvas_clear_letters(&bench->canvas);
}

static void open_painter(struct bench *bench, int painter)
{
    struct problem problem;
    if (bench->painter)
        bench->painter->close(bench->painter);
    bench->painter = painter == DIRECT ? direct_painter_open(&bench->terminfo)
                                       : curses_painter_open(&bench->terminfo, &problem);
    if (!bench->painter)
        fail_msg("%s", problem.text);
    bench->curses = painter == CURSES;
}

/* The direct painter stands in for colours that the entry lacks, as it does in the game. */
static void bench_open(struct bench *bench, int painter, const char *term, enum colors colors,
                       int rows)
{
    struct problem problem;
    setenv("TERM", term, 1);
    *bench = (struct bench){0};
    assert_true(terminfo_load(&bench->terminfo, true, &problem));
    struct look look = terminfo_look(&bench->terminfo, (struct look){.colors = colors});
    bench->colored = look.colors != COLORS_MONO || (bench->terminfo.indexed_colors > 0 && below(2));
    bench->look = look;
    bench->converter = cell_converter_create(art_palette(art), look);
    open_painter(bench, terminfo_suits_curses(&bench->terminfo, look.colors) ? painter : DIRECT);
    bench->emulator = emulator_new(WINDOW_COLUMNS, rows, false, ignore_reply, NULL);
    bench_resize(bench, WINDOW_COLUMNS, rows, rows);
}

static void bench_close(struct bench *bench)
{
    bench->painter->close(bench->painter);
    terminfo_free(&bench->terminfo);
    grid_free(&bench->grid);
    emulator_free(bench->emulator);
    canvas_free(&bench->canvas);
    free(bench->converter);
    free(bench->out.bytes);
}

/* Returns the bytes sent. */
static size_t paint(struct bench *bench)
{
    int foretold = grid_compare(&bench->grid, bench->converter, &bench->canvas);
    int changed = grid_update(&bench->grid, bench->converter, &bench->canvas);
    assert_true(changed >= foretold && (changed == 0) == (foretold == 0));
    bench->painter->paint(bench->painter, &bench->grid, bench->save_bytes, &bench->out);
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

static bool is_color(const struct bench *bench, int shown, int rgb, color_code color)
{
    return (shown == DIRECT_COLOR ? COLOR_IN_FULL | rgb : shown) ==
           (bench->colored ? color : DEFAULT_COLOR);
}

static void expect_cell(const struct bench *bench, struct cell cell, int column, int row)
{
    struct shown_cell shown = emulator_cell(bench->emulator, column, row);
    bool right = shown.code == cell.glyph && shown.reverse == !!(cell.style & CELL_REVERSE) &&
                 is_color(bench, shown.background, shown.background_rgb, cell.back);
    if (cell.glyph != ' ')
        right = right && shown.bold == !!(cell.style & CELL_BOLD) &&
                is_color(bench, shown.foreground, shown.foreground_rgb, cell.fore);
    if (cell.glyph == LETTER_CONTINUED ? shown.code != 0 : !right)
        fail_msg("%s, %d,%d: U+%04X in %d on %d shows as U+%04X in %d on %d", bench->terminfo.name,
                 column, row, cell.glyph, cell.fore, cell.back, shown.code, shown.foreground,
                 shown.background);
}

static void expect_margins_blank(const struct bench *bench)
{
    for (int row = 0; row < bench->window_rows; row++) {
        int first = row < bench->canvas.rows ? bench->canvas.columns : 0;
        for (int column = first; column < WINDOW_COLUMNS; column++) {
            struct shown_cell shown = emulator_cell(bench->emulator, column, row);
            assert_true(shown.code == ' ' && shown.background == DEFAULT_COLOR);
        }
    }
}

static void expect_picture(const struct bench *bench)
{
    struct cell cells[WINDOW_COLUMNS];
    for (int row = 0; row < bench->canvas.rows; row++) {
        cells_convert_row(bench->converter, &bench->canvas, row, cells);
        /* The one thing that ncurses cannot show. */
        if (bench->curses && row == bench->window_rows - 1 &&
            bench->canvas.columns == WINDOW_COLUMNS &&
            cells[WINDOW_COLUMNS - 2].glyph == LETTER_CONTINUED) {
            cells[WINDOW_COLUMNS - 3].glyph = ' ';
            cells[WINDOW_COLUMNS - 2] = cells[WINDOW_COLUMNS - 3];
        }
        for (int column = 0; column < bench->canvas.columns; column++)
            expect_cell(bench, cells[column], column, row);
    }
    expect_margins_blank(bench);
}

static void scribble_and_check(struct bench *bench, int frames)
{
    for (int frame = 0; frame < frames; frame++) {
        bench->save_bytes = below(2);
        scribble(&bench->canvas);
        paint(bench);
        expect_picture(bench);
    }
    assert_int_equal(paint(bench), 0);
}

static void every_terminal_shows_the_cells(void **state)
{
    (void)state;
    static const char *const terms[] = {
        "xterm-256color",  "xterm",         "xterm-16color", "xterm-direct", "screen",
        "screen-256color", "tmux-256color", "linux",         "vt100",        "vt220"};
    for (int i = 0; i < PAINTERS * COUNT(terms); i++) {
        for (enum colors colors = COLORS_AUTO; colors < COLORS_COUNT; colors++) {
            struct bench bench;
            random_state = (uint32_t)(i / PAINTERS * COLORS_COUNT) + colors;
            bench_open(&bench, i % PAINTERS, terms[i / PAINTERS], colors, 8);
            scribble_and_check(&bench, 60);
            bench_close(&bench);
        }
    }
}

static void so_does_every_size_and_a_change_of_painter(void **state)
{
    (void)state;
    static const int sizes[][3] = {{1, 1, 2},  {1, 9, 9},  {2, 1, 5},    {69, 3, 3},
                                   {30, 5, 9}, {70, 2, 2}, {70, 12, 20}, {70, 40, 40}};
    struct bench bench;
    bench_open(&bench, CURSES, "xterm-256color", COLORS_AUTO, 24);
    for (int round = 0; round < 3; round++) {
        open_painter(&bench, round % PAINTERS);
        for (int i = 0; i < COUNT(sizes); i++) {
            bench_resize(&bench, sizes[i][0], sizes[i][1], sizes[i][2]);
            scribble_and_check(&bench, 40);
        }
    }
    bench_close(&bench);
}

static void add_noise(struct canvas *canvas, int inks)
{
    for (int i = 0; i < canvas->width * canvas->height; i++)
        canvas->pixels[i] = (ink)below(inks);
}

static void so_does_a_change_of_detail_with_no_clearing(void **state)
{
    (void)state;
    struct bench bench;
    bench_open(&bench, DIRECT, "xterm-256color", COLORS_24BIT, 8);
    for (int round = 0; round < 40; round++) {
        struct look look = look_at_detail((struct look){COLORS_24BIT, GLYPHS_SEXTANTS},
                                          round % 2 ? DETAIL_HIGH : below(DETAIL_HIGH));
        free(bench.converter);
        bench.converter = cell_converter_create(art_palette(art), look);
        canvas_divide(&bench.canvas, look_division(look));
        add_noise(&bench.canvas, INK_COUNT);
        scribble_and_check(&bench, 3);
    }
    bench_close(&bench);
}

/* ncurses scrolls when it sees lines move, and takes its screen for the whole window. */
static void text_that_scrolls_stays_out_of_the_margins(void **state)
{
    (void)state;
    struct bench bench;
    bench_open(&bench, CURSES, "xterm-256color", COLORS_AUTO, 24);
    bench_resize(&bench, 50, 12, 24);
    for (int frame = 0; frame < 12; frame++) {
        for (int i = 0; i < 50 * 12; i++)
            canvas_letter(&bench.canvas, i % 50, i / 50, 'a' + (i / 50 + abs(frame - 6)) % 26,
                          INK(RAMP_WHITE, 31), INK(RAMP_RED, 10));
        paint(&bench);
        expect_picture(&bench);
    }
    bench_close(&bench);
}

static void a_frame_larger_than_any_pipe_comes_out_whole(void **state)
{
    (void)state;
    for (int painter = 0; painter < PAINTERS; painter++) {
        struct bench bench;
        bench_open(&bench, painter, "xterm-256color", COLORS_AUTO, GRID_ROW_LIMIT);
        for (int frame = 0; frame < 2; frame++) {
            bench.save_bytes = frame;
            add_noise(&bench.canvas, INK_COUNT);
            assert_true(paint(&bench) > 200000);
            expect_picture(&bench);
        }
        bench_close(&bench);
    }
}

static void every_frame_is_right_when_the_pairs_run_out(void **state)
{
    (void)state;
    struct bench bench;
    bench_open(&bench, CURSES, "xterm-256color", COLORS_AUTO, WINDOW_ROWS);
    for (int color = 0; color < 256; color++)
        bench.converter->swatches[color] = (struct swatch){
            .tone = {color, color, COVER_FULL}, .rgb = color_rgb(color), .vivid = true};
    canvas_text(&bench.canvas, 3, 3, "never changes", 200, 17);
    for (int frame = 0; frame < 20; frame++) {
        add_noise(&bench.canvas, 256);
        paint(&bench);
        expect_picture(&bench);
    }
    bench_close(&bench);
}

static void curses_gets_no_more_colours_than_the_entry_has_pairs_for(void **state)
{
    (void)state;
    static const struct {
        const char *term;
        bool ansi;
        enum colors most;
    } cases[] = {{"xterm-256color", true, COLORS_256}, {"xterm-88color", true, COLORS_16},
                 {"xterm-direct", true, COLORS_8},     {"linux", true, COLORS_8},
                 {"vt100", true, COLORS_MONO},         {"vt52", false, COLORS_MONO},
                 {"hpterm-color", false, COLORS_MONO}};
    for (int i = 0; i < COUNT(cases); i++) {
        struct terminfo terminfo;
        setenv("TERM", cases[i].term, 1);
        assert_true(terminfo_load(&terminfo, true, &(struct problem){0}));
        assert_int_equal(terminfo.ansi, cases[i].ansi);
        assert_int_equal(terminfo.curses_colors, cases[i].most);
        assert_int_equal(terminfo_look(&terminfo, (struct look){.colors = COLORS_256}).colors,
                         cases[i].ansi ? COLORS_256 : cases[i].most);
        terminfo_free(&terminfo);
    }
}

static void the_last_cell_is_not_written_where_that_would_scroll(void **state)
{
    (void)state;
    struct bench bench;
    bench_open(&bench, DIRECT, "ansi", COLORS_AUTO, 4);
    for (int row = 0; row < 4; row++)
        canvas_text(&bench.canvas, WINDOW_COLUMNS - 2, row, "ab", INK(RAMP_WHITE, 31), 0);
    paint(&bench);
    assert_int_equal(emulator_cell(bench.emulator, WINDOW_COLUMNS - 1, 2).code, 'b');
    assert_int_equal(emulator_cell(bench.emulator, WINDOW_COLUMNS - 2, 3).code, 'a');
    assert_int_equal(emulator_cell(bench.emulator, WINDOW_COLUMNS - 1, 3).code, ' ');
    bench_close(&bench);
}

static void little_change_costs_few_bytes(void **state)
{
    (void)state;
    const size_t move = 8, color = 11, erase = 3;
    struct bench bench;
    bench_open(&bench, DIRECT, "xterm-256color", COLORS_AUTO, 10);
    assert_in_range(paint(&bench), 1, 20 + color + 10 * (move + erase));
    canvas_text(&bench.canvas, 20, 5, "a", INK(RAMP_WHITE, 31), 0);
    assert_in_range(paint(&bench), 1, move + color + 1);
    canvas_text(&bench.canvas, 40, 2, "b", INK(RAMP_WHITE, 31), 0);
    assert_in_range(paint(&bench), 1, move + 1);
    bench_close(&bench);
}

static void the_blank_beside_a_block_that_goes_is_painted_again(void **state)
{
    (void)state;
    struct bench bench;
    bench_open(&bench, DIRECT, "xterm-256color", COLORS_256, 8);
    struct box lower_half = {10, 5, 1, 1};
    canvas_fill(&bench.canvas, lower_half, INK(RAMP_RED, INK_BRIGHTEST));
    paint(&bench);
    canvas_fill(&bench.canvas, lower_half, 0);
    paint(&bench);
    assert_int_equal(bench.grid.run_count, 1);
    assert_int_equal(bench.grid.runs[0].length, 2);
    expect_picture(&bench);
    bench_close(&bench);
}

static void saving_bytes_sends_each_colour_once(void **state)
{
    (void)state;
    enum { STRIPES = 4, WIDTH = 3, ROWS = 20, MOVE = 8, COLOR = 11, STEP = WIDTH + 3 };
    struct bench bench;
    bench_open(&bench, DIRECT, "xterm-256color", COLORS_AUTO, ROWS);
    paint(&bench);
    bench.save_bytes = true;
    for (int i = 0; i < STRIPES; i++)
        canvas_fill_cells(&bench.canvas, (struct box){10 + i * WIDTH, 0, WIDTH, ROWS},
                          INK(RAMP_RED + i, 22));
    assert_in_range(paint(&bench), 1, STRIPES * (MOVE + COLOR + ROWS * (WIDTH + STEP)));
    expect_picture(&bench);
    bench_close(&bench);
}

static void ordering_keeps_every_run_and_gathers_each_pair_of_colours(void **state)
{
    (void)state;
    enum { RUNS = 500, SHADES = 12, APART = 127 * 1000, COLUMNS = 50 };
    struct cell_run runs[RUNS];
    for (int i = 0; i < RUNS; i++)
        runs[i] = (struct cell_run){{i / COLUMNS, i % COLUMNS},
                                    1,
                                    {below(SHADES) * APART / 2, below(SHADES) * APART / 2, 0}};
    runs_order_by_color(runs, RUNS);
    bool seen[RUNS] = {false};
    for (int i = 0; i < RUNS; i++) {
        bool *place = &seen[runs[i].start.row * COLUMNS + runs[i].start.column];
        assert_false(*place);
        *place = true;
        size_t size = sizeof runs[i].rendition;
        bool changes = i > 0 && memcmp(&runs[i].rendition, &runs[i - 1].rendition, size) != 0;
        for (int earlier = 0; changes && earlier < i; earlier++)
            assert_memory_not_equal(&runs[i].rendition, &runs[earlier].rendition, size);
    }
}

static void every_move_arrives_and_costs_what_was_foretold(void **state)
{
    (void)state;
    struct emulator *emulator = emulator_new(120, 120, false, ignore_reply, NULL);
    struct cursor from = {0, CURSOR_LOST};
    for (int i = 0; i < 3000; i++) {
        int reach = below(2) ? 6 : 120;
        struct cursor to = {int_clamp(from.row + below(2 * reach) - reach, 0, 119),
                            int_clamp(from.column + below(2 * reach) - reach, 0, 118)};
        char bytes[CURSOR_MOVE_LIMIT + 4], *end = cursor_spell(bytes, from, to);
        assert_int_equal(end - bytes, cursor_cost(from, to));
        emulator_feed(emulator, bytes, (size_t)(stpcpy(end, "x") - bytes));
        assert_int_equal(emulator_cell(emulator, to.column, to.row).code, 'x');
        emulator_feed(emulator, "\b ", 2);
        from = (struct cursor){to.row, to.column + 1};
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
        cmocka_unit_test(so_does_every_size_and_a_change_of_painter),
        cmocka_unit_test(so_does_a_change_of_detail_with_no_clearing),
        cmocka_unit_test(text_that_scrolls_stays_out_of_the_margins),
        cmocka_unit_test(a_frame_larger_than_any_pipe_comes_out_whole),
        cmocka_unit_test(every_frame_is_right_when_the_pairs_run_out),
        cmocka_unit_test(curses_gets_no_more_colours_than_the_entry_has_pairs_for),
        cmocka_unit_test(the_last_cell_is_not_written_where_that_would_scroll),
        cmocka_unit_test(little_change_costs_few_bytes),
        cmocka_unit_test(the_blank_beside_a_block_that_goes_is_painted_again),
        cmocka_unit_test(saving_bytes_sends_each_colour_once),
        cmocka_unit_test(ordering_keeps_every_run_and_gathers_each_pair_of_colours),
        cmocka_unit_test(every_move_arrives_and_costs_what_was_foretold),
    };
    return cmocka_run_group_tests(tests, load_art, NULL);
}
