#include "support/test.h"

#include "pacing/tick_clock.h"

#define START (50 * SECOND)

struct counts {
    int wakes, ticks, frames;
};

/* Sleeps just as long as it is told to, and wakes `late`. */
static struct counts run_ten_seconds(int fps, microseconds late)
{
    struct tick_clock tick_clock = tick_clock_start(START);
    struct counts counts = {0};
    tick_clock_frame_drawn(&tick_clock);
    for (microseconds now, due;
         (now = tick_clock_wake_at(&tick_clock, fps)) <= START + 10 * SECOND;) {
        counts.wakes++;
        while (tick_clock_tick(&tick_clock, now + late, fps, &due))
            assert_int_equal(due, START + ++counts.ticks * SECOND / 60);
        if (tick_clock_frame_due(&tick_clock)) {
            counts.frames++;
            tick_clock_frame_drawn(&tick_clock);
        }
    }
    return counts;
}

static void game_speed_is_the_same_at_every_frame_rate(void **state)
{
    (void)state;
    for (int fps = 1; fps <= 60; fps++) {
        struct counts counts = run_ten_seconds(fps, 3 * MILLISECOND);
        assert_int_equal(counts.ticks, 600);
        assert_int_equal(counts.frames, 10 * fps);
    }
}

static void it_wakes_once_a_frame(void **state)
{
    (void)state;
    for (int fps = 20; fps <= 60; fps++)
        assert_int_equal(run_ten_seconds(fps, 0).wakes, 10 * fps);
}

static void a_stall_costs_few_ticks_and_one_frame(void **state)
{
    (void)state;
    struct tick_clock tick_clock = tick_clock_start(START);
    microseconds now = START + 5 * SECOND, due = 0;
    int ticks = 0;
    while (tick_clock_tick(&tick_clock, now, 60, &due))
        ticks++;
    assert_int_equal(ticks, TICK_CLOCK_BACKLOG);
    assert_int_equal(due, now);
    assert_true(tick_clock_frame_due(&tick_clock));
    tick_clock_frame_drawn(&tick_clock);
    assert_false(tick_clock_frame_due(&tick_clock));
}

/* Ten seconds of another clock's ticks, of which every seventh is heard of 5 ms late. */
static void follow_ten_seconds(int fps, microseconds phase)
{
    struct tick_clock tick_clock = tick_clock_start(START);
    struct counts counts = {0};
    microseconds due = 0, sent = 0;
    tick_clock_frame_drawn(&tick_clock);
    for (int tick = 0; tick < 600; tick++) {
        sent = START + phase + tick * SECOND / 60;
        microseconds heard = sent + (tick % 7 == 3 ? 5 * MILLISECOND : 0);
        for (microseconds now; (now = tick_clock_wake_at(&tick_clock, fps)) <= heard;) {
            assert_true(tick_clock_tick(&tick_clock, now, fps, &due));
            counts.ticks++;
            assert_false(tick > 0 && tick_clock_frame_due(&tick_clock));
        }
        tick_clock_follow(&tick_clock, heard, fps, 1);
        for (; tick_clock_frame_due(&tick_clock); counts.frames++)
            tick_clock_frame_drawn(&tick_clock);
    }
    assert_in_range(counts.ticks, 598, 600);
    assert_in_range(counts.frames, 10 * fps, 10 * fps + 1);
    assert_in_range(sent - due, 7 * MILLISECOND, 9 * MILLISECOND);
}

static void frames_follow_another_clock_and_ticks_fall_between(void **state)
{
    (void)state;
    for (microseconds phase = 0; phase < SECOND / 60; phase += MILLISECOND) {
        follow_ten_seconds(60, phase);
        follow_ten_seconds(30, phase);
    }
}

static void frames_go_on_when_the_other_clock_falls_silent(void **state)
{
    (void)state;
    struct tick_clock tick_clock = tick_clock_start(START);
    microseconds due;
    tick_clock_frame_drawn(&tick_clock);
    tick_clock_follow(&tick_clock, START, 60, 1);
    tick_clock_frame_drawn(&tick_clock);
    while (tick_clock_tick(&tick_clock, START + SECOND / 10, 60, &due))
        continue;
    assert_true(tick_clock_frame_due(&tick_clock));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(game_speed_is_the_same_at_every_frame_rate),
        cmocka_unit_test(it_wakes_once_a_frame),
        cmocka_unit_test(a_stall_costs_few_ticks_and_one_frame),
        cmocka_unit_test(frames_follow_another_clock_and_ticks_fall_between),
        cmocka_unit_test(frames_go_on_when_the_other_clock_falls_silent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
