/* Terminals that report no releases. Each test runs at every repeat timing, with and without
 * jitter. */
#include "support/test.h"

#include "base/util.h"
#include "typist.h"

enum { SEEDS = 12, SETTLED_MS = 1500 };

static const struct keyboard keyboards[] = {
    {660, 40, 0}, {500, 83, 0}, {250, 33, 0}, {660, 40, 20}, {500, 83, 20}, {250, 33, 20},
};

static struct keyboard keyboard;
static int trial;

#define assert_between(value, low, high) check_between((value), (low), (high), #value, __LINE__)

static void check_between(double value, double low, double high, const char *what, int line)
{
    if (value < low || value > high)
        fail_msg("line %d: %s is %.2f, not %.2f to %.2f, at %d/%d ms with jitter %d in trial %d",
                 line, what, value, low, high, keyboard.delay_ms, keyboard.interval_ms,
                 keyboard.jitter_ms, trial);
}

static void hold_and_rest(const char *key)
{
    typist_hold(key);
    typist_wait(SETTLED_MS);
    typist_let_go();
    typist_wait(SETTLED_MS);
}

/* Starts the next trial, with the timing still unknown; false after the last. */
static bool next_fresh_trial(void)
{
    if (trial == COUNT(keyboards) * SEEDS) {
        trial = 0;
        return false;
    }
    keyboard = keyboards[trial % COUNT(keyboards)];
    typist_start(keyboard, (uint64_t)trial++);
    return true;
}

static bool next_trial(void)
{
    bool more = next_fresh_trial();
    if (more)
        hold_and_rest("s");
    return more;
}

static void start_holding(const char *key)
{
    typist_hold(key);
    typist_wait(SETTLED_MS);
}

static struct motion tap_and_wait(const char *key, int milliseconds)
{
    typist_tap(key);
    return typist_wait(milliseconds);
}

static void a_hold_never_stalls_before_or_after_learning(void **state)
{
    (void)state;
    while (next_fresh_trial()) {
        const char *const keys[] = {"w", "a", LEFT, "w"};
        for (int i = 0; i < COUNT(keys); i++) {
            typist_hold(keys[i]);
            typist_wait(keyboard.jitter_ms + 1);
            struct motion sum = typist_wait(3000);
            assert_between(sum.ticks - sum.moving_ticks - sum.turning_ticks, 0, 0);
            assert_between(sum.changes, 1, 9);
            typist_let_go();
            typist_wait(SETTLED_MS);
        }
    }
}

static void a_hold_right_behind_a_tap_or_a_hold_does_not_stall(void **state)
{
    (void)state;
    while (next_trial()) {
        for (int first_repeats = 0; first_repeats <= 10; first_repeats += 10) {
            typist_hold("w");
            typist_wait(first_repeats ? keyboard.delay_ms + first_repeats * keyboard.interval_ms + 1
                                      : 1);
            typist_let_go();
            typist_wait(first_repeats ? keyboard.interval_ms + 90 : 70);
            typist_hold("w");
            typist_wait(keyboard.jitter_ms + 1);
            struct motion sum = typist_wait(SETTLED_MS);
            assert_between(sum.moving_ticks, sum.ticks, sum.ticks);
            hold_and_rest("s");
        }
    }
}

static void drumming_on_a_key_never_makes_slow_taps_into_repeats(void **state)
{
    (void)state;
    while (next_trial()) {
        for (int gap_ms = 80; gap_ms < 300; gap_ms += 2)
            tap_and_wait(" ", gap_ms);
        int grenades = 0;
        for (int i = 0; i < 4; i++)
            grenades += tap_and_wait("g", 220).acts[ACTION_GRENADE];
        assert_between(grenades + typist_wait(500).acts[ACTION_GRENADE], 4, 4);
    }
}

static void repeats_bring_full_speed(void **state)
{
    (void)state;
    while (next_trial()) {
        typist_hold("w");
        typist_wait(keyboard.delay_ms + keyboard.interval_ms + 40);
        assert_between(typist_wait(1000).forward, 3.45, 3.55);
        start_holding(RIGHT);
        assert_between(typist_wait(1000).degrees, 158, 161);
        typist_handling()->turn_percent = 50;
        assert_between(typist_wait(1000).degrees, 79, 81);
    }
}

static void a_tap_is_six_degrees_or_two_thirds_of_a_tile(void **state)
{
    (void)state;
    while (next_fresh_trial()) {
        for (int learnt = 0; learnt < 2; learnt++) {
            assert_between(tap_and_wait(LEFT, 1200).degrees, -6.4, -5.6);
            assert_between(tap_and_wait("w", 1200).forward, 0.6, 0.72);
            assert_between(tap_and_wait("D", 1200).strafe, 0.6, 0.72);
            assert_between(tap_and_wait("l", 140).degrees, 3, 4.5);
            hold_and_rest("s");
        }
    }
}

static void unhurried_taps_add_up_at_any_pace(void **state)
{
    (void)state;
    while (next_trial()) {
        for (int gap_ms = 280; gap_ms < 900; gap_ms += 95) {
            double degrees = 0;
            for (int i = 0; i < 5; i++)
                degrees += tap_and_wait(RIGHT, gap_ms).degrees;
            assert_between(degrees + typist_wait(1200).degrees, 28, 32);
        }
    }
}

static void quick_taps_bring_full_speed_but_two_still_aim(void **state)
{
    (void)state;
    while (next_trial()) {
        double degrees = tap_and_wait(RIGHT, 190).degrees;
        assert_between(degrees + tap_and_wait(RIGHT, 1200).degrees, 11, 13);
        for (int i = 0; i < 7; i++)
            tap_and_wait(RIGHT, 170);
        assert_between(tap_and_wait(RIGHT, 170).degrees, 25, 30);
        tap_and_wait("w", 170);
        tap_and_wait("w", 170);
        assert_between(tap_and_wait("w", 170).forward, 0.55, 0.65);
    }
}

static void a_hold_stops_promptly(void **state)
{
    (void)state;
    while (next_trial()) {
        const char *const keys[] = {"w", LEFT, " "};
        for (int i = 0; i < COUNT(keys); i++) {
            start_holding(keys[i]);
            typist_let_go();
            typist_wait(keyboard.interval_ms + 26 + 3 * keyboard.jitter_ms);
            struct motion sum = typist_wait(1000);
            assert_between(sum.moving_ticks + sum.turning_ticks + sum.firing_ticks, 0, 0);
        }
    }
}

static void move_turn_and_fire_go_on_at_once(void **state)
{
    (void)state;
    while (next_trial()) {
        start_holding("w");
        start_holding(" ");
        typist_hold(LEFT);
        typist_wait(keyboard.jitter_ms + 1);
        struct motion sum = typist_wait(2000);
        assert_between(sum.forward, 6.9, 7.1);
        assert_between(sum.turning_ticks, sum.ticks, sum.ticks);
        assert_between(sum.firing_ticks, sum.ticks, sum.ticks);

        typist_wait(2000);
        assert_between(typist_wait(1000).firing_ticks, 0, 0);
        typist_let_go();
        typist_wait(keyboard.delay_ms + 51 + 4 * keyboard.jitter_ms);
        assert_between(typist_wait(1000).moving_ticks, 0, 0);
    }
}

static void a_move_is_carried_even_before_its_first_repeat(void **state)
{
    (void)state;
    while (next_trial()) {
        typist_hold("w");
        typist_wait(150);
        typist_hold(LEFT);
        assert_between(typist_wait(2000).forward, 4, 7);
    }
}

static void pressing_a_carried_key_again_never_slows_it(void **state)
{
    (void)state;
    while (next_trial()) {
        start_holding("w");
        tap_and_wait(LEFT, 200);
        typist_hold("w");
        assert_between(typist_wait(2000).forward, 6.9, 7.1);
    }
}

static void the_opposite_key_ends_a_carry_and_starts_none(void **state)
{
    (void)state;
    while (next_trial()) {
        start_holding("w");
        start_holding(LEFT);
        tap_and_wait("s", 40);
        typist_hold(" ");
        assert_between(typist_wait(3000).forward, -0.7, 0);
    }
}

static void a_key_that_was_let_go_is_not_carried(void **state)
{
    (void)state;
    while (next_trial()) {
        start_holding("w");
        typist_let_go();
        typist_wait(200);
        typist_hold(LEFT);
        assert_between(typist_wait(1000).moving_ticks, 0, 0);
    }
}

static void firing_ends_a_turn_and_walking_ends_a_sidestep(void **state)
{
    (void)state;
    while (next_trial()) {
        start_holding(LEFT);
        tap_and_wait(" ", keyboard.jitter_ms + 1);
        assert_between(typist_wait(1000).turning_ticks, 0, 0);
        start_holding("a");
        typist_hold("w");
        assert_between(typist_wait(1000).strafe, -0.15, 0);
    }
}

static void a_tap_of_fire_is_shorter_than_two_pistol_shots(void **state)
{
    (void)state;
    while (next_trial())
        assert_between(tap_and_wait(" ", 2000).firing_ticks, 15, 23);
}

static void a_burst_after_a_stall_counts_as_one_tap(void **state)
{
    (void)state;
    while (next_trial()) {
        start_holding(RIGHT);
        typist_stall(3000);
        typist_wait(200);
        assert_between(typist_wait(2500).turning_ticks, 0, 0);
        typist_let_go();
        assert_between(typist_wait(3000).degrees, 5.6, 6.4);
    }
}

static void stalls_teach_nothing(void **state)
{
    (void)state;
    while (next_trial()) {
        for (int i = 0; i < 5; i++) {
            typist_hold("w");
            typist_wait(100);
            typist_stall(900);
            typist_wait(SETTLED_MS);
            typist_let_go();
            typist_wait(SETTLED_MS);
        }
        int ticks = tap_and_wait("w", 2000).moving_ticks;
        assert_between(ticks * 1000.0 / 60 - keyboard.delay_ms, 0, 70 + 3 * keyboard.jitter_ms);
    }
}

static void a_held_key_acts_once_and_every_tap_acts(void **state)
{
    (void)state;
    static const struct {
        const char *key;
        enum action action;
    } keys[] = {{"u", ACTION_QUICK_LEFT},   {"o", ACTION_QUICK_RIGHT}, {"e", ACTION_USE},
                {"g", ACTION_GRENADE},      {"z", ACTION_SCOPE},       {"q", ACTION_NEXT_WEAPON},
                {"6", ACTION_WEAPON_1 + 5}, {"m", ACTION_MAP},         {"0", ACTION_MUTE}};
    while (next_fresh_trial()) {
        for (int i = 0; i < COUNT(keys); i++) {
            const char *key = keys[i].key;
            enum action action = keys[i].action;
            typist_hold(key);
            assert_between(typist_wait(keyboard.jitter_ms + 17).acts[action], 1, 1);
            int acts = typist_wait(SETTLED_MS).acts[action];
            typist_stall(500);
            acts += typist_wait(1000).acts[action];
            typist_let_go();
            acts += typist_wait(SETTLED_MS).acts[action];
            assert_between(acts, 0, 0);

            const int gaps_ms[] = {80, 400, keyboard.delay_ms, 190, 1200};
            for (int tap = 0; tap < COUNT(gaps_ms); tap++)
                acts += tap_and_wait(key, gaps_ms[tap]).acts[action];
            assert_between(acts, COUNT(gaps_ms), COUNT(gaps_ms));
        }
    }
}

static void cruising_goes_on_until_the_opposite_key(void **state)
{
    (void)state;
    while (next_trial()) {
        typist_handling()->scheme = SCHEME_CRUISE;
        tap_and_wait("w", 40);
        assert_between(tap_and_wait(LEFT, 2000).degrees, -6.4, -5.6);
        assert_between(typist_wait(1000).forward, 3.45, 3.55);
        tap_and_wait("s", 40);
        assert_between(typist_wait(1000).moving_ticks, 0, 0);
        tap_and_wait("s", 40);
        assert_between(typist_wait(1000).forward, -3.55, -3.45);
        controls_release(typist_controls());
        assert_between(typist_wait(1000).moving_ticks, 0, 0);
    }
}

static void releasing_lets_go_and_keeps_the_timing(void **state)
{
    (void)state;
    while (next_trial()) {
        start_holding("w");
        tap_and_wait(" ", 40);
        controls_release(typist_controls());
        struct motion sum = typist_wait(1000);
        assert_between(sum.moving_ticks + sum.firing_ticks, 0, 0);
        assert_between(tap_and_wait("w", 2000).moving_ticks * 1000.0 / 60, keyboard.delay_ms,
                       keyboard.delay_ms + 130);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hold_never_stalls_before_or_after_learning),
        cmocka_unit_test(a_hold_right_behind_a_tap_or_a_hold_does_not_stall),
        cmocka_unit_test(drumming_on_a_key_never_makes_slow_taps_into_repeats),
        cmocka_unit_test(repeats_bring_full_speed),
        cmocka_unit_test(a_tap_is_six_degrees_or_two_thirds_of_a_tile),
        cmocka_unit_test(unhurried_taps_add_up_at_any_pace),
        cmocka_unit_test(quick_taps_bring_full_speed_but_two_still_aim),
        cmocka_unit_test(a_hold_stops_promptly),
        cmocka_unit_test(move_turn_and_fire_go_on_at_once),
        cmocka_unit_test(a_move_is_carried_even_before_its_first_repeat),
        cmocka_unit_test(pressing_a_carried_key_again_never_slows_it),
        cmocka_unit_test(the_opposite_key_ends_a_carry_and_starts_none),
        cmocka_unit_test(a_key_that_was_let_go_is_not_carried),
        cmocka_unit_test(firing_ends_a_turn_and_walking_ends_a_sidestep),
        cmocka_unit_test(a_tap_of_fire_is_shorter_than_two_pistol_shots),
        cmocka_unit_test(a_burst_after_a_stall_counts_as_one_tap),
        cmocka_unit_test(stalls_teach_nothing),
        cmocka_unit_test(a_held_key_acts_once_and_every_tap_acts),
        cmocka_unit_test(cruising_goes_on_until_the_opposite_key),
        cmocka_unit_test(releasing_lets_go_and_keeps_the_timing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
