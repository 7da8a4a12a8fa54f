/* Keys typed at the real game, judged by what its journal shows that the player did. */
#include "support/test.h"

#include "base/util.h"
#include "session/replay.h"
#include "support/rig.h"

/* Large enough that no test reaches a wall. */
static const char open_level[] = "map:\n"
                                 "########################\n"
                                 "#......................#\n"
                                 "#......................#\n"
                                 "#......................#\n"
                                 "#.>....................X\n"
                                 "#......................#\n"
                                 "#......................#\n"
                                 "#......................#\n"
                                 "########################\n";

struct playback {
    double advanced, degrees; /* along the player's facing, and to the right */
    int starts;               /* from standing still */
    int shots, shots_on_the_move;
    int ticks_at_rest; /* at the end */
    enum run_result result;
};

struct game {
    struct home *home;
    struct rig *rig;
};

static struct game start_game(const char *level, const char *settings, bool kitty)
{
    struct home *home = home_new();
    home_write(home, ".config/glyphfire/settings.ini", settings);
    struct rig *rig = rig_start((struct rig_setup){
        .argv = LIST("glyphfire", "--level", home_write(home, "test.level", level), "--record",
                     home_path(home, "run"), "--detail", "low", "--fps", "20", "--sound", "off"),
        .home = home,
        .kitty = kitty,
        .simulated_clock = true});
    rig_expect_text(rig, "HP");
    return (struct game){home, rig};
}

static void follow_tick(struct playback *playback, const struct player *before,
                        const struct world *world)
{
    const struct player *player = &world->players[0];
    fixed step =
        fixed_multiply(player->position.x - before->position.x, angle_cosine(player->facing)) +
        fixed_multiply(player->position.y - before->position.y, angle_sine(player->facing));
    playback->advanced += (double)step / FIXED_ONE;
    playback->degrees += angle_difference(before->facing, player->facing) * 90.0 / ANGLE_QUARTER;
    playback->starts += step != 0 && playback->ticks_at_rest > 0;
    playback->ticks_at_rest = step != 0 ? 0 : playback->ticks_at_rest + 1;
    for (int i = 0; i < world->event_count; i++) {
        playback->shots += world->events[i].type == EVENT_FIRED;
        playback->shots_on_the_move += world->events[i].type == EVENT_FIRED && step > 0;
    }
}

static struct playback read_game(struct game game)
{
    rig_expect_restored(game.rig);

    struct problem problem;
    struct replay *replay = replay_open(home_path(game.home, "run"), &problem);
    if (!replay)
        fail_msg("%s", problem.text);
    const struct world *world = replay_world(replay);
    struct playback playback = {.ticks_at_rest = 1, .result = replay_recorded(replay).result};
    for (struct player before = world->players[0]; replay_step(replay, &problem) == REPLAY_MOVED;
         before = world->players[0])
        follow_tick(&playback, &before, world);
    replay_close(replay);
    rig_free(game.rig);
    home_free(game.home);
    return playback;
}

static struct playback finish_game(struct game game)
{
    rig_release(game.rig);
    rig_send(game.rig, "\003");
    rig_expect_exit(game.rig);
    return read_game(game);
}

static void hold(struct game game, const char *key, int delay_ms, int interval_ms, int total_ms)
{
    rig_hold(game.rig, key, delay_ms * MILLISECOND, interval_ms * MILLISECOND);
    rig_advance(game.rig, total_ms * MILLISECOND);
    rig_release(game.rig);
}

static void tap(struct game game, const char *key, int then_ms)
{
    rig_send(game.rig, key);
    rig_advance(game.rig, then_ms * MILLISECOND);
}

static bool is_pushed(struct rig *rig, const void *depth)
{
    return emulator_counts(rig_emulator(rig)).kitty_depth == *(const int *)depth;
}

static void a_held_key_gives_more_than_one_step(void **state)
{
    (void)state;
    const int timings[][2] = {{660, 40}, {500, 83}, {250, 33}};
    for (int i = 0; i < COUNT(timings); i++) {
        struct game game = start_game(open_level, "", false);
        hold(game, i == 1 ? "W" : "w", timings[i][0], timings[i][1], timings[i][0] + 700);
        assert_true(finish_game(game).advanced > 1.5);
    }
}

static void a_second_key_does_not_stop_the_held_one(void **state)
{
    (void)state;
    struct game game = start_game(open_level, "", false);
    hold(game, "w", 660, 40, 900);
    tap(game, PRESS_LEFT, 300);
    tap(game, " ", 1300);
    struct playback playback = finish_game(game);
    assert_true(playback.degrees < -12 && playback.degrees > -18);
    assert_int_equal(playback.shots_on_the_move, 1);
    assert_true(playback.ticks_at_rest > 0);
}

static void a_level_can_be_finished_on_letters_and_space(void **state)
{
    (void)state;
    struct game game = start_game("map:\n######\n#^|..X\n######\n", "", false);
    tap(game, " ", 50);
    tap(game, "o", 400);
    tap(game, "e", 50);
    rig_hold(game.rig, "i", 250 * MILLISECOND, 33 * MILLISECOND);
    rig_expect_text(game.rig, "Kills");
    struct playback playback = finish_game(game);
    assert_int_equal(playback.result, RUN_WON);
    assert_int_equal(playback.shots, 1);
}

static void the_settings_file_rebinds_keys(void **state)
{
    (void)state;
    struct game game = start_game(open_level, "preset = azerty\n[keys]\nfire = é\n", false);
    tap(game, "z", 200);
    tap(game, "É", 200);
    assert_int_equal(finish_game(game).shots_on_the_move, 1);
}

static void kitty_keys_go_by_place_and_last_until_their_release(void **state)
{
    (void)state;
    struct game game = start_game(open_level, "", true);
    rig_expect(game.rig, is_pushed, &(int){1}, "the kitty protocol");
    tap(game, "\033[122::119;129u", 1200); /* AZERTY's Z, with Num Lock on */
    tap(game, "\033[32u\033[32;1:3u", 100);
    tap(game, "\033[122::119;129:3u", 300);
    tap(game, "\033[27u", 0);
    rig_expect_text(game.rig, "Paused");
    rig_expect(game.rig, is_pushed, &(int){0}, "the protocol to be popped");
    struct playback playback = finish_game(game);
    assert_int_equal(playback.starts, 1);
    assert_int_equal(playback.shots_on_the_move, 1);
    assert_true(playback.ticks_at_rest > 0);
}

static void a_bound_control_key_fires_and_spares_the_keys_under_it(void **state)
{
    (void)state;
    struct game game = start_game(open_level, "fire = Ctrl\n", true);
    rig_expect(game.rig, is_pushed, &(int){1}, "the kitty protocol");
    tap(game, "\033[57442;5u\033[108;5u", 500);
    tap(game, "\033[108;5:3u\033[122;5u\033[122;5:3u", 100);
    tap(game, "\033[99;5u", 0); /* C is not bound */
    rig_expect_exit(game.rig);
    struct playback playback = read_game(game);
    assert_int_equal(playback.shots, 2);
    assert_true(playback.degrees > 40);
}

static void pastes_and_strange_replies_play_no_keys(void **state)
{
    (void)state;
    struct game game = start_game(open_level, "", false);
    tap(game, "\033[200~wasd jl p\033[201~\033]l window title\033\\\033P>|wal d\033\\\033[2;9w",
        200);
    assert_false(rig_shows(game.rig, "Paused"));
    tap(game, "\033", 0);
    rig_expect_text(game.rig, "Paused");
    struct playback playback = finish_game(game);
    assert_true(playback.starts == 0 && playback.shots == 0 && playback.degrees == 0);
}

static void walking_on_is_explained_only_where_keys_have_no_releases(void **state)
{
    (void)state;
    static const char level[] = "area 2,1: hint {no-releases} You walk on.\n"
                                "area 3,1: hint Further.\n"
                                "map:\n#X###\n#>..#\n#####\n";
    const char *const replies[] = {NULL, "", "\033[?1u"};
    for (int i = 0; i < COUNT(replies); i++) {
        struct game game = start_game(level, "", replies[i]);
        if (replies[i]) {
            rig_expect(game.rig, is_pushed, &(int){1}, "the kitty protocol");
            tap(game, replies[i], 100);
        }
        rig_hold(game.rig, i == 1 ? "\033[119u" : "w", 250 * MILLISECOND, 33 * MILLISECOND);
        rig_expect_text(game.rig, "Further.");
        rig_release(game.rig);
        assert_int_equal(rig_shows(game.rig, "You walk on."), i != 1);
        assert_false(rig_shows(game.rig, "releases"));
        tap(game, i == 1 ? "\033[47:63;2u" : "?", 0);
        rig_expect_text(game.rig, "Esc goes back");
        assert_int_equal(rig_shows(game.rig, "You keep moving"), i != 1);
        finish_game(game);
    }
}

static void two_hints_leave_the_boss_gauge_in_view(void **state)
{
    (void)state;
    struct game game =
        start_game("story: First words, which are long enough to cover a gauge.\narea 2,1: hint "
                   "Second words, which are long enough to cover a gauge.\n"
                   "map:\n##########\n#>......WX\n##########\n",
                   "", false);
    tap(game, " ", 100);
    rig_hold(game.rig, "w", 250 * MILLISECOND, 33 * MILLISECOND);
    rig_expect_text(game.rig, "Second words");
    assert_true(rig_shows(game.rig, "First words") && rig_shows(game.rig, "WARDEN"));
    finish_game(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_held_key_gives_more_than_one_step),
        cmocka_unit_test(a_second_key_does_not_stop_the_held_one),
        cmocka_unit_test(a_level_can_be_finished_on_letters_and_space),
        cmocka_unit_test(the_settings_file_rebinds_keys),
        cmocka_unit_test(kitty_keys_go_by_place_and_last_until_their_release),
        cmocka_unit_test(walking_on_is_explained_only_where_keys_have_no_releases),
        cmocka_unit_test(two_hints_leave_the_boss_gauge_in_view),
        cmocka_unit_test(a_bound_control_key_fires_and_spares_the_keys_under_it),
        cmocka_unit_test(pastes_and_strange_replies_play_no_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
