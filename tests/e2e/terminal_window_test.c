/* Windows of every size, and what else a terminal sends besides keys. */
#include "support/test.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/util.h"
#include "support/terminal_checks.h"

#define QUIET (100 * MILLISECOND)
#define STEADY_PLAY GAME("--level", "1", "--detail", "high")

struct window {
    int columns, rows;
    struct shown_cell *cells;
};

static bool is_filled(struct rig *rig, const void *context)
{
    const struct window *window = context;
    for (int i = 0; i < window->columns * window->rows; i++)
        if (emulator_cell(rig_emulator(rig), i % window->columns, i / window->columns).background <
            0)
            return false;
    return true;
}

static void expect_filled(struct rig *rig, int columns, int rows)
{
    rig_expect(rig, is_filled, &(struct window){columns, rows, NULL}, "a picture in every cell");
}

static bool cleared_since(struct rig *rig, const void *offset)
{
    struct text output = rig_output(rig);
    size_t start = *(const size_t *)offset;
    const char *clear = memmem(output.bytes + start, output.size - start, "\033[2J", 4);
    return clear && memmem(clear, output.size - (size_t)(clear - output.bytes), "\033[5n", 4);
}

static void expect_repaint(struct rig *rig, size_t since)
{
    rig_expect(rig, cleared_since, &since, "a repaint");
}

static void resize(struct rig *rig, int columns, int rows)
{
    size_t since = rig_output(rig).size;
    rig_resize(rig, columns, rows);
    expect_repaint(rig, since);
    expect_filled(rig, columns, rows);
}

static bool is_unchanged(struct rig *rig, const void *context)
{
    const struct window *window = context;
    for (int i = 0; i < window->columns * window->rows; i++) {
        struct shown_cell before = window->cells[i];
        struct shown_cell cell =
            emulator_cell(rig_emulator(rig), i % window->columns, i / window->columns);
        if (cell.code != before.code || cell.background != before.background ||
            (cell.code != ' ' && cell.foreground != before.foreground))
            return false;
    }
    return true;
}

/* What has built up on a paused screen must be just what Ctrl-L draws from nothing. */
static void expect_right_picture(struct rig *rig, int columns, int rows)
{
    rig_expect_text(rig, "Paused");
    terminal_expect_quiet(rig, 3 * QUIET);
    struct window window = {columns, rows, memory_new(columns * rows, sizeof *window.cells)};
    for (int i = 0; i < columns * rows; i++)
        window.cells[i] = emulator_cell(rig_emulator(rig), i % columns, i / columns);
    size_t since = rig_output(rig).size;
    rig_send(rig, CONTROL_L);
    expect_repaint(rig, since);
    rig_expect(rig, is_unchanged, &window, "the same picture");
    expect_filled(rig, columns, rows);
    free(window.cells);
}

static void every_screen_fills_every_size(void **state)
{
    (void)state;
    static const int sizes[][2] = {{1, 1},  {2, 2},   {1, 50},  {200, 1}, {19, 5},  {20, 6},
                                   {21, 7}, {20, 99}, {250, 6}, {39, 11}, {79, 23}, {80, 24}};
    static const char *const screens[][2] = {
        {"", "New game"},
        {"\r", "skill"},
        {PRESS_UP PRESS_UP PRESS_UP PRESS_UP "\r" PRESS_UP "\r", "< Campaign >"},
        {PRESS_UP PRESS_UP PRESS_UP "\r", "Colo"},
        {"\r\r", "Paused"},
        {"\r\r?", "Help"},
    };
    for (int i = 0; i < COUNT(screens); i++) {
        struct rig *rig = rig_start((struct rig_setup){.argv = GAME(NULL)});
        rig_expect_text(rig, "New game");
        rig_send(rig, screens[i][0]);
        for (int size = 0; size < COUNT(sizes); size++)
            resize(rig, sizes[size][0], sizes[size][1]);
        rig_expect_text(rig, screens[i][1]);
        terminal_finish(rig);
    }
}

static void it_starts_in_one_cell_and_with_no_size(void **state)
{
    (void)state;
    struct rig *rig = rig_start((struct rig_setup){.argv = PLAY, .columns = 1, .rows = 1});
    expect_filled(rig, 1, 1);
    resize(rig, 80, 24);
    rig_expect_text(rig, "Paused");
    terminal_finish(rig);

    rig = terminal_play(
        (struct rig_setup){.unsized = true, .environment = LIST("COLUMNS=5", "LINES=3")});
    expect_filled(rig, 80, 24);
    terminal_finish(rig);
}

static void a_huge_window_is_used_up_to_the_limit(void **state)
{
    (void)state;
    struct rig *rig = terminal_play((struct rig_setup){
        .argv = LIST("sh", "-c", "stty cols 65535 rows 20; exec glyphfire --level 1"),
        .columns = 1100,
        .rows = 20});
    expect_filled(rig, 1000, 20);
    assert_int_equal(emulator_cell(rig_emulator(rig), 1000, 19).background, DEFAULT_COLOR);
    resize(rig, 30, 300);
    terminal_finish(rig);
}

static void five_hundred_resizes_in_play_leave_a_right_picture(void **state)
{
    (void)state;
    struct rig *rig =
        terminal_play((struct rig_setup){.argv = STEADY_PLAY, .simulated_clock = true});
    terminal_turn(rig);
    uint32_t random = 1;
    for (int i = 0; i < 500; i++) {
        random = random * 1664525 + 1013904223;
        rig_resize(rig, 20 + (int)(random >> 8) % 120, 6 + (int)(random >> 20) % 40);
        for (uint32_t steps = random >> 30; steps > 0; steps--)
            rig_step(rig);
    }
    resize(rig, 97, 31);
    rig_expect_frames(rig, 20);
    assert_false(rig_shows(rig, "Paused"));
    rig_release(rig);
    rig_send(rig, "p");
    expect_right_picture(rig, 97, 31);
    terminal_finish(rig);
}

static void losing_the_focus_pauses_however_the_report_is_split(void **state)
{
    (void)state;
    struct rig *rig =
        terminal_play((struct rig_setup){.never_answers = true, .simulated_clock = true});
    assert_true(emulator_mode(rig_emulator(rig), MODE_FOCUS));
    for (const char *byte = "\033[O"; *byte; byte++) {
        rig_send_bytes(rig, byte, 1);
        rig_advance(rig, 2 * MILLISECOND);
    }
    rig_expect_text(rig, "lost the keyboard");
    terminal_finish(rig);
}

static void a_long_paste_presses_no_keys(void **state)
{
    (void)state;
    struct rig *rig = terminal_play((struct rig_setup){0});
    assert_true(emulator_mode(rig_emulator(rig), MODE_PASTE));
    rig_send(rig, "\033[200~");
    for (int i = 0; i < 2000; i++)
        rig_send(rig, "pq\r" CONTROL_C CONTROL_Z "\u00e9 and so on");
    rig_send(rig, "\033[201~\t");
    rig_expect_text(rig, "round trip");
    assert_false(rig_shows(rig, "Paused"));
    terminal_finish(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_screen_fills_every_size),
        cmocka_unit_test(it_starts_in_one_cell_and_with_no_size),
        cmocka_unit_test(a_huge_window_is_used_up_to_the_limit),
        cmocka_unit_test(five_hundred_resizes_in_play_leave_a_right_picture),
        cmocka_unit_test(losing_the_focus_pauses_however_the_report_is_split),
        cmocka_unit_test(a_long_paste_presses_no_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
