/* What a match lays over the view, drawn on a canvas and read back. */
#include "support/arena.h"

#include <stdio.h>
#include <string.h>

#include "base/util.h"
#include "support/canvas_text.h"
#include "ui/indicators.h"
#include "ui/map_symbol.h"
#include "ui/match/kill_feed.h"
#include "ui/match/overlay.h"
#include "ui/minimap.h"

static const char hall[] = "map:\n"
                           "################\n"
                           "#>............<#\n"
                           "#>............<X\n"
                           "#>............<#\n"
                           "#>............<#\n"
                           "################\n";

#define LINK_FIGURES " 60 fps  12 kB/s  round trip 80 ms  detail 11/11 "

static struct world *const world = &arena.world;
static struct player *const players = arena.world.players;
static struct lineup lineup;
static struct messages messages;
static struct canvas canvas;

static void start(enum game_mode mode, int count)
{
    struct roster roster = {0};
    arena_start(hall);
    if (mode == MODE_COOP)
        arena_restart_team(count, SKILL_NORMAL, 1);
    else
        arena_restart_deathmatch(count, 1);
    for (int seat = 0; seat < count; seat++) {
        roster.seats[seat] =
            (struct occupant){seat == 2 ? OCCUPANT_BOT : OCCUPANT_PERSON, .skill = SKILL_HARD,
                              .kills = 120, .wins = 7, .tag = (uint64_t)seat + 1};
        snprintf(roster.seats[seat].name, NAME_SIZE, "Name%c", 'A' + seat);
    }
    lineup = lineup_start();
    lineup.own_seat = 0;
    lineup_take_roster(&lineup, &roster);
    messages = (struct messages){0};
}

static void draw_at(int columns, int rows)
{
    struct bindings bindings = bindings_preset(PRESET_QWERTY);
    canvas_resize(&canvas, columns, rows);
    canvas_clear_letters(&canvas);
    overlay_draw(&(struct overlay){&lineup,
                                   world,
                                   players,
                                   &messages,
                                   &bindings,
                                   {0, 0, columns, rows - 2},
                                   false,
                                   0,
                                   LINK_FIGURES},
                 &canvas);
}

static bool shows(const char *text)
{
    draw_at(80, 24);
    return canvas_shows(&canvas, text);
}

static void happen(struct event event)
{
    world->events[0] = event;
    world->event_count = 1;
    kill_feed_follow(&lineup, &messages, world, players);
}

static void kill_player(entity killer, int seat, enum kind cause, enum weapon weapon)
{
    players[seat].dead_ticks = 1;
    players[seat].standing.death = (struct death){killer, (uint8_t)cause, (uint8_t)weapon};
    happen((struct event){EVENT_PLAYER_DIED, killer, entity_of_seat(seat), .kind = cause});
}

static void deaths_are_told_with_names_and_causes(void **state)
{
    (void)state;
    start(MODE_DEATHMATCH, 4);
    kill_player(entity_of_seat(0), 1, KIND_PLAYER, WEAPON_SNIPER);
    assert_true(shows("You sniped NameB") && shows("You killed NameB"));
    kill_player(NOBODY, 3, KIND_LAVA, 0);
    assert_true(shows("NameD died (lava)"));
    kill_player(entity_of_seat(2), 0, KIND_BARREL, 0);
    assert_true(shows("NameC bombed you") && shows("Killed by NameC (bot) with the barrel"));
    assert_true(shows("Back in 2 s"));
    kill_player(entity_of_seat(0), 0, KIND_GRENADE, 0);
    assert_true(shows("Killed by your own grenade") && !shows("You sniped"));
    for (int tick = 0; tick < 5 * TICKS_PER_SECOND; tick++)
        lineup_age(&lineup);
    assert_false(shows("You died"));
}

static void only_the_shooter_gets_a_hit_mark_and_only_the_victim_a_name(void **state)
{
    (void)state;
    start(MODE_DEATHMATCH, 3);
    happen((struct event){EVENT_PLAYER_HURT, entity_of_seat(1), entity_of_seat(0),
                          .kind = KIND_PLAYER, .amount = 12});
    assert_string_equal(messages.line.text, "NameB -12");
    for (int seat = 0; seat < 3; seat++) {
        struct indicators indicators = {0};
        indicators_follow(&indicators, world, &players[seat]);
        assert_int_equal(indicators.hit_ticks > 0, seat == 1);
        assert_int_equal(indicators_wounded(&indicators), seat == 0);
    }
}

static void the_standings_keep_the_player_in_sight_and_the_scoreboard_has_all(void **state)
{
    (void)state;
    start(MODE_DEATHMATCH, 8);
    for (int seat = 0; seat < 8; seat++)
        players[seat].carry.score = seat - 1;
    assert_true(shows("8th of 8 6:00") && shows("NameH       6") && shows("You        -1"));
    lineup.shows_scores = true;
    lineup.round_trips_ms[7] = 150;
    assert_true(shows("1st NameH") && shows("6th NameC (bot) hard") && shows("8th NameA (you)"));
    assert_true(shows("6  150 ms       0         120     7"));
}

static void a_party_sees_who_is_down_and_the_exit_count(void **state)
{
    (void)state;
    start(MODE_COOP, 8);
    arena_place_player(8.5, 1.5, 0);
    players[7].position = (struct point){players->position.x, players->position.y + 3 * FIXED_ONE};
    kill_player(NOBODY, 7, KIND_HOUND, 0);
    assert_true(shows("NameH went down (hound)") && shows("DOWN right   3"));
    minimap_draw(world, players, MINIMAP_WHOLE, (struct box){0, 0, 80, 22}, &canvas);
    assert_true(canvas_shows(&canvas, "!!") && canvas_shows(&canvas, "@"));
    happen((struct event){EVENT_REVIVED, entity_of_seat(0), .target = entity_of_seat(7)});
    world->match.exit_ticks = 12 * TICKS_PER_SECOND - 1;
    assert_true(shows("You revived NameH") && shows("the level ends in 12 s"));
}

static void opponents_are_not_on_the_map(void **state)
{
    (void)state;
    start(MODE_DEATHMATCH, 8);
    draw_at(80, 24);
    minimap_draw(world, players, MINIMAP_WHOLE, (struct box){0, 0, 80, 22}, &canvas);
    assert_false(canvas_shows(&canvas, "@"));
}

static void the_exit_is_on_the_map_only_where_it_leads_out(void **state)
{
    (void)state;
    for (enum game_mode mode = MODE_COOP; mode <= MODE_DEATHMATCH; mode++) {
        start(mode, 2);
        struct map_symbol exit = map_symbol_of_tile(world, 3 * world->level->width - 1, 0);
        assert_int_equal(exit.color == map_symbol_of_tile(world, 0, 0).color,
                         mode == MODE_DEATHMATCH);
        assert_int_equal(exit.letters == NULL, mode == MODE_DEATHMATCH);
        draw_at(80, 24);
        minimap_draw(world, players, MINIMAP_WHOLE, (struct box){0, 0, 80, 22}, &canvas);
        assert_true(canvas_shows(&canvas, "[] door"));
        assert_int_equal(canvas_shows(&canvas, "Ex exit"), mode != MODE_DEATHMATCH);
    }
}

static void the_scoreboard_hides_neither_a_death_nor_being_away(void **state)
{
    (void)state;
    for (int count = 2; count <= WORLD_PLAYER_LIMIT; count++) {
        start(MODE_DEATHMATCH, count);
        lineup.shows_scores = true;
        kill_player(entity_of_seat(1), 0, KIND_PLAYER, WEAPON_SNIPER);
        assert_true(shows("Killed by NameB") && shows("Back in 2 s") && shows("First to"));
        players->presence = PRESENCE_AWAY;
        assert_true(shows("You are away") && shows("First to"));
    }
}

static void a_long_line_of_chat_is_whole_and_cannot_pass_for_two(void **state)
{
    (void)state;
    start(MODE_DEATHMATCH, 2);
    lineup_hear(&lineup, 1, "NameB", "a line that is long enough to wrap NameA: I give up");
    draw_at(44, 12);
    assert_true(canvas_shows(&canvas, " NameB: a line") &&
                canvas_shows(&canvas, "   NameA: I give up"));
}

static void everything_can_be_drawn_in_any_window(void **state)
{
    (void)state;
    for (enum game_mode mode = MODE_COOP; mode <= MODE_DEATHMATCH; mode++) {
        start(mode, 8);
        for (int seat = 0; seat < 8; seat++) {
            strcpy(lineup.roster.seats[seat].name, "日本語日本語日本");
            lineup_hear(&lineup, seat, "日本語日本語日本",
                        "語語語語語語語語語語語語語語語語語語語語語語語語語語語語語語");
            kill_player(entity_of_seat(7 - seat), seat, KIND_PLAYER, WEAPON_MACHINE_GUN);
        }
        for (int columns = 20; columns <= 90; columns += 5) {
            for (int rows = 6; rows <= 50; rows += 3) {
                lineup.shows_scores = (columns + rows) % 2;
                draw_at(columns, rows);
                assert_true(canvas_shows(&canvas, "Killed by"));
                assert_true(!lineup.shows_scores || canvas_shows(&canvas, "Score"));
            }
        }
    }
}

static void a_wound_is_not_told_of_in_the_next_life(void **state)
{
    (void)state;
    struct bindings bindings = bindings_preset(PRESET_QWERTY);
    for (int seat = 0; seat < 2; seat++) {
        entity raised = entity_of_seat(seat);
        const struct event returns[] = {
            {EVENT_RESPAWNED, .source = raised},
            {EVENT_REVIVED, entity_of_seat(1 - seat), .target = raised}};
        for (int index = 0; index < COUNT(returns); index++) {
            start(MODE_DEATHMATCH, 2);
            happen((struct event){EVENT_PLAYER_HURT, entity_of_seat(1), entity_of_seat(0),
                                  .kind = KIND_PLAYER, .amount = 18});
            happen(returns[index]);
            messages_follow(&messages, world, players, &bindings, false);
            assert_int_equal(messages.line.ticks_left == 0, seat == 0);
        }
    }
}

static void the_links_figures_give_way_to_the_banner(void **state)
{
    (void)state;
    for (int count = 2; count <= WORLD_PLAYER_LIMIT; count++) {
        start(MODE_COOP, count);
        assert_false(shows("fps"));
        lineup.shows_scores = true;
        assert_true(shows(LINK_FIGURES));
        kill_player(NOBODY, 0, KIND_HOUND, 0);
        world->match.exit_ticks = 12 * TICKS_PER_SECOND;
        for (int rows = 16; rows <= 40; rows++) {
            draw_at(80, rows);
            assert_true(canvas_shows(&canvas, "Killed by the hound"));
            assert_int_equal(canvas_shows(&canvas, "fps"), canvas_shows(&canvas, LINK_FIGURES));
            assert_true(!canvas_shows(&canvas, "fps") ||
                        canvas_shows(&canvas, "Exit found: the level ends in 12 s"));
        }
        assert_true(canvas_shows(&canvas, LINK_FIGURES));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(deaths_are_told_with_names_and_causes),
        cmocka_unit_test(only_the_shooter_gets_a_hit_mark_and_only_the_victim_a_name),
        cmocka_unit_test(the_standings_keep_the_player_in_sight_and_the_scoreboard_has_all),
        cmocka_unit_test(a_party_sees_who_is_down_and_the_exit_count),
        cmocka_unit_test(opponents_are_not_on_the_map),
        cmocka_unit_test(the_exit_is_on_the_map_only_where_it_leads_out),
        cmocka_unit_test(the_scoreboard_hides_neither_a_death_nor_being_away),
        cmocka_unit_test(a_long_line_of_chat_is_whole_and_cannot_pass_for_two),
        cmocka_unit_test(everything_can_be_drawn_in_any_window),
        cmocka_unit_test(a_wound_is_not_told_of_in_the_next_life),
        cmocka_unit_test(the_links_figures_give_way_to_the_banner),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    canvas_free(&canvas);
    return failures;
}
