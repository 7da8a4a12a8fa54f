/* The game uses what a terminal has, and nothing more. */
#include "support/test.h"

#include <signal.h>

#include "base/util.h"
#include "support/menu.h"
#include "support/terminal_checks.h"

enum { COLUMNS = 80, ROWS = 24, UPPER_HALF = 0x2580, LOWER_HALF = 0x2584, MONO = 0 };
enum { BLACK = 0, WHITE = 7, WHITE_ON_BLACK = 2, FULL_COLOR = 1 << 24 };

/* What is on the screen. */
struct survey {
    int colors; /* MONO, WHITE_ON_BLACK, 8, 16, 256 or FULL_COLOR */
    enum { ASCII, SHADES, BLOCKS, QUADRANTS, SEXTANTS } glyphs;
    bool default_background;
};

static int depth_of(int color)
{
    if (color == DIRECT_COLOR)
        return FULL_COLOR;
    if (color == BLACK || color == WHITE)
        return WHITE_ON_BLACK;
    return color == DEFAULT_COLOR ? MONO : color < 8 ? 8 : color < 16 ? 16 : 256;
}

static int glyph_set_of(uint32_t code)
{
    if (code >= U'\U0001FB00')
        return SEXTANTS;
    if (code >= U'▖' && code <= U'▟')
        return QUADRANTS;
    return code == UPPER_HALF || code == LOWER_HALF ? BLOCKS : code > 127 ? SHADES : ASCII;
}

static struct survey survey_of(const struct rig *rig)
{
    struct survey survey = {0};
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        struct shown_cell cell = emulator_cell(rig_emulator(rig), i % COLUMNS, i / COLUMNS);
        survey.colors = int_max(survey.colors, depth_of(cell.foreground));
        survey.colors = int_max(survey.colors, depth_of(cell.background));
        survey.glyphs = int_max(survey.glyphs, glyph_set_of(cell.code));
        survey.default_background |= cell.background == DEFAULT_COLOR;
    }
    return survey;
}

static bool looks_like(struct rig *rig, const void *context)
{
    const struct survey *wanted = context;
    struct survey seen = survey_of(rig);
    return seen.colors == wanted->colors && seen.glyphs == wanted->glyphs &&
           seen.default_background == (wanted->colors == MONO);
}

static void expect_look(struct rig *rig, int colors, int glyphs, const char *name)
{
    rig_expect(rig, looks_like, &(struct survey){.colors = colors, .glyphs = glyphs}, name);
}

static bool sent_only_ascii(const struct rig *rig)
{
    struct text output = rig_output(rig);
    for (size_t i = 0; i < output.size; i++)
        if (output.bytes[i] & 0x80)
            return false;
    return true;
}

static void the_look_follows_terminfo_the_locale_and_the_options(void **state)
{
    (void)state;
    static const struct {
        const char *setting, *option, *value;
        int colors, glyphs;
    } cases[] = {
        {"TERM=xterm-256color", NULL, NULL, 256, QUADRANTS},
        {"TERM=tmux-256color", NULL, NULL, 256, QUADRANTS},
        {"TERM=xterm-of-the-future", NULL, NULL, 256, QUADRANTS},
        {"TERM=../../etc/passwd", NULL, NULL, 256, QUADRANTS},
        {"TERM=", NULL, NULL, 256, QUADRANTS},
        {"TERM", NULL, NULL, 256, QUADRANTS},
        {"TERM=xterm", NULL, NULL, 256, QUADRANTS},
        {"TERM=putty", NULL, NULL, 256, QUADRANTS},
        {"TERM=xterm", "--colors", "8", 8, QUADRANTS},
        {"TERM=xterm", "--colors", "16", 16, QUADRANTS},
        {"TERM=screen", NULL, NULL, 8, QUADRANTS},
        {"TERM=screen", "--colors", "256", 256, QUADRANTS},
        {"TERM=linux", NULL, NULL, 8, SHADES},
        {"TERM=vt100", NULL, NULL, MONO, ASCII},
        {"NO_COLOR=1", "--glyphs", "ascii", MONO, ASCII},
        {"TERM=vt100", "--colors", "mono", MONO, ASCII},
        {"LANG", "--colors", "mono", WHITE_ON_BLACK, ASCII},
        {"NO_COLOR=1", "--colors", "256", 256, QUADRANTS},
        {"NO_COLOR=", NULL, NULL, 256, QUADRANTS},
        {"LANG", NULL, NULL, 256, ASCII},
        {"LANG", "--glyphs", "blocks", 256, BLOCKS},
        {"LANG=de_DE.ISO-8859-1", NULL, NULL, 256, ASCII},
        {"LANG=xx_XX.utf8", NULL, NULL, 256, QUADRANTS},
        {"LC_ALL=C", NULL, NULL, 256, ASCII},
    };
    for (int turn = 0; turn < 2 * COUNT(cases); turn++) {
        int i = turn / 2;
        struct rig *rig = terminal_play((struct rig_setup){
            .argv = GAME("--level", "1", "--detail", "high", "--painter",
                         turn % 2 ? "direct" : "curses", cases[i].option, cases[i].value),
            .environment = LIST(cases[i].setting)});
        expect_look(rig, cases[i].colors, cases[i].glyphs, cases[i].setting);
        rig_send(rig, "?");
        rig_expect_text(rig, "Help");
        assert_int_equal(sent_only_ascii(rig), cases[i].glyphs == ASCII);
        assert_false(terminal_was_sent(rig, "$<"));
        terminal_finish(rig);
    }
}

static void the_replies_change_the_look_after_the_first_frame(void **state)
{
    (void)state;
    static const struct {
        const char *replies;
        int colors, glyphs;
    } cases[] = {
        {"\033[1;2R\033[1;2R\033P>|kitty(0.26.5)\033\\\033[?62;c", FULL_COLOR, SEXTANTS},
        {"\033[1;2R\033[1;2R\033[?64;1c\033P1$r0;48:2::1:2:3m\033\\", FULL_COLOR, QUADRANTS},
        {"\033[1;3R\033[1;2R\033[?1;2c", 256, ASCII},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        struct rig *rig =
            terminal_play((struct rig_setup){.never_answers = true, .simulated_clock = true});
        expect_look(rig, 256, QUADRANTS, "the look that needs no reply");
        assert_false(terminal_was_sent(rig, "\033P"));
        rig_send(rig, cases[i].replies);
        expect_look(rig, cases[i].colors, cases[i].glyphs, "the look that the replies allow");
        terminal_finish(rig);
    }
}

/* ncurses goes back to the terminal's own colours after each frame; the direct painter never. */
static bool curses_painted_since(const struct rig *rig, size_t offset)
{
    struct text output = rig_output(rig);
    return memmem(output.bytes + offset, output.size - offset, "\033[39;49m", 8) != NULL;
}

static bool curses_paints_after(struct rig *rig, int frames)
{
    rig_expect_frames(rig, frames);
    size_t offset = rig_output(rig).size;
    rig_expect_frames(rig, 5);
    return curses_painted_since(rig, offset);
}

static void the_painter_follows_the_link_the_colours_and_the_option(void **state)
{
    (void)state;
    static const struct {
        const char *setting, *options;
        int kbit;
        bool curses;
    } cases[] = {
        {"TERM=xterm-256color", "", 0, true},
        {"TERM=linux", "", 0, true},
        {"TERM=xterm-256color", "--painter direct", 0, false},
        {"TERM=xterm-256color", "--max-rate 5000", 0, false},
        {"TERM=xterm-256color", "", 500, false},
        {"TERM=xterm-256color", "--painter curses", 500, true},
        {"SSH_CONNECTION=::1 1 ::1 22", "", 0, false},
        {"SSH_CONNECTION=::1 1 ::1 22", "--painter curses", 0, true},
        {"TERM=xterm", "--painter curses --colors 256", 0, false},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        struct rig *rig = terminal_play((struct rig_setup){
            .argv = LIST("sh", "-c", "exec glyphfire --seed 1 --level 1 $0", cases[i].options),
            .environment = LIST(cases[i].setting),
            .link = {.kbit = cases[i].kbit},
            .simulated_clock = true});
        terminal_turn(rig);
        assert_int_equal(curses_paints_after(rig, 40), cases[i].curses);
        terminal_finish(rig);
    }
}

static void the_painter_follows_the_size_of_the_window(void **state)
{
    (void)state;
    struct rig *rig = terminal_play((struct rig_setup){
        .argv = GAME("--level", "1"), .columns = 161, .rows = 50, .simulated_clock = true});
    terminal_turn(rig);
    assert_false(curses_paints_after(rig, 3));
    rig_resize(rig, 160, 50);
    assert_true(curses_paints_after(rig, 3));
    rig_resize(rig, 160, 51);
    assert_false(curses_paints_after(rig, 3));
    terminal_finish(rig);
}

static void the_options_screen_changes_the_painter(void **state)
{
    (void)state;
    struct rig *rig = rig_start((struct rig_setup){.argv = GAME(NULL)});
    rig_expect_text(rig, "New game");
    menu_go_to(rig, "Options");
    rig_send(rig, "\r");
    menu_go_to(rig, "Painter");
    for (int i = 0; i < 2; i++) {
        rig_send(rig, i ? PRESS_RIGHT : PRESS_LEFT);
        menu_go_to(rig, "Link limit");
        size_t offset = rig_output(rig).size;
        menu_go_to(rig, "Painter");
        rig_send(rig, PRESS_UP);
        rig_expect_text(rig, "The most to send");
        menu_go_to(rig, "Painter");
        assert_int_equal(curses_painted_since(rig, offset), i);
    }
    terminal_finish(rig);
}

static void a_limit_on_file_size_leaves_a_picture(void **state)
{
    (void)state;
    terminal_finish(terminal_play(
        (struct rig_setup){.argv = LIST("sh", "-c", "ulimit -f 1; exec glyphfire --level 1")}));
}

static bool has_sent_the_hud(struct rig *rig, const void *context)
{
    (void)context;
    return terminal_was_sent(rig, "HP");
}

/* libvterm is no VT52, so this reads the bytes. */
static void a_terminal_that_is_not_ansi_gets_only_its_own_sequences(void **state)
{
    (void)state;
    struct rig *rig = rig_start(
        (struct rig_setup){.argv = GAME("--level", "1", "--painter", "direct", "--colors", "256"),
                           .environment = LIST("TERM=vt52"),
                           .columns = 240,
                           .rows = 40,
                           .never_answers = true});
    rig_expect(rig, has_sent_the_hud, NULL, "the HUD");
    rig_send(rig, CONTROL_C);
    assert_int_equal(rig_expect_exit(rig), 128 + SIGINT);
    assert_true(terminal_was_sent(rig, "\033Y") && sent_only_ascii(rig));
    assert_false(terminal_was_sent(rig, "\033["));
    rig_free(rig);
}

static void a_dumb_terminal_gets_a_message(void **state)
{
    (void)state;
    struct rig *rig = rig_start((struct rig_setup){.argv = PLAY, .environment = LIST("TERM=dumb")});
    assert_int_equal(rig_expect_exit(rig), 1);
    assert_true(rig_shows(rig, "TERM=dumb"));
    assert_false(terminal_was_sent(rig, "\033"));
    rig_expect_restored(rig);
    rig_free(rig);
}

static void the_pause_menu_changes_the_colours(void **state)
{
    (void)state;
    static const int depths[] = {16, 8, WHITE_ON_BLACK, 256};
    struct rig *rig = terminal_play(
        (struct rig_setup){.argv = GAME("--level", "1", "--glyphs", "ascii", "--colors", "256")});
    rig_send(rig, "p");
    menu_go_to(rig, "Colours");
    for (int i = 0; i < COUNT(depths); i++) {
        rig_send(rig, PRESS_RIGHT);
        expect_look(rig, depths[i], ASCII, "the next depth of colour");
    }
    terminal_finish(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_look_follows_terminfo_the_locale_and_the_options),
        cmocka_unit_test(the_replies_change_the_look_after_the_first_frame),
        cmocka_unit_test(the_painter_follows_the_link_the_colours_and_the_option),
        cmocka_unit_test(the_painter_follows_the_size_of_the_window),
        cmocka_unit_test(the_options_screen_changes_the_painter),
        cmocka_unit_test(a_limit_on_file_size_leaves_a_picture),
        cmocka_unit_test(a_terminal_that_is_not_ansi_gets_only_its_own_sequences),
        cmocka_unit_test(a_dumb_terminal_gets_a_message),
        cmocka_unit_test(the_pause_menu_changes_the_colours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
