/* Who has a match's seats: bots, places that are kept, and names. */
#include <stdio.h>

#include "base/util.h"
#include "support/fresh_match.h"

static void bots_give_way_and_come_back(void **state)
{
    (void)state;
    begin(sim_terms(MODE_DEATHMATCH, BOTS_USUAL), 0);
    for (int people = 1; people <= 5; people++) {
        sim_join(sim, people - 1);
        assert_int_equal(count(OCCUPANT_PERSON), people);
        assert_int_equal(count(OCCUPANT_BOT), int_max(4 - people, 0));
    }
    for (int number = 0; number < 3; number++)
        sim_quit(sim, number);
    sim_run(sim, AWAY_TICKS);
    assert_int_equal(count(OCCUPANT_BOT), 2);
    assert_in_step(4);
    sim_kill(sim, 3);
    sim_run(sim, 6 * SECONDS);
    assert_int_equal(count(OCCUPANT_PERSON), 2);
    assert_int_equal(count(OCCUPANT_BOT), 3);
}

static void no_bot_stands_in_for_the_only_player(void **state)
{
    (void)state;
    begin(sim_terms(MODE_COOP, 1), 1);
    sim->games[0].idle = true;
    sim_run(sim, 6 * SECONDS);
    assert_int_equal(count(OCCUPANT_BOT), 0);
}

static void a_stand_in_does_not_stay_when_a_party_goes_on(void **state)
{
    (void)state;
    struct match_terms terms = sim_terms(MODE_COOP, 3);
    begin(terms, 2);
    sim_quit(sim, 1);
    sim_run(sim, 2);
    assert_int_equal(count(OCCUPANT_BOT), 2);
    archive_name(&sim_truth(sim)->header, terms.journal);
    terms.bots = BOTS_USUAL;
    begin(terms, 2);
    sim_run(sim, 2);
    assert_int_equal(count(OCCUPANT_BOT), 1);
}

static int count_listed(void)
{
    struct roster roster = seating_listed(&sim->hub.referee.seating);
    return roster_count(&roster, OCCUPANT_PERSON);
}

static void quitting_dodges_no_death(void **state)
{
    (void)state;
    begin(sim_terms(MODE_DEATHMATCH, 0), 2);
    sim->games[1].command.buttons = BUTTON_GRENADE;
    sim_run(sim, 2);
    sim->games[1].command.buttons = 0;
    struct player before = *player_of(1);
    assert_true(before.carry.ammo[AMMO_GRENADES] < player_of(0)->carry.ammo[AMMO_GRENADES]);
    sim_quit(sim, 1);
    sim_run(sim, 2);
    assert_true(player_is_on_field(player_of(1)));
    assert_int_equal(count_listed(), 1);
    sim_join(sim, 1);
    assert_int_equal(count_listed(), 2);
    assert_int_equal(player_of(1)->carry.ammo[AMMO_GRENADES], before.carry.ammo[AMMO_GRENADES]);
    assert_int_equal(player_of(1)->safe_ticks, 0);
    sim->games[1].idle = true;
    sim_run(sim, 6 * SECONDS);
    assert_int_equal(player_of(1)->presence, PRESENCE_AWAY);
    sim_quit(sim, 1);
    sim_run(sim, 1);
    assert_int_equal(count(OCCUPANT_PERSON), 1);
}

static void a_ninth_is_told_that_it_is_full(void **state)
{
    (void)state;
    begin(sim_terms(MODE_DEATHMATCH, 8), 9);
    assert_int_equal(count(OCCUPANT_PERSON), 8);
    assert_true(sim->games[8].client.dismissed);
    assert_int_equal(sim->games[8].client.farewell.cause, FAREWELL_FULL);
}

static void a_place_is_kept_for_two_minutes(void **state)
{
    (void)state;
    begin(sim_terms(MODE_DEATHMATCH, 0), 2);
    sim->games[1].idle = true;
    sim_run(sim, 5 * SECONDS - 1);
    assert_int_equal(player_of(1)->presence, PRESENCE_PLAYING);
    sim_run(sim, 3);
    assert_int_equal(player_of(1)->presence, PRESENCE_AWAY);
    sim_run(sim, 119 * SECONDS);
    assert_int_equal(count(OCCUPANT_PERSON), 2);
    sim_run(sim, SECONDS);
    assert_int_equal(count(OCCUPANT_PERSON), 1);
    assert_non_null(strstr(sim->games[1].client.farewell.reason.text, "away for 2 minutes"));
}

static void a_dropped_player_gets_their_place_back(void **state)
{
    (void)state;
    begin(sim_terms(MODE_COOP, 0), 2);
    sim->games[1].command.buttons = BUTTON_GRENADE;
    sim_run(sim, 2);
    sim->games[1].command.buttons = 0;
    int grenades = player_of(1)->carry.ammo[AMMO_GRENADES];
    assert_int_equal(grenades, player_of(0)->carry.ammo[AMMO_GRENADES] - 1);
    sim_kill(sim, 1);
    sim_run(sim, 10 * SECONDS);
    assert_int_equal(sim_join(sim, 2)->client.welcome.seat, 2);
    assert_int_equal(sim_join(sim, 1)->client.welcome.seat, 1);
    sim_run(sim, 1);
    assert_int_equal(player_of(1)->presence, PRESENCE_PLAYING);
    assert_int_equal(player_of(1)->carry.ammo[AMMO_GRENADES], grenades);
}

static void a_second_game_takes_over_only_a_stalled_seat(void **state)
{
    (void)state;
    begin(sim_terms(MODE_DEATHMATCH, 0), 1);
    sim->games[1].hello = sim->games[2].hello = sim->games[0].hello;
    assert_int_equal(sim_join(sim, 1)->client.welcome.seat, 1);
    assert_string_equal(sim_truth(sim)->roster.seats[1].name, "Game 0 2");
    sim->games[0].idle = true;
    sim_run(sim, 6 * SECONDS);
    assert_int_equal(sim_join(sim, 2)->client.welcome.seat, 0);
    assert_non_null(strstr(sim->games[0].client.farewell.reason.text, "another game"));
}

static void a_namesake_gets_their_place_back_from_a_game_that_hangs(void **state)
{
    (void)state;
    begin(sim_terms(MODE_DEATHMATCH, 0), 1);
    strcpy(sim->games[1].hello.name, "Game 0");
    sim_join(sim, 1)->stalled = true;
    sim_run(sim, 6 * SECONDS);
    sim->games[2].hello = sim->games[1].hello;
    assert_int_equal(sim_join(sim, 2)->client.welcome.seat, 1);
}

static void a_kept_place_takes_its_owners_new_name(void **state)
{
    (void)state;
    begin(sim_terms(MODE_COOP, 0), 2);
    sim_quit(sim, 1);
    strcpy(sim->games[1].hello.name, "Ann");
    sim_join(sim, 1);
    assert_string_equal(view_of(0)->roster.seats[1].name, "Ann");
}

static void names_are_safe_and_can_be_changed(void **state)
{
    (void)state;
    begin(sim_terms(MODE_DEATHMATCH, 0), 0);
    static const char *const unfit[] = {"", "\033[2J", "Ann (bot)"};
    for (int number = 0; number < COUNT(unfit); number++) {
        snprintf(sim->games[number].hello.name, NAME_SIZE, "%s", unfit[number]);
        sim_join(sim, number);
        char expected[] = {'P', 'l', 'a', 'y', 'e', 'r', ' ', (char)('1' + number), '\0'};
        assert_string_equal(view_of(0)->roster.seats[number].name, expected);
    }
    record_put(&sim->games[2].client.out, MESSAGE_RENAME, chat_layout,
               &(struct chat_line){.name = "Ann"});
    sim_run(sim, 1);
    assert_string_equal(view_of(0)->roster.seats[2].name, "Ann");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MATCH_TEST(bots_give_way_and_come_back),
        MATCH_TEST(no_bot_stands_in_for_the_only_player),
        MATCH_TEST(a_stand_in_does_not_stay_when_a_party_goes_on),
        MATCH_TEST(quitting_dodges_no_death),
        MATCH_TEST(a_ninth_is_told_that_it_is_full),
        MATCH_TEST(a_place_is_kept_for_two_minutes),
        MATCH_TEST(a_dropped_player_gets_their_place_back),
        MATCH_TEST(a_second_game_takes_over_only_a_stalled_seat),
        MATCH_TEST(a_namesake_gets_their_place_back_from_a_game_that_hangs),
        MATCH_TEST(a_kept_place_takes_its_owners_new_name),
        MATCH_TEST(names_are_safe_and_can_be_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
