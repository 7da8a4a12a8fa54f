/*
 * Random keys, resizes and reloads, starting from each screen in turn. The game may be quit that
 * way, but must never crash or hang. MONKEY_SEED and MONKEY_ROUNDS make another or a longer run.
 */
#include "support/test.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/util.h"
#include "game/random.h"
#include "support/capture.h"
#include "support/menu.h"

#define RUNS ".local/share/glyphfire/runs/"
#define GUEST_RUNS ".local/share/glyphfire/guests/AAAA-AAAA/runs/"
#define ESCAPE "\033[27u"
#define FOCUS_OUT "\033[O"

enum { BURSTS = 40, BURST_KEYS = 6 };

#define EXITS "map:\n#X#\nX>X\n#X#\n"
#define HOUNDS "map:\n#####\n#DDD#\n#D>D#\n#DDD#\n##X##\n"

/* The rows to choose from the title, and text that shows that they led to the right screen. */
static const struct route {
    const char *rows[4], *sign;
    const char *key;   /* to press in the game that the rows start, or NULL */
    const char *level; /* in place of the first, or NULL */
} routes[] = {
    {{"Continue", "to submit", "Watch"}, .sign = "Replay"},
    {{"Continue", "to submit", "Put the score"}, .sign = "Your name"},
    {{"Continue", "to submit", "Delete"}, .sign = "for good"},
    {{"More", "Leaderboard", " 1 "}, .sign = "Replay"},
    {{"Options", "Keys...", "Fire"}, .sign = "Press the key"},
    {{"More", "Today's mazes"}, .sign = "Paused", .key = "p"},
    {{"New game", "Hard"}, .sign = "cleared", .key = "e", .level = EXITS},
    {{"New game", "Hard"}, .sign = "You died", .key = " ", .level = HOUNDS},
};

static const char *const edits[] = {EXITS, HOUNDS, "map:\n#>\n"};

static struct random chance;

static int pick(int count)
{
    return random_between(&chance, 0, count - 1);
}

static const char *pick_key(void)
{
    static const char *const common[] = {"\r",       "\r",        " ",        ESCAPE,
                                         "p",        "w",         PRESS_DOWN, PRESS_DOWN,
                                         PRESS_LEFT, PRESS_RIGHT, PRESS_UP};
    static const char *const rare[] = {
        "\t",       "\177",   "\025",    "\014",
        "?",        "m",      "\033[5~", "\033[6~",
        "\033[H",   "\033[F", "é",       "日",
        "\xcc\x81", "\xff",   FOCUS_OUT, "\033[200~pasted\r\033[201~"};
    static char letter[2];
    letter[0] = (char)('!' + pick('~' - ' '));
    int kind = pick(8);
    return kind == 0 ? letter : kind == 1 ? rare[pick(COUNT(rare))] : common[pick(COUNT(common))];
}

static void record_death(struct home *home, const char *name, const char *seed)
{
    capture_expect_success(home, LIST("glyphfire", "--bot", "walker", "--headless", "--skill",
                                      "hard", "--seed", seed, "--record", home_path(home, name)));
}

/* A score on the board, and a run that waits to join it. */
static struct home *furnish(bool hosted)
{
    struct home *home = home_new();
    home_write(home, hosted ? GUEST_RUNS "note" : RUNS "note", "");
    record_death(home, "entered", "1");
    record_death(home, hosted ? GUEST_RUNS "a.journal" : RUNS "a.journal", "2");
    capture_expect_success(home, LIST("glyphfire", "--submit", home_path(home, "entered")));
    return home;
}

static struct rig *follow(struct home *home, const struct route *route, bool hosted)
{
    const char *argv[5] = {"glyphfire", hosted ? "--hosted" : "--name=Ada"};
    if (route->level) {
        home_write(home, "data/levels/01.level", route->level);
        argv[2] = "--data";
        argv[3] = home_path(home, "data");
    }
    struct rig *rig = rig_start(
        (struct rig_setup){.argv = argv, .home = home, .kitty = pick(2), .simulated_clock = true});
    if (hosted) {
        menu_choose(rig, "Enter your code");
        rig_send(rig, "aaaaaaaa\r" ESCAPE);
        rig_expect_text(rig, "Continue");
    }
    for (const char *const *row = route->rows; *row; row++)
        menu_choose(rig, *row);
    if (route->key) {
        rig_expect_text(rig, "HP");
        rig_send(rig, route->key);
    }
    rig_expect_text(rig, route->sign);
    return rig;
}

static void maul(struct rig *rig, struct home *home)
{
    static const int sizes[][2] = {{80, 24}, {20, 6}, {19, 5}, {1, 1}, {41, 9}, {132, 43}};
    for (int burst = 0; burst < BURSTS && rig_status(rig) < 0; burst++) {
        for (int key = 0; key < BURST_KEYS; key++)
            rig_send(rig, pick_key());
        const int *size = sizes[pick(COUNT(sizes))];
        if (pick(8) == 0)
            rig_resize(rig, size[0], size[1]);
        if (pick(10) == 0)
            home_write(home, "data/levels/01.level", edits[pick(COUNT(edits))]);
        rig_advance(rig, pick(20) * MILLISECOND);
    }
    rig_send(rig, "\003");
    int status = rig_expect_exit(rig);
    if (status != 0 && status != 128 + SIGINT)
        fail_msg("the game ended with %d, showing:\n%s", status, rig_text(rig));
    rig_expect_restored(rig);
}

static void maul_every_screen(bool hosted)
{
    long rounds = strtol(variable_or("MONKEY_ROUNDS", "1"), NULL, 10);
    for (int index = 0; index < rounds * COUNT(routes); index++) {
        struct home *home = furnish(hosted);
        struct rig *rig = follow(home, &routes[index % COUNT(routes)], hosted);
        maul(rig, home);
        rig_free(rig);
        /* Whatever the keys did to the settings and the runs, the game starts again. */
        rig = rig_start((struct rig_setup){.argv = LIST("glyphfire"), .home = home});
        rig_expect_text(rig, "New game");
        rig_free(rig);
        home_free(home);
    }
}

static void no_keys_break_a_player_s_game(void **state)
{
    (void)state;
    maul_every_screen(false);
}

static void no_keys_break_a_guest_s_game(void **state)
{
    (void)state;
    maul_every_screen(true);
}

int main(void)
{
    chance = random_start(strtoull(variable_or("MONKEY_SEED", "1"), NULL, 10), 0);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_keys_break_a_player_s_game),
        cmocka_unit_test(no_keys_break_a_guest_s_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
