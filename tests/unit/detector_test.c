/* The look that each terminal gets for its replies. */
#include "support/test.h"

#include <stdlib.h>

#include "base/util.h"
#include "tty/detector.h"

/* The positions after the probes of the size and the two widths. Replies are parted by newlines. */
#define FITS "[24;80R\n[1;2R\n[1;2R\n"
#define XTERM "P>|XTerm(379)\n[>41;379;0c\n[?64;1;2;6;9;15;16;17;18;21;22;28c\n"
#define KITTY "P>|kitty(0.26.5)\n[>1;4000;26c\n[?62;c\n"
#define SCREEN "[>83;40900;0c\n[?1;2c\n"
#define PUTTY "[>0;136;0c\n[?6c\n"
#define CONSOLE "[?6c\n"
#define USUAL GLYPHS_QUADRANTS

static const struct example {
    const char *term, *colorterm, *replies;
    enum colors colors;
    enum glyphs glyphs;
    bool asks_color;
} examples[] = {
    {"xterm-256color", "", "", COLORS_256, USUAL, false},
    {"xterm-256color", "truecolor", "", COLORS_24BIT, USUAL, false},
    {"xterm-direct", "", "", COLORS_24BIT, USUAL, false},
    {"xterm", "", FITS XTERM "P1$r0;48:2::1:2:3m\n", COLORS_24BIT, USUAL, true},
    {"xterm", "", FITS XTERM "P1$r0;48:5:16m\n", COLORS_256, USUAL, true},
    {"xterm", "", FITS XTERM "P0$r\n", COLORS_256, USUAL, true},
    {"xterm", "", "[24;80R\n[1;3R\n[1;2R\n" XTERM, COLORS_256, GLYPHS_ASCII, true},
    {"xterm", "", FITS PUTTY, COLORS_256, USUAL, false},
    {"xterm", "", FITS CONSOLE, COLORS_8, USUAL, false},
    {"xterm-256color", "", FITS "[>1;95;0c\n[?1;2c\n", COLORS_256, USUAL, false},
    {"xterm-256color", "", FITS KITTY, COLORS_24BIT, GLYPHS_SEXTANTS, false},
    {"xterm-256color", "", "[24;80R\n[1;2R\n[1;1R\n" KITTY, COLORS_24BIT, USUAL, false},
    {"xterm-256color", "", FITS "P>|foot(1.6.4)\n[?62;4c\n", COLORS_256, USUAL, true},
    {"xterm-256color", "", FITS "P>|foot(1.13.1)\n[?62;4c\n", COLORS_24BIT, GLYPHS_SEXTANTS, false},
    {"xterm-256color", "", FITS "P>|iTerm2 3.4.23\n[?62;4c\n", COLORS_256, USUAL, true},
    {"xterm-256color", "", FITS "[>65;7006;1c\n[?65;1;9c\n", COLORS_24BIT, GLYPHS_SEXTANTS, false},
    {"xterm-256color", "", FITS "[>65;5402;1c\n[?65;1;9c\n", COLORS_256, USUAL, true},
    {"alacritty", "", FITS "[>0;2400;1c\n[?6c\n", COLORS_24BIT, GLYPHS_SEXTANTS, false},
    {"xterm-256color", "", FITS "P>|Zellij(4100)\n[>0;4100;1c\n[?6c\n", COLORS_256, USUAL, false},
    {"linux", "truecolor", "", COLORS_8, GLYPHS_SHADES, false},
    {"screen", "truecolor", FITS SCREEN PUTTY, COLORS_8, USUAL, false},
    {"screen", "truecolor", FITS SCREEN KITTY, COLORS_256, USUAL, false},
    {"xterm-256color", "truecolor", FITS SCREEN XTERM, COLORS_256, USUAL, false},
    {"screen-256color", "", FITS SCREEN CONSOLE, COLORS_8, GLYPHS_SHADES, false},
    {"screen", "", FITS SCREEN CONSOLE KITTY, COLORS_256, USUAL, false},
    {"screen", "", FITS "P>|tmux 3.3a\n[>84;0;0c\n[?1;2c\n", COLORS_256, USUAL, false},
    {"vt220", "truecolor", FITS KITTY, COLORS_MONO, GLYPHS_ASCII, false},
    {"xterm", "", "[0;0R\n[R\n[99999999999999999999;1R\nP>|\n[c\n[?c\n", COLORS_256, USUAL, false},
};

static void check(const struct example *example)
{
    struct terminfo terminfo = {0};
    struct device device = {.descriptor = -1, .terminfo = &terminfo};
    struct detector detector = {0};
    setenv("TERM", example->term, 1);
    setenv("COLORTERM", example->colorterm, 1);
    assert_true(terminfo_load(&terminfo, true, &(struct problem){0}));
    detector_start(&detector, &device, &terminfo);
    assert_true(detector_ask(&detector, (struct look){0}));
    char *replies = strdup(example->replies);
    for (char *reply = strtok(replies, "\n"); reply; reply = strtok(NULL, "\n"))
        detector_take_reply(&detector, reply);
    assert_false(detector_ask(&detector, (struct look){0}));
    bool asked_color = memmem(device.out.bytes, device.out.size, "$qm", 3) != NULL;
    struct look look = terminfo_look(&terminfo, (struct look){0});
    if (look.colors != example->colors || look.glyphs != example->glyphs ||
        asked_color != example->asks_color)
        fail_msg("TERM=%s got colours %d, glyphs %d and colour query %d for:\n%s", example->term,
                 look.colors, look.glyphs, asked_color, example->replies);
    free(replies);
    free(device.out.bytes);
    terminfo_free(&terminfo);
}

static void each_terminal_gets_what_it_has(void **state)
{
    (void)state;
    unsetenv("NO_COLOR");
    unsetenv("TMUX");
    for (int i = 0; i < COUNT(examples); i++)
        check(&examples[i]);
}

static bool runs_tmux(bool hosted)
{
    struct terminfo terminfo = {0};
    struct device device = {.descriptor = -1, .terminfo = &terminfo};
    struct detector detector = {.hosted = hosted};
    assert_true(terminfo_load(&terminfo, true, &(struct problem){0}));
    detector_start(&detector, &device, &terminfo);
    detector_take_reply(&detector, "[>84;0;0c");
    detector_take_reply(&detector, "[?1;2c");
    detector_doubt(&detector);
    bool runs = tmux_descriptor(&detector.tmux) >= 0;
    detector_close(&detector);
    free(device.out.bytes);
    terminfo_free(&terminfo);
    return runs;
}

/* A server that was started inside tmux hands TMUX down to its guests' games. */
static void a_guest_s_replies_never_run_the_server_s_tmux(void **state)
{
    (void)state;
    setenv("TERM", "screen", 1);
    setenv("TMUX", "/dev/null/socket,0,0", 1);
    assert_true(runs_tmux(false));
    assert_false(runs_tmux(true));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_terminal_gets_what_it_has),
        cmocka_unit_test(a_guest_s_replies_never_run_the_server_s_tmux),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
