/* Each command and screen of the real programs, on a usual input and on one ten times as large. */
#include <stdio.h>
#include <stdlib.h>

#include "base/util.h"
#include "crowd.h"
#include "measure.h"
#include "support/capture.h"
#include "support/menu.h"

enum { SIZES = 2 };

static const struct size {
    int columns, rows, enemies, side;
} sizes[SIZES] = {{80, 24, 200, 43}, {250, 77, 2000, 131}};

static struct home *home;

static void show(const char *what, microseconds taken)
{
    printf("  %-34s %8.1f ms\n", what, (double)taken / MILLISECOND);
}

static void time_command(const char *what, const char *const *argv)
{
    microseconds start = clock_now();
    capture_expect_success(home, argv);
    show(what, clock_now() - start);
}

static void time_commands(const char *journal)
{
    puts("commands");
    time_command("--help", LIST("glyphfire", "--help"));
    time_command("--headless, three mazes",
                 LIST("glyphfire", "--autoplay", "--headless", "--maze", "--seed", "1"));
    time_command("--headless --record, the campaign",
                 LIST("glyphfire", "--autoplay", "--headless", "--seed", "1", "--record", journal));
    time_command("--verify that", LIST("glyphfire", "--verify", journal));
    time_command("--submit that", LIST("glyphfire", "--submit", journal, "--name", "bot"));
    time_command("--scores", LIST("glyphfire", "--scores"));
}

static struct rig *time_start(const char *what, const struct size *size, const char *const *argv,
                              const char *text)
{
    microseconds start = clock_now();
    struct rig *rig = rig_start((struct rig_setup){
        .argv = argv, .home = home, .columns = size->columns, .rows = size->rows});
    rig_expect_text(rig, text);
    show(what, clock_now() - start);
    return rig;
}

static void time_key(struct rig *rig, const char *what, const char *key, const char *text)
{
    show(what, measure_key_to_text(rig, key, text));
}

static void time_menus(const struct size *size)
{
    static const char *const rows[][2] = {
        {"Continue", "Played"}, {"Options", "Keys..."}, {"Help", "Strafe"}};
    struct rig *rig = time_start("start to the title", size, LIST("glyphfire"), "Enter chooses");
    for (int index = 0; index < COUNT(rows); index++) {
        menu_go_to(rig, rows[index][0]);
        time_key(rig, rows[index][0], "\r", rows[index][1]);
        rig_send(rig, "p");
        rig_expect_text(rig, "New game");
    }
    menu_choose(rig, "More");
    menu_go_to(rig, "Leaderboard");
    time_key(rig, "Leaderboard", "\r", " 1 bot");
    rig_free(rig);
}

static void time_play(const struct size *size, const char *journal)
{
    rig_free(time_start("start to a maze", size, LIST("glyphfire", "--maze", "--seed", "1"), "HP"));
    struct rig *rig = time_start("start to level 9", size, LIST("glyphfire", "--level", "9"), "HP");
    time_key(rig, "whole map", "m", "Ex exit");
    rig_send(rig, "wm");
    rig_expect_no_text(rig, "Ex exit");
    measure_wait(rig, SECOND);
    show("scope", measure_key_to_picture(
                      rig, (struct rig_setup){.columns = size->columns, .rows = size->rows}, "z"));
    time_key(rig, "pause", "p", "Paused");
    rig_free(rig);
    rig_free(time_start("--resume", size, LIST("glyphfire", "--resume"), "Paused"));
    rig = time_start("--replay", size, LIST("glyphfire", "--replay", journal), "Replay");
    time_key(rig, "seek to its end", "\033[F", "Won");
    rig_free(rig);
}

static void time_crowd(const struct size *size)
{
    struct text text = crowd_level(size->enemies, size->side);
    const char *path = home_write(home, "crowd.level", text.bytes);
    free(text.bytes);
    time_command("--check-level, the crowd", LIST("glyphfire", "--check-level", path));
    struct rig *rig = time_start("start in the crowd", size,
                                 LIST("glyphfire", "--level", path, "--skill", "easy"), "HP");
    rig_hold(rig, PRESS_RIGHT, SECOND / 30, SECOND / 30);
    struct figures figures = measure_stream(rig, "\033[5n", 3 * SECOND / 2);
    printf("  %-34s %8.1f fps, %.1f%% of a core, %.1f MiB\n", "turning in the crowd", figures.fps,
           figures.cpu_percent, figures.peak_mib);
    rig_free(rig);
}

int main(void)
{
    home = home_new();
    const char *journal = home_path(home, "campaign.journal");
    time_commands(journal);
    for (const struct size *size = sizes; size < sizes + SIZES; size++) {
        printf("%dx%d, and a crowd of %d enemies\n", size->columns, size->rows, size->enemies);
        time_play(size, journal);
        time_menus(size);
        time_crowd(size);
    }
    home_free(home);
    return EXIT_SUCCESS;
}
