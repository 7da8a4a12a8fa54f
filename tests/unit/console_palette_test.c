/* The console gets the game's colours when the look needs them, and always gets its own back. */
#include "support/test.h"

#include <fcntl.h>
#include <pty.h>
#include <stdlib.h>
#include <unistd.h>

#include "content/assets.h"
#include "tty/console_palette.h"
#include "ui/theme.h"

struct console_bench {
    int master;
    struct terminfo terminfo;
    struct device device;
    struct console_palette console;
    struct frame_request request;
    char sent[4096];
};

static int set_up(void **state)
{
    static struct console_bench bench;
    struct problem problem;
    struct source source;
    bench = (struct console_bench){.device.terminfo = &bench.terminfo};
    setenv("TERM", "linux", 1);
    unsetenv("NO_COLOR");
    assert_true(terminfo_load(&bench.terminfo, true, &problem));
    assert_int_equal(openpty(&bench.master, &bench.device.descriptor, NULL, NULL, NULL), 0);
    struct assets *assets = assets_open(NULL, &problem);
    assert_true(assets_read(assets, "art/palette.txt", &source, &problem));

    bench.request.palette = palette_read(source, &problem);
    assets_close(assets);
    assert_true(device_enter(&bench.device));
    *state = &bench;
    return 0;
}

static int tear_down(void **state)
{
    struct console_bench *bench = *state;
    console_palette_forget(&bench->console);
    device_close(&bench->device);
    close(bench->master);
    terminfo_free(&bench->terminfo);
    free((void *)bench->request.palette);
    return 0;
}

static bool update_sends(struct console_bench *bench, enum colors colors, const char *bytes)
{
    struct buffer *out = &bench->device.out;
    out->size = 0;
    bench->request.display.look.colors = colors;
    console_palette_update(&bench->console, &bench->device, &bench->request);
    return memmem(out->bytes, out->size, bytes, strlen(bytes)) != NULL;
}

static void the_colours_follow_the_look(void **state)
{
    struct console_bench *bench = *state;
    assert_false(update_sends(bench, COLORS_MONO, "\033]"));
    assert_true(update_sends(bench, COLORS_AUTO, "\033]Pfffffff"));
    assert_false(update_sends(bench, COLORS_8, "\033]"));
    assert_true(update_sends(bench, COLORS_256, "\033]R"));
    assert_true(update_sends(bench, COLORS_8, "\033]P0000000"));
}

/* Every exit, a crash and a suspension too, goes through device_leave. */
static void leaving_puts_the_colours_back(void **state)
{
    struct console_bench *bench = *state;
    assert_true(update_sends(bench, COLORS_AUTO, "\033]P"));
    device_leave(&bench->device);
    assert_true(read(bench->master, bench->sent, sizeof bench->sent - 1) > 0);
    assert_non_null(strstr(bench->sent, "\033]R"));
}

static void no_blend_needs_a_bright_background_and_keys_differ(void **state)
{
    struct console_bench *bench = *state;
    const struct palette *fitted =
        console_palette_update(&bench->console, &bench->device, &bench->request);
    for (int value = 0; value < INK_COUNT; value++) {
        struct tone tone = palette_tone(fitted, COLORS_8, (ink)value);
        assert_true(tone.cover == COVER_FULL || tone.back < 8);
    }
    unsigned seen = 0;
    for (int lock = 0; lock < LOCK_COUNT; lock++)
        seen |= 1U << palette_tone(fitted, COLORS_8, theme_lock(lock)).fore;
    seen |= 1U << palette_tone(fitted, COLORS_8, UI_GOOD).fore;
    assert_int_equal(__builtin_popcount(seen), LOCK_COUNT + 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_colours_follow_the_look, set_up, tear_down),
        cmocka_unit_test_setup_teardown(leaving_puts_the_colours_back, set_up, tear_down),
        cmocka_unit_test_setup_teardown(no_blend_needs_a_bright_background_and_keys_differ, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
