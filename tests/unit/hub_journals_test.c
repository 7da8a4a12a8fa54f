/* A match's journals: one for each arena, and a party's across its levels and breaks. */
#include <stdio.h>
#include <unistd.h>

#include "session/replay.h"
#include "support/fresh_match.h"

static const char short_level[] = "name: Short\nmap:\n#######\n#>...X#\n#######\nend\n";

static struct replay *verified(const char *name)
{
    struct problem problem;
    char *path = archive_path(name);
    struct replay *replay = replay_open(path, &problem);
    assert_true(replay && replay_verify(replay, &problem));
    free(path);
    return replay;
}

static void a_podium_leads_to_the_next_arena_and_journal(void **state)
{
    (void)state;
    char first[ARCHIVE_NAME_SIZE];
    begin(sim_retune(home, sim_terms(MODE_DEATHMATCH, 3), "\ntime = 360", "\ntime = 10"), 1);
    archive_name(&sim_truth(sim)->header, first);
    sim_run(sim, 11 * SECONDS);
    assert_int_equal(view_of(0)->world.outcome, OUTCOME_DECIDED);
    assert_in_range(sim->games[0].client.status.interlude_ticks, 6 * SECONDS, 8 * SECONDS);
    uint64_t hash = world_hash(&view_of(0)->world);
    sim_join(sim, 1);
    sim_run(sim, INTERLUDE_SECONDS * SECONDS);
    assert_int_equal(view_of(1)->checkpoint.level, 1 % ARENA_LEVELS + 1);
    assert_true(player_is_on_field(player_of(1)));
    assert_in_step(0);

    struct replay *replay = verified(first);
    assert_int_equal(replay_summary(replay).result, RUN_WON);
    assert_int_equal(replay_summary(replay).hash, hash);
    assert_string_equal(replay_roster(replay)->seats[0].name, "Game 0");
    assert_int_equal(roster_count(replay_roster(replay), OCCUPANT_BOT), 2);
    replay_close(replay);
}

static struct match_terms short_pack(void)
{
    struct match_terms terms = sim_terms(MODE_COOP, 0);
    home_write(home, "pack/1.level", short_level);
    home_write(home, "pack/2.level", short_level);
    terms.plan.course.mode = COURSE_FILE;
    snprintf(terms.path, sizeof terms.path, "%s", home_path(home, "pack"));
    return terms;
}

static void walk_out(int games)
{
    for (int number = 0; number < games; number++)
        sim->games[number].command.forward = COMMAND_FULL;
    for (int tick = 0; sim_truth(sim)->world.outcome == OUTCOME_PLAYING; tick++) {
        assert_true(tick < 30 * SECONDS);
        sim_run(sim, 1);
    }
    for (int number = 0; number < games; number++)
        sim->games[number].command.forward = 0;
    sim_run(sim, INTERLUDE_SECONDS * SECONDS + 2);
}

static void a_party_that_breaks_up_goes_on_later(void **state)
{
    (void)state;
    struct match_terms terms = short_pack();
    begin(terms, 2);
    walk_out(2);
    int score = player_of(1)->carry.score, ticks = sim_truth(sim)->ticks;
    assert_true(score > 0);
    archive_name(&sim_truth(sim)->header, terms.journal);

    begin(terms, 0);
    assert_int_equal(sim_join(sim, 1)->client.welcome.seat, 1);
    assert_int_equal(sim_truth(sim)->ticks, ticks + 1);
    assert_int_equal(view_of(1)->checkpoint.level, 2);
    assert_int_equal(player_of(1)->carry.score, score);
    sim_join(sim, 0);
    walk_out(2);
    assert_string_equal(sim->games[0].client.farewell.reason.text, "The party has won.");
    struct replay *replay = verified(terms.journal);
    assert_int_equal(replay_summary(replay).levels_finished, 2);
    replay_close(replay);
}

static void a_party_finishes_a_pack_that_has_since_changed(void **state)
{
    (void)state;
    struct match_terms terms = short_pack();
    begin(terms, 1);
    archive_name(&sim_truth(sim)->header, terms.journal);
    assert_int_equal(unlink(home_path(home, "pack/2.level")), 0);
    begin(terms, 1);
    walk_out(1);
    assert_int_equal(view_of(0)->checkpoint.level, 2);
    assert_in_step(0);
    replay_close(verified(terms.journal));
}

static void a_party_is_saved_once_it_can_be(void **state)
{
    (void)state;
    char name[ARCHIVE_NAME_SIZE];
    const char *obstacle = home_write(home, "data/glyphfire/matches", "a file");
    begin(short_pack(), 1);
    assert_false(sim->games[0].client.status.saved);
    assert_int_equal(unlink(obstacle), 0);
    walk_out(1);
    sim_run(sim, SECONDS);
    assert_true(sim->games[0].client.status.saved);
    archive_name(&sim_truth(sim)->header, name);
    replay_close(verified(name));
}

static void a_party_that_dies_tries_the_level_again(void **state)
{
    (void)state;
    struct match_terms terms = short_pack();
    home_write(home, "pack/2.level", "map:\n########\n#>..ssX#\n########\nend\n");
    begin(terms, 1);
    walk_out(1);
    int score = player_of(0)->carry.score;
    for (int tick = 0; sim_truth(sim)->world.outcome != OUTCOME_DIED; tick++) {
        assert_true(tick < 30 * SECONDS);
        sim_run(sim, 1);
    }
    sim_run(sim, INTERLUDE_SECONDS * SECONDS + 2);
    assert_int_equal(view_of(0)->checkpoint.cause, CAUSE_RETRY);
    assert_int_equal(view_of(0)->checkpoint.level, 2);
    assert_int_equal(player_of(0)->carry.score, score);
    assert_in_step(0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MATCH_TEST(a_podium_leads_to_the_next_arena_and_journal),
        MATCH_TEST(a_party_that_breaks_up_goes_on_later),
        MATCH_TEST(a_party_finishes_a_pack_that_has_since_changed),
        MATCH_TEST(a_party_is_saved_once_it_can_be),
        MATCH_TEST(a_party_that_dies_tries_the_level_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
