/* Shift fires under a held key, and Caps Lock does not. */
#include "support/test.h"

#include "base/util.h"
#include "typist.h"

static const struct keyboard keyboards[] = {{660, 40, 0}, {250, 33, 0}, {500, 83, 0}};

static struct motion hold(const char *key, int milliseconds)
{
    typist_hold(key);
    return typist_wait(milliseconds);
}

static struct motion modify(const char *key, int milliseconds)
{
    typist_modify(key);
    typist_wait(100);
    return typist_wait(milliseconds);
}

static void rest(void)
{
    typist_let_go();
    typist_wait(1500);
}

static void expect_shift_to_fire(const char *plain, const char *shifted)
{
    assert_int_equal(hold(plain, 1500).firing_ticks, 0);
    struct motion motion = modify(shifted, 5000);
    assert_int_equal(motion.firing_ticks, motion.ticks);
    assert_int_equal(motion.moving_ticks + motion.turning_ticks, motion.ticks);
    motion = modify(plain, 1000);
    assert_int_equal(motion.firing_ticks, 0);
    assert_int_equal(motion.moving_ticks + motion.turning_ticks, motion.ticks);
}

static void shift_fires_for_as_long_as_it_is_down(void **state)
{
    (void)state;
    static const char *const keys[][2] = {
        {"w", "W"}, {"l", "L"}, {"ф", "Ф"}, {RIGHT, "\033[1;2C"}, {RIGHT, "\033[c"}};
    for (int i = 0; i < COUNT(keys) * COUNT(keyboards); i++) {
        typist_start(keyboards[i % COUNT(keyboards)], 1);
        expect_shift_to_fire(keys[i / COUNT(keyboards)][0], keys[i / COUNT(keyboards)][1]);
    }
}

static void shift_may_come_before_the_first_repeat(void **state)
{
    (void)state;
    typist_start(keyboards[0], 1);
    hold("w", 200);
    modify("W", 450);
    assert_int_equal(typist_wait(1000).firing_ticks, 60);
}

static void shift_fires_on_from_one_sidestep_to_the_other(void **state)
{
    (void)state;
    typist_start(keyboards[0], 1);
    hold("a", 1000);
    modify("A", 300);
    assert_true(hold("D", 750).firing_ticks > 20);
    assert_int_equal(typist_wait(1000).firing_ticks, 60);
    assert_int_equal(modify("d", 500).firing_ticks, 0);
}

static void caps_lock_fires_nothing_and_leaves_shift_working(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT(keyboards); i++) {
        typist_start(keyboards[i], 1);
        hold("w", 1500);
        typist_let_go();
        typist_wait(300);
        static const char *const keys[] = {"W", "A", RIGHT, "W", "W", "J"};
        for (int key = 0; key < COUNT(keys); key++) {
            assert_int_equal(hold(keys[key], 1500).firing_ticks, 0);
            if (key % 2)
                rest();
        }
        expect_shift_to_fire("W", "w");
    }
}

static void letting_go_of_an_early_shift_fires_nothing(void **state)
{
    (void)state;
    typist_start(keyboards[0], 1);
    typist_wait(2000);
    assert_int_equal(hold("W", 1500).firing_ticks + modify("w", 1000).firing_ticks, 0);
}

static void caps_lock_struck_during_a_hold_soon_stops_firing(void **state)
{
    (void)state;
    typist_start(keyboards[0], 1);
    hold("a", 1000);
    modify("A", 100);
    for (int i = 0; i < 12; i++) {
        int firing = hold(i % 2 ? "A" : "D", 1000).firing_ticks;
        assert_true(i < 3 || firing == 0);
    }
}

static void control_and_other_shifted_keys_fire_nothing(void **state)
{
    (void)state;
    typist_start(keyboards[0], 1);
    hold(RIGHT, 1000);
    assert_int_equal(modify("\033[1;5C", 500).firing_ticks, 0);
    hold("m", 1000);
    assert_int_equal(modify("M", 500).firing_ticks, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shift_fires_for_as_long_as_it_is_down),
        cmocka_unit_test(shift_may_come_before_the_first_repeat),
        cmocka_unit_test(shift_fires_on_from_one_sidestep_to_the_other),
        cmocka_unit_test(caps_lock_fires_nothing_and_leaves_shift_working),
        cmocka_unit_test(letting_go_of_an_early_shift_fires_nothing),
        cmocka_unit_test(caps_lock_struck_during_a_hold_soon_stops_firing),
        cmocka_unit_test(control_and_other_shifted_keys_fire_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
