/* Co-op bots, with a person in the first seat and without one. */
#include <stdlib.h>

#include "bot/match_bot.h"
#include "support/arena.h"
#include "support/contest.h"

enum { PARTY = 3, PERSON = 1 << 0 };

static struct world *const world = &arena.world;
static struct player *const person = arena.world.players;
static struct match_bot *bots[PARTY];

static const char halls[] = "map:\n"
                            "########################\n"
                            "#...>....#.............X\n"
                            "#........#.............#\n"
                            "#+.....................#\n"
                            "########################\n";

static void dismiss(void)
{
    for (int seat = 1; seat < PARTY; seat++)
        match_bot_free(bots[seat]);
}

static void start(void)
{
    arena_start(halls);
    arena_restart_team(PARTY, SKILL_NORMAL, 1);
    dismiss();
    for (int seat = 1; seat < PARTY; seat++)
        bots[seat] = match_bot_create(SKILL_NORMAL, seat);
}

static void play(struct command of_person, unsigned people, int seconds)
{
    struct command commands[WORLD_PLAYER_LIMIT] = {of_person};
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        for (int seat = 1; seat < PARTY; seat++)
            commands[seat] = match_bot_command(bots[seat], world, seat, people);
        arena_tick(commands);
    }
}

static void assert_gathered(void)
{
    for (int seat = 1; seat < PARTY; seat++)
        assert_true(point_within(world->players[seat].position, person->position, 4 * FIXED_ONE));
}

static void they_keep_with_a_person_and_leave_the_exit_to_them(void **state)
{
    (void)state;
    start();
    play(STAND, PERSON, 20);
    assert_gathered();
    arena_place_player(20.5, 1.5, 0);
    play(STAND, PERSON, 20);
    assert_gathered();
    assert_int_equal(arena.counts[EVENT_EXIT_REACHED], 0);
    play(WALK, PERSON, 4);
    assert_int_equal(world->outcome, OUTCOME_EXITED);
}

static void they_wait_for_one_who_is_away_but_not_for_an_empty_seat(void **state)
{
    (void)state;
    start();
    play((struct command){.presence = PRESENCE_AWAY}, PERSON, 20);
    assert_int_equal(arena.counts[EVENT_EXIT_REACHED], 0);
    play((struct command){.presence = PRESENCE_EMPTY}, 0, 20);
    assert_int_equal(world->outcome, OUTCOME_EXITED);
}

static void they_revive_a_person_and_each_other(void **state)
{
    (void)state;
    start();
    arena_place_player(20.5, 2.5, 0);
    person->carry.health = world->players[1].carry.health = 0;
    play(STAND, PERSON, 25);
    assert_int_equal(arena.counts[EVENT_REVIVED], 2);
    assert_int_equal(arena.counts[EVENT_EXIT_REACHED], 0);
}

static void they_step_out_of_a_persons_face(void **state)
{
    (void)state;
    start();
    world->players[1].position = world->players[2].position = person->position;
    play(STAND, PERSON, 3);
    for (int seat = 0; seat < PARTY; seat++)
        assert_false(point_within(world->players[seat].position,
                                  world->players[(seat + 1) % PARTY].position, FIXED_HALF));

    arena_place_player(15.5, 2.5, 0);
    world->players[1].position = point_of_tile(16, 2);
    play(STAND, PERSON, 1);
    assert_true(abs(world->players[1].position.y - person->position.y) > FIXED_ONE * 3 / 4);
}

static void they_leave_health_to_people_unless_badly_hurt(void **state)
{
    (void)state;
    start();
    world->players[1].carry.health = 60;
    play(STAND, PERSON, 10);
    assert_int_equal(arena_count(KIND_HEALTH), 1);
    world->players[1].carry.health = 20;
    play(STAND, PERSON, 10);
    assert_int_equal(arena_count(KIND_HEALTH), 0);
}

static void alone_they_finish_the_campaign(void **state)
{
    (void)state;
    struct venue *venue = venue_create();
    assert_true(contest_play_coop(venue, 3, 1));
    free(venue);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_keep_with_a_person_and_leave_the_exit_to_them),
        cmocka_unit_test(they_wait_for_one_who_is_away_but_not_for_an_empty_seat),
        cmocka_unit_test(they_revive_a_person_and_each_other),
        cmocka_unit_test(they_step_out_of_a_persons_face),
        cmocka_unit_test(they_leave_health_to_people_unless_badly_hurt),
        cmocka_unit_test(alone_they_finish_the_campaign),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    dismiss();
    return failures;
}
