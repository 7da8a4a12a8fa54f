/* The controls on a terminal that reports releases. */
#include "support/test.h"

#include "typist.h"

#define DOWN(code) "\033[" #code "u"
#define AGAIN(code) "\033[" #code ";1:2u"
#define UP(code) "\033[" #code ";1:3u"
#define LEFT_UP "\033[1;1:3D"

static int start(void **state)
{
    (void)state;
    typist_start((struct keyboard){0}, 0);
    typist_tap("\033[?15u");
    return 0;
}

static struct command after(const char *bytes)
{
    typist_tap(bytes);
    return typist_wait(100).last;
}

static void keys_last_from_press_to_release_and_never_time_out(void **state)
{
    (void)state;
    typist_handling()->aim_assist = true;
    typist_tap(DOWN(119) DOWN(97) LEFT DOWN(32));
    struct motion sum = typist_wait(10000);
    assert_float_equal(sum.forward, 35, 0.1);
    assert_float_equal(sum.strafe, -35, 0.1);
    assert_int_equal(sum.firing_ticks, sum.ticks);
    assert_int_equal(sum.changes, 5);

    typist_tap(UP(119) LEFT_UP);
    assert_int_equal(typist_wait(1000).turning_ticks, 0);
    struct command rest = {.strafe = -COMMAND_FULL, .buttons = BUTTON_ASSIST};
    struct command command = after(UP(32));
    assert_memory_equal(&command, &rest, sizeof rest);
}

static void the_later_of_two_opposite_keys_wins(void **state)
{
    (void)state;
    assert_int_equal(after(DOWN(119)).forward, COMMAND_FULL);
    assert_int_equal(after(DOWN(115)).forward, -COMMAND_FULL);
    assert_int_equal(after(AGAIN(119)).forward, -COMMAND_FULL);
    assert_int_equal(after(UP(115)).forward, COMMAND_FULL);
}

static void two_keys_for_one_action_must_both_be_let_go(void **state)
{
    (void)state;
    assert_int_equal(after(DOWN(119) DOWN(105) UP(119)).forward, COMMAND_FULL);
    assert_int_equal(after(UP(105)).forward, 0);
}

static void a_release_counts_whatever_locks_are_on(void **state)
{
    (void)state;
    assert_int_equal(after(DOWN(119)).forward, COMMAND_FULL);
    assert_int_equal(after("\033[119:87;194:3u").forward, 0);
}

static void a_tap_aims_finely_even_if_it_arrives_whole(void **state)
{
    (void)state;
    typist_tap(LEFT LEFT_UP DOWN(32) UP(32));
    struct motion sum = typist_wait(1000);
    assert_float_equal(sum.degrees, -3, 0.1);
    assert_int_equal(sum.firing_ticks, 3);
}

static void repeats_act_no_more_but_take_up_a_hold_after_a_pause(void **state)
{
    (void)state;
    typist_tap(DOWN(103));
    assert_int_equal(typist_wait(700).acts[ACTION_GRENADE], 1);
    typist_tap(AGAIN(103) UP(103) DOWN(119));
    assert_int_equal(typist_wait(700).acts[ACTION_GRENADE], 0);
    controls_release(typist_controls());
    assert_int_equal(after("").forward, 0);
    assert_int_equal(after(AGAIN(119)).forward, COMMAND_FULL);
}

static void nothing_sticks_when_the_protocol_comes_or_goes(void **state)
{
    (void)state;
    after(DOWN(119));
    assert_int_equal(after("x").forward, 0);
    after("w");
    assert_int_equal(after(UP(119)).forward, 0);
}

static void more_keys_than_fingers_keep_the_latest(void **state)
{
    (void)state;
    struct input input = {.type = INPUT_PRESS};
    for (input.key = 1; input.key < 100; input.key++)
        controls_key(typist_controls(), typist_handling(), ACTION_BACK, &input);
    assert_int_equal(after(DOWN(119)).forward, COMMAND_FULL);
}

static void cruising_ignores_releases(void **state)
{
    (void)state;
    typist_handling()->scheme = SCHEME_CRUISE;
    assert_int_equal(after(DOWN(119) UP(119)).forward, COMMAND_FULL);
    assert_int_equal(after(DOWN(115) UP(115)).forward, 0);
}

static void a_paste_is_never_a_command(void **state)
{
    (void)state;
    typist_tap("\033[200~w g\033[201~");
    assert_int_equal(typist_wait(1000).changes, 0);
}

static struct motion hold_for_a_second(const char *press, const char *repeat, const char *release)
{
    typist_start((struct keyboard){.delay_ms = 33, .interval_ms = 33}, 0);
    typist_tap("\033[?15u");
    typist_tap(press);
    typist_hold(repeat);
    struct motion sum = typist_wait(1000);
    assert_int_equal(after(release).turn, 0);
    return sum;
}

static void a_repeat_is_a_repeat_however_it_is_spelt(void **state)
{
    (void)state;
    double degrees = hold_for_a_second(DOWN(108), AGAIN(108), UP(108)).degrees;
    assert_true(degrees > 120);
    const char *const turns[] = {DOWN(108), UP(108) DOWN(108)};
    const char *const throws[] = {DOWN(103), UP(103) DOWN(103)};
    for (int i = 0; i < 2; i++) {
        assert_float_equal(hold_for_a_second(DOWN(108), turns[i], UP(108)).degrees, degrees, 0.01);
        assert_int_equal(hold_for_a_second(DOWN(103), throws[i], UP(103)).acts[ACTION_GRENADE], 1);
        typist_tap(DOWN(103));
        assert_int_equal(typist_wait(100).acts[ACTION_GRENADE], 1);
    }
}

static void a_repeat_after_another_keys_release_acts_no_more(void **state)
{
    (void)state;
    after(DOWN(119) DOWN(103));
    typist_tap(UP(119) DOWN(103));
    assert_int_equal(typist_wait(100).acts[ACTION_GRENADE], 0);
}

static void a_reported_arrow_outlasts_bare_keys(void **state)
{
    (void)state;
    after("\033[A\033[1;1:2A");
    after(" ");
    after(LEFT);
    struct motion sum = typist_wait(3000);
    assert_float_equal(sum.forward, 10.5, 0.1);
    assert_int_equal(sum.turning_ticks, sum.ticks);
    struct command command = after(LEFT_UP "\033[1;1:3A");
    assert_true(command.forward == 0 && command.turn == 0);
}

static void a_bare_walk_goes_on_under_a_reported_arrow(void **state)
{
    (void)state;
    typist_start((struct keyboard){.delay_ms = 250, .interval_ms = 33}, 0);
    after("\033[?15u" LEFT LEFT_UP);
    typist_hold("w");
    typist_wait(1000);
    after(LEFT);
    typist_hold("\033[1;1:2D");
    assert_float_equal(typist_wait(2000).forward, 7, 0.1);
    assert_int_equal(after(LEFT_UP).turn, 0);
    assert_int_equal(typist_wait(1000).last.forward, 0);
}

static void no_key_sticks_where_the_answer_promises_no_releases(void **state)
{
    (void)state;
    after("\033[?1u" LEFT DOWN(119));
    struct command command = typist_wait(1500).last;
    assert_true(command.forward == 0 && command.turn == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(keys_last_from_press_to_release_and_never_time_out, start),
        cmocka_unit_test_setup(the_later_of_two_opposite_keys_wins, start),
        cmocka_unit_test_setup(two_keys_for_one_action_must_both_be_let_go, start),
        cmocka_unit_test_setup(a_release_counts_whatever_locks_are_on, start),
        cmocka_unit_test_setup(a_tap_aims_finely_even_if_it_arrives_whole, start),
        cmocka_unit_test_setup(repeats_act_no_more_but_take_up_a_hold_after_a_pause, start),
        cmocka_unit_test_setup(nothing_sticks_when_the_protocol_comes_or_goes, start),
        cmocka_unit_test_setup(more_keys_than_fingers_keep_the_latest, start),
        cmocka_unit_test_setup(cruising_ignores_releases, start),
        cmocka_unit_test_setup(a_repeat_is_a_repeat_however_it_is_spelt, start),
        cmocka_unit_test_setup(a_repeat_after_another_keys_release_acts_no_more, start),
        cmocka_unit_test_setup(a_reported_arrow_outlasts_bare_keys, start),
        cmocka_unit_test_setup(a_bare_walk_goes_on_under_a_reported_arrow, start),
        cmocka_unit_test_setup(no_key_sticks_where_the_answer_promises_no_releases, start),
        cmocka_unit_test_setup(a_paste_is_never_a_command, start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
