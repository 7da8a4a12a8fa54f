/* The real game over a simulated link. Rates and delays are for the benchmarks and pacing_test. */
#include "support/test.h"

#include "render/render.h"
#include "support/terminal_checks.h"

static const struct rig_link slow = {.kbit = 256, .round_trip_ms = 60};

static struct rig *play(struct rig_setup setup)
{
    setup.simulated_clock = true;
    return terminal_play(setup);
}

static struct rig *play_with_statistics(struct rig_setup setup)
{
    struct rig *rig = play(setup);
    rig_send(rig, "\t");
    rig_expect_text(rig, "detail");
    return rig;
}

/* The most that was written and had not yet arrived, since the `first` packet. */
static size_t deepest_queue(const struct rig *rig, size_t first)
{
    size_t count, deepest = 0;
    const struct arrival *arrivals = rig_arrivals(rig, &count);
    for (size_t i = first, ahead = first; i < count; i++) {
        while (arrivals[ahead].time < arrivals[i].time - arrivals[i].age)
            ahead++;
        size_t depth = arrivals[i].end - arrivals[ahead].end;
        deepest = depth > deepest ? depth : deepest;
    }
    return deepest;
}

static void a_paused_game_sends_nothing_and_sleeps(void **state)
{
    (void)state;
    struct rig *rig = play((struct rig_setup){.argv = GAME("--level", "1", "--detail", "high")});
    rig_send(rig, "p");
    rig_expect_text(rig, "Paused");
    terminal_expect_quiet(rig, 200 * MILLISECOND);
    struct text output = rig_output(rig);
    assert_memory_equal(output.bytes + output.size - 4, "\033[5n", 4);
    assert_true(lockstep_is_asleep(rig_lockstep(rig)));
    /* This key changes nothing, so the frame that follows it is the same. */
    rig_send(rig, "#");
    rig_advance(rig, 100 * MILLISECOND);
    assert_true(lockstep_is_asleep(rig_lockstep(rig)));
    assert_int_equal(rig_output(rig).size, output.size);
    terminal_finish(rig);
}

static void detail_follows_the_link_and_little_is_queued(void **state)
{
    (void)state;
    struct rig *rig = play_with_statistics((struct rig_setup){.link = slow});
    terminal_turn(rig);
    terminal_expect_detail(rig, DETAIL_LOWEST, DETAIL_MEDIUM - 1);
    rig_expect_frames(rig, 40);
    assert_in_range(deepest_queue(rig, 0), 1, 16000);

    rig_release(rig);
    terminal_expect_detail(rig, DETAIL_HIGH, DETAIL_HIGH);
    terminal_turn(rig);
    terminal_expect_detail(rig, DETAIL_LOWEST, DETAIL_MEDIUM - 1);
    rig_set_link(rig, (struct rig_link){.round_trip_ms = slow.round_trip_ms});
    terminal_expect_detail(rig, DETAIL_HIGH, DETAIL_HIGH);
    terminal_finish(rig);
}

static void a_stall_pauses_and_keys_pressed_blind_do_nothing(void **state)
{
    (void)state;
    struct rig *rig = play((struct rig_setup){.argv = GAME("--level", "1", "--detail", "high")});
    terminal_turn(rig);
    rig_expect_frames(rig, 10);
    size_t first;
    rig_arrivals(rig, &first);
    rig_set_link(rig, (struct rig_link){.stalled = true});
    rig_advance(rig, 2 * SECOND);
    rig_release(rig);
    rig_send(rig, "pq\r");
    rig_set_link(rig, (struct rig_link){0});
    rig_expect_text(rig, "The link stalled");
    assert_in_range(deepest_queue(rig, first), 0, 100000);
    rig_send(rig, "\r");
    rig_expect_no_text(rig, "Paused");
    terminal_finish(rig);
}

static void a_terminal_that_never_answers_gets_full_detail(void **state)
{
    (void)state;
    struct rig *rig = play_with_statistics((struct rig_setup){.never_answers = true});
    terminal_turn(rig);
    terminal_expect_detail(rig, DETAIL_HIGH, DETAIL_HIGH);
    rig_expect_frames(rig, 30);
    assert_true(rig_shows(rig, "no answers"));
    assert_false(rig_shows(rig, "Paused"));
    terminal_finish(rig);
}

static void expect_at_most(struct rig_setup setup, int kbit)
{
    setup.columns = 160;
    setup.rows = 50;
    struct rig *rig = play(setup);
    terminal_turn(rig);
    rig_advance(rig, SECOND);
    const int one_frame = 30000;
    microseconds elapsed = rig_now(rig) - LOCKSTEP_START;
    assert_in_range(rig_output(rig).size, 1, elapsed * kbit / 8000 + one_frame);
    terminal_finish(rig);
}

static void the_rate_can_be_capped_and_is_behind_a_socket_that_cannot_be_read(void **state)
{
    (void)state;
    expect_at_most(
        (struct rig_setup){.argv = GAME("--level", "1", "--detail", "high", "--max-rate", "400")},
        400);
    expect_at_most((struct rig_setup){.argv = GAME("--level", "1", "--detail", "high"),
                                      .environment = LIST("TMUX=x", "SSH_CONNECTION=x")},
                   1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_paused_game_sends_nothing_and_sleeps),
        cmocka_unit_test(detail_follows_the_link_and_little_is_queued),
        cmocka_unit_test(a_stall_pauses_and_keys_pressed_blind_do_nothing),
        cmocka_unit_test(a_terminal_that_never_answers_gets_full_detail),
        cmocka_unit_test(the_rate_can_be_capped_and_is_behind_a_socket_that_cannot_be_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
