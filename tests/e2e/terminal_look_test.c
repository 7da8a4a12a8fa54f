/* The game uses what a terminal has, and nothing more. */
#include "support/test.h"

#include "base/util.h"
#include "support/menu.h"
#include "support/terminal_checks.h"

enum { COLUMNS = 80, ROWS = 24, UPPER_HALF = 0x2580, LOWER_HALF = 0x2584, MONO = 0 };
enum { BLACK = 0, WHITE = 7, WHITE_ON_BLACK = 2 };

/* What is on the screen. */
struct survey {
    int colors; /* MONO, WHITE_ON_BLACK, 8, 16 or 256 */
    enum { ASCII, SHADES, BLOCKS } glyphs;
    bool default_background;
};

static int depth_of(int color)
{
    assert_int_not_equal(color, DIRECT_COLOR);
    if (color == BLACK || color == WHITE)
        return WHITE_ON_BLACK;
    return color == DEFAULT_COLOR ? MONO : color < 8 ? 8 : color < 16 ? 16 : 256;
}

static struct survey survey_of(const struct rig *rig)
{
    struct survey survey = {0};
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        struct shown_cell cell = emulator_cell(rig_emulator(rig), i % COLUMNS, i / COLUMNS);
        survey.colors = int_max(survey.colors, depth_of(cell.foreground));
        survey.colors = int_max(survey.colors, depth_of(cell.background));
        bool half = cell.code == UPPER_HALF || cell.code == LOWER_HALF;
        survey.glyphs = int_max(survey.glyphs, half ? BLOCKS : cell.code > 127 ? SHADES : ASCII);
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
        {"TERM=xterm-256color", NULL, NULL, 256, BLOCKS},
        {"TERM=tmux-256color", NULL, NULL, 256, BLOCKS},
        {"TERM=xterm-of-the-future", NULL, NULL, 256, BLOCKS},
        {"TERM=../../etc/passwd", NULL, NULL, 256, BLOCKS},
        {"TERM=", NULL, NULL, 256, BLOCKS},
        {"TERM", NULL, NULL, 256, BLOCKS},
        {"TERM=xterm", NULL, NULL, 8, BLOCKS},
        {"TERM=xterm", "--colors", "256", 256, BLOCKS},
        {"TERM=xterm", "--colors", "16", 16, BLOCKS},
        {"TERM=screen", NULL, NULL, 8, BLOCKS},
        {"TERM=screen", "--colors", "256", 256, BLOCKS},
        {"TERM=linux", NULL, NULL, 8, SHADES},
        {"TERM=vt100", NULL, NULL, MONO, ASCII},
        {"NO_COLOR=1", "--glyphs", "ascii", MONO, ASCII},
        {"TERM=vt100", "--colors", "mono", MONO, ASCII},
        {"LANG", "--colors", "mono", WHITE_ON_BLACK, ASCII},
        {"NO_COLOR=1", "--colors", "256", 256, BLOCKS},
        {"NO_COLOR=", NULL, NULL, 256, BLOCKS},
        {"LANG", NULL, NULL, 256, ASCII},
        {"LANG", "--glyphs", "blocks", 256, BLOCKS},
        {"LANG=de_DE.ISO-8859-1", NULL, NULL, 256, ASCII},
        {"LANG=xx_XX.utf8", NULL, NULL, 256, BLOCKS},
        {"LC_ALL=C", NULL, NULL, 256, ASCII},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        struct rig *rig = terminal_play((struct rig_setup){
            .argv = GAME("--level", "1", "--detail", "high", cases[i].option, cases[i].value),
            .environment = LIST(cases[i].setting)});
        expect_look(rig, cases[i].colors, cases[i].glyphs, cases[i].setting);
        rig_send(rig, "?");
        rig_expect_text(rig, "Help");
        assert_int_equal(sent_only_ascii(rig), cases[i].glyphs == ASCII);
        assert_false(terminal_was_sent(rig, "$<") || terminal_was_sent(rig, "\377"));
        terminal_finish(rig);
    }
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
    static const int depths[] = {256, 16, 8, WHITE_ON_BLACK, 256};
    struct rig *rig =
        terminal_play((struct rig_setup){.argv = GAME("--level", "1", "--glyphs", "ascii")});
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
        cmocka_unit_test(a_dumb_terminal_gets_a_message),
        cmocka_unit_test(the_pause_menu_changes_the_colours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
