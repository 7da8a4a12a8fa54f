#include "support/test.h"

#include "tty/metronome.h"

#define START (50 * SECOND)

struct counts {
    int wakes, ticks, frames;
};

/* Sleeps just as long as it is told to, and wakes `late`. */
static struct counts run_ten_seconds(int fps, microseconds late)
{
    struct metronome metronome = metronome_start(START);
    struct counts counts = {0};
    metronome_frame_drawn(&metronome);
    for (microseconds now, due;
         (now = metronome_wake_at(&metronome, fps)) <= START + 10 * SECOND;) {
        counts.wakes++;
        while (metronome_tick(&metronome, now + late, fps, &due))
            assert_int_equal(due, START + ++counts.ticks * SECOND / 60);
        if (metronome_frame_due(&metronome)) {
            counts.frames++;
            metronome_frame_drawn(&metronome);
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
    struct metronome metronome = metronome_start(START);
    microseconds now = START + 5 * SECOND, due = 0;
    int ticks = 0;
    while (metronome_tick(&metronome, now, 60, &due))
        ticks++;
    assert_int_equal(ticks, METRONOME_BACKLOG);
    assert_int_equal(due, now);
    assert_true(metronome_frame_due(&metronome));
    metronome_frame_drawn(&metronome);
    assert_false(metronome_frame_due(&metronome));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(game_speed_is_the_same_at_every_frame_rate),
        cmocka_unit_test(it_wakes_once_a_frame),
        cmocka_unit_test(a_stall_costs_few_ticks_and_one_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
