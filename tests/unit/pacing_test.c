/* The link model and the governor together, in simulated time. */
#include "support/test.h"

#include "render/render.h"
#include "support/pacing_sim.h"

#define assert_between(value, low, high) assert_in_range((int)(value), low, high)

static struct pacing_sim sim;

/* By default, frames as dear as those of a 120x40 window. */
static void start(struct pacing_setup setup)
{
    setup.fps = setup.fps ? setup.fps : 60;
    setup.full_bytes = setup.full_bytes ? setup.full_bytes : 8000;
    pacing_end(&sim);
    pacing_start(&sim, setup);
}

static void settle(struct pacing_setup setup)
{
    start(setup);
    pacing_run(&sim, 4000);
}

static void settle_at_a_megabit(void)
{
    settle((struct pacing_setup){.kbit = 1000, .round_trip_ms = 80});
}

static void expect_a_good_megabit(void)
{
    struct pacing_figures seen = pacing_run(&sim, 8000);
    assert_between(seen.fps, 29, 45);
    assert_between(seen.age_p95_ms, 0, sim.setup.round_trip_ms / 2 + 60);
    assert_true(seen.mean_detail >= DETAIL_LOW);
    assert_int_equal(seen.stalls, 0);
}

static void a_local_terminal_has_full_detail_from_the_second_frame(void **state)
{
    (void)state;
    start((struct pacing_setup){0});
    pacing_run(&sim, 40);
    assert_int_equal(sim.governor.detail, DETAIL_HIGH);
    struct pacing_figures seen = pacing_run(&sim, 5000);
    assert_between(seen.fps, 59, 60);
    assert_int_equal(seen.detail_changes, 0);
}

static void rate_and_round_trip_are_measured(void **state)
{
    (void)state;
    for (int kbit = 20; kbit < 10000; kbit *= 3) {
        for (int trip = 10; trip < (kbit < 500 ? 1000 : 2000); trip *= 5) {
            settle((struct pacing_setup){.kbit = kbit, .round_trip_ms = trip});
            pacing_run(&sim, 6000);
            assert_between(link_rate(&sim.link) / 125, kbit * 8 / 10, kbit * 13 / 10);
            assert_between(sim.link.round_trip / MILLISECOND, trip - 5, trip + 5);
        }
    }
}

static void a_megabit_gives_at_least_thirty_fresh_frames(void **state)
{
    (void)state;
    settle_at_a_megabit();
    expect_a_good_megabit();
}

static void a_quarter_megabit_does_not_overshoot_at_the_start(void **state)
{
    (void)state;
    start((struct pacing_setup){.kbit = 256, .round_trip_ms = 150, .full_bytes = 4000});
    for (int second = 0; second < 10; second++) {
        struct pacing_figures seen = pacing_run(&sim, 1000);
        assert_between(seen.fps, 20, 60);
        assert_between(seen.age_p95_ms, 75, 200);
    }
}

static void distance_and_jitter_cost_no_frames_and_no_detail(void **state)
{
    (void)state;
    for (int jitter = 0; jitter <= 80; jitter += 20) {
        settle((struct pacing_setup){
            .kbit = 10000, .round_trip_ms = 300, .jitter_ms = jitter, .fps = 30});
        struct pacing_figures seen = pacing_run(&sim, 20000);
        assert_between(seen.fps, 29, 30);
        assert_true(seen.mean_detail == DETAIL_HIGH);
    }
}

static void frame_rate_gives_way_then_detail_then_frame_rate_again(void **state)
{
    (void)state;
    settle((struct pacing_setup){.kbit = 3600, .round_trip_ms = 30});
    struct pacing_figures seen = pacing_run(&sim, 4000);
    assert_between(seen.fps, 29, 30);
    assert_true(seen.mean_detail == DETAIL_HIGH);

    settle((struct pacing_setup){.kbit = 100, .round_trip_ms = 30});
    seen = pacing_run(&sim, 4000);
    assert_between(seen.fps, 5, 25);
    assert_between(seen.kbit, 85, 105);
    assert_true(seen.mean_detail == DETAIL_LOWEST);
}

static void detail_does_not_flap_on_any_steady_link(void **state)
{
    (void)state;
    for (int kbit = 300; kbit < 6000; kbit += kbit / 8) {
        settle((struct pacing_setup){.kbit = kbit, .round_trip_ms = 50});
        assert_between(pacing_run(&sim, 30000).detail_changes, 0, 4);
    }
}

static void most_of_a_link_that_limits_the_detail_is_used(void **state)
{
    (void)state;
    for (int kbit = 400; kbit < 2000; kbit += kbit / 10) {
        settle((struct pacing_setup){.kbit = kbit, .round_trip_ms = 80, .fps = 30});
        struct pacing_figures seen = pacing_run(&sim, 10000);
        assert_between(seen.fps, 29, 45);
        assert_between(seen.age_p95_ms, 40, 100);
        assert_between(seen.kbit * 100 / kbit, 80, 100);
    }
}

static void a_compressing_link_rises_to_full_detail(void **state)
{
    (void)state;
    settle((struct pacing_setup){.kbit = 700, .round_trip_ms = 80, .fps = 30, .growth = 0.2});
    assert_true(pacing_run(&sim, 10000).mean_detail == DETAIL_HIGH);
}

static void full_color_needs_room_to_spare_even_for_a_still_view(void **state)
{
    (void)state;
    for (int kbit = 1000; kbit <= 8000; kbit *= 2) {
        settle((struct pacing_setup){
            .kbit = kbit, .round_trip_ms = 80, .fps = 30, .full_color = true});
        sim.setup.still = true;
        pacing_run(&sim, 2000);
        assert_int_equal(sim.governor.detail, kbit == 8000 ? DETAIL_HIGH : DETAIL_HIGH - 1);
    }
}

static void the_cost_of_a_step_is_learnt_by_taking_it(void **state)
{
    (void)state;
    struct frame_load load = frame_load_start(4800, false);
    for (int i = 0; i <= 20; i++)
        frame_load_learn(&load, 2 + i % 2, &(struct frame_cost){.bytes = i % 2 ? 3000 : 1000},
                         SECOND / 30);
    assert_between(frame_load_byte_factor(&load, 3) * 100, 290, 300);
}

static void lag_recovers_from_a_drop_to_a_tenth_and_detail_returns(void **state)
{
    (void)state;
    for (int kbit = 1000; kbit <= 10000; kbit += kbit / 6) {
        settle((struct pacing_setup){.kbit = kbit, .round_trip_ms = 80});
        double detail = pacing_run(&sim, 10000).mean_detail;
        sim.setup.kbit = kbit / 10;
        assert_int_equal(pacing_run(&sim, 2000).stalls, 0);
        assert_between(pacing_run(&sim, 3000).age_p95_ms, 40, 350);
        sim.setup.kbit = kbit;
        pacing_run(&sim, 5000);
        assert_true(pacing_run(&sim, 10000).mean_detail > detail - 0.5);
    }
}

static void a_stall_is_told_within_a_second_and_leaves_no_trace(void **state)
{
    (void)state;
    for (int seconds = 5; seconds <= 500; seconds *= 10) {
        settle_at_a_megabit();
        sim.setup.stalled = true;
        struct pacing_figures seen = pacing_run(&sim, seconds * 1000);
        assert_int_equal(seen.stalls, 1);
        assert_between(seen.first_stall_ms, 500, 1000);
        assert_true(sim.stalled);
        assert_between(sim.down.buffered, 0, 30000);
        sim.setup.stalled = false;
        pacing_run(&sim, 1000);
        expect_a_good_megabit();
    }
}

static void a_new_route_is_not_taken_for_a_new_rate(void **state)
{
    (void)state;
    for (int trip = 20; trip <= 320; trip += 100) {
        settle_at_a_megabit();
        sim.setup.round_trip_ms = trip;
        pacing_run(&sim, 6000);
        expect_a_good_megabit();
    }
}

static void lost_answers_are_got_over(void **state)
{
    (void)state;
    for (int lost = 1; lost <= 8; lost++) {
        settle_at_a_megabit();
        sim.setup.answers_to_lose = lost;
        pacing_run(&sim, 8000);
        assert_between(pacing_run(&sim, 4000).fps, 27, 45);
        sim.setup.still = true;
        assert_int_equal(pacing_run(&sim, 4000).stalls, 0);
        assert_int_equal(sim.link.count, 0);
    }
}

static void a_still_view_returns_to_full_detail(void **state)
{
    (void)state;
    settle_at_a_megabit();
    sim.setup.still = true;
    pacing_run(&sim, 1000);
    assert_int_equal(sim.governor.detail, DETAIL_HIGH);
    assert_true(pacing_run(&sim, 5000).kbit == 0);
    sim.setup.still = false;
    expect_a_good_megabit();
}

static void a_terminal_that_never_answers_gets_the_full_rate(void **state)
{
    (void)state;
    start((struct pacing_setup){.silent = true});
    assert_int_equal(pacing_run(&sim, 1500).stalls, 0);
    struct pacing_figures seen = pacing_run(&sim, 20000);
    assert_between(seen.fps, 59, 60);
    assert_true(seen.mean_detail == DETAIL_HIGH);
    assert_int_equal(seen.stalls, 0);
}

static void so_does_one_that_stops_answering(void **state)
{
    (void)state;
    settle((struct pacing_setup){0});
    sim.setup.silent = true;
    pacing_run(&sim, 10000);
    assert_between(pacing_run(&sim, 2000).fps, 59, 60);
}

static void the_cap_holds_with_answers_and_without(void **state)
{
    (void)state;
    for (int silent = 0; silent <= 1; silent++) {
        for (int cap = 100; cap <= 3000; cap *= 3) {
            settle((struct pacing_setup){.cap_kbit = cap, .silent = silent});
            assert_between(pacing_run(&sim, 20000).kbit, cap / 4, cap + cap / 100);
        }
    }
}

static void a_slow_machine_gets_less_detail(void **state)
{
    (void)state;
    settle((struct pacing_setup){.full_work = 50 * MILLISECOND});
    struct pacing_figures seen = pacing_run(&sim, 10000);
    assert_between(seen.fps, 28, 30);
    assert_true(seen.mean_detail < DETAIL_HIGH);
    sim.setup.full_work = MILLISECOND;
    pacing_run(&sim, 5000);
    assert_true(pacing_run(&sim, 2000).mean_detail == DETAIL_HIGH);
}

static void settle_in_a_multiplexer(struct pacing_setup setup)
{
    setup.multiplexer = true;
    setup.fps = 30;
    settle(setup);
}

static void a_multiplexer_on_a_fast_link_gets_full_detail(void **state)
{
    (void)state;
    for (int trip = 0; trip <= 300; trip += 100) {
        settle_in_a_multiplexer((struct pacing_setup){
            .kbit = 50000, .round_trip_ms = trip, .jitter_ms = trip / 10, .growth = 3});
        struct pacing_figures seen = pacing_run(&sim, 10000);
        assert_between(seen.fps, 29, 30);
        assert_true(seen.mean_detail == DETAIL_HIGH);
    }
}

static void a_multiplexer_fills_a_slow_link_whatever_it_makes_of_frames(void **state)
{
    (void)state;
    for (int halves = 1; halves <= 16; halves *= 2) {
        settle_in_a_multiplexer(
            (struct pacing_setup){.kbit = 1000, .round_trip_ms = 80, .growth = halves / 2.0});
        struct pacing_figures seen = pacing_run(&sim, 10000);
        assert_between(seen.kbit, 650, 1000);
        assert_between(seen.age_p95_ms, 40, 200);
        assert_int_equal(seen.stalls, 0);
    }
}

static void a_multiplexer_gets_over_a_drop_a_stall_and_a_longer_route(void **state)
{
    (void)state;
    settle_in_a_multiplexer((struct pacing_setup){.kbit = 10000, .round_trip_ms = 80});
    sim.setup.kbit = 1000;
    assert_int_equal(pacing_run(&sim, 2000).stalls, 0);
    assert_between(pacing_run(&sim, 3000).age_p95_ms, 40, 120);
    sim.setup.stalled = true;
    assert_between(pacing_run(&sim, 20000).first_stall_ms, 500, 1000);
    assert_between(sim.down.buffered, 0, 30000);
    sim.setup = (struct pacing_setup){
        .kbit = 10000, .round_trip_ms = 200, .multiplexer = true, .fps = 30, .full_bytes = 8000};
    pacing_run(&sim, 12000);
    struct pacing_figures seen = pacing_run(&sim, 5000);
    assert_between(seen.fps, 29, 30);
    assert_true(seen.mean_detail == DETAIL_HIGH);
}

static int finish(void **state)
{
    (void)state;
    pacing_end(&sim);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_local_terminal_has_full_detail_from_the_second_frame),
        cmocka_unit_test(rate_and_round_trip_are_measured),
        cmocka_unit_test(a_megabit_gives_at_least_thirty_fresh_frames),
        cmocka_unit_test(a_quarter_megabit_does_not_overshoot_at_the_start),
        cmocka_unit_test(distance_and_jitter_cost_no_frames_and_no_detail),
        cmocka_unit_test(frame_rate_gives_way_then_detail_then_frame_rate_again),
        cmocka_unit_test(detail_does_not_flap_on_any_steady_link),
        cmocka_unit_test(most_of_a_link_that_limits_the_detail_is_used),
        cmocka_unit_test(a_compressing_link_rises_to_full_detail),
        cmocka_unit_test(full_color_needs_room_to_spare_even_for_a_still_view),
        cmocka_unit_test(the_cost_of_a_step_is_learnt_by_taking_it),
        cmocka_unit_test(lag_recovers_from_a_drop_to_a_tenth_and_detail_returns),
        cmocka_unit_test(a_stall_is_told_within_a_second_and_leaves_no_trace),
        cmocka_unit_test(a_new_route_is_not_taken_for_a_new_rate),
        cmocka_unit_test(lost_answers_are_got_over),
        cmocka_unit_test(a_still_view_returns_to_full_detail),
        cmocka_unit_test(a_terminal_that_never_answers_gets_the_full_rate),
        cmocka_unit_test(so_does_one_that_stops_answering),
        cmocka_unit_test(the_cap_holds_with_answers_and_without),
        cmocka_unit_test(a_slow_machine_gets_less_detail),
        cmocka_unit_test(a_multiplexer_on_a_fast_link_gets_full_detail),
        cmocka_unit_test(a_multiplexer_fills_a_slow_link_whatever_it_makes_of_frames),
        cmocka_unit_test(a_multiplexer_gets_over_a_drop_a_stall_and_a_longer_route),
    };
    return cmocka_run_group_tests(tests, NULL, finish);
}
