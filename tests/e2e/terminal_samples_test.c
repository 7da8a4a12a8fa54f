/* "Which looks right?" shows every look at once, and saves the one that is chosen. */
#include "support/test.h"

#include <stdlib.h>

#include "support/menu.h"
#include "support/terminal_checks.h"

enum { SLOT = 13, GLYPH_ROWS = 3, COLOR_ROWS = 14, SAMPLE_ROWS = 7 };

/* The highest of each in a sample. */
struct extremes {
    uint32_t code;
    int color;
    bool direct;
};

static struct extremes extremes_of(const struct rig *rig, int top, int index)
{
    struct extremes most = {0};
    for (int i = 0; i < SAMPLE_ROWS * (SLOT - 1); i++) {
        struct shown_cell cell = emulator_cell(rig_emulator(rig), 1 + index * SLOT + i % (SLOT - 1),
                                               top + i / (SLOT - 1));
        most.code = cell.code > most.code ? cell.code : most.code;
        most.color = cell.background > most.color ? cell.background : most.color;
        most.direct |= cell.background == DIRECT_COLOR;
    }
    return most;
}

static struct rig *open_samples(struct home *home)
{
    struct rig *rig =
        rig_start((struct rig_setup){.argv = GAME(NULL), .home = home, .simulated_clock = true});
    menu_choose(rig, "Options");
    menu_choose(rig, "Which looks right?");
    rig_expect_text(rig, "Enter saves");
    terminal_expect_quiet(rig, SECOND);
    return rig;
}

static void each_sample_is_in_its_own_look(void **state)
{
    (void)state;
    struct rig *rig = open_samples(NULL);
    assert_in_range(extremes_of(rig, GLYPH_ROWS, 1).code, 0x1FB00, 0x1FB3B);
    assert_in_range(extremes_of(rig, GLYPH_ROWS, 2).code, U'▖', U'▟');
    assert_in_range(extremes_of(rig, GLYPH_ROWS, 3).code, U'▀', U'▒');
    assert_in_range(extremes_of(rig, GLYPH_ROWS, 4).code, U'█', U'▒');
    assert_in_range(extremes_of(rig, GLYPH_ROWS, 5).code, '!', '~');
    assert_true(extremes_of(rig, COLOR_ROWS, 1).direct);
    assert_in_range(extremes_of(rig, COLOR_ROWS, 2).color, 16, 255);
    assert_in_range(extremes_of(rig, COLOR_ROWS, 3).color, 8, 15);
    assert_in_range(extremes_of(rig, COLOR_ROWS, 4).color, 1, 7);
    rig_send(rig, PRESS_RIGHT "\033");
    rig_expect_text(rig, "Keys...");
    assert_false(rig_shows(rig, "sextants"));
    assert_false(extremes_of(rig, COLOR_ROWS, 1).direct);
    terminal_finish(rig);
}

static void enter_saves_the_choice_for_the_next_game(void **state)
{
    (void)state;
    struct home *home = home_new();
    struct rig *rig = open_samples(home);
    rig_send(rig, PRESS_LEFT PRESS_DOWN PRESS_RIGHT PRESS_RIGHT PRESS_RIGHT "\r");
    rig_expect_text(rig, "|> Which");
    terminal_finish(rig);
    rig = open_samples(home);
    assert_true(rig_shows(rig, ">ascii<") && rig_shows(rig, "[16]"));
    terminal_finish(rig);
    home_free(home);
}

static void a_small_window_scrolls_to_the_choice(void **state)
{
    (void)state;
    static const int sizes[][2] = {{1, 1}, {250, 6}, {20, 99}, {19, 5}, {20, 6}, {39, 11}};
    struct rig *rig = open_samples(NULL);
    rig_send(rig, PRESS_LEFT);
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        rig_resize(rig, sizes[i][0], sizes[i][1]);
        rig_expect_frames(rig, 1);
        terminal_expect_quiet(rig, SECOND);
        assert_int_equal(rig_shows(rig, ">ascii<") && rig_shows(rig, "[auto]"), sizes[i][0] >= 20);
    }
    terminal_finish(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_sample_is_in_its_own_look),
        cmocka_unit_test(enter_saves_the_choice_for_the_next_game),
        cmocka_unit_test(a_small_window_scrolls_to_the_choice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
