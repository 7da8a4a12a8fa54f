/* The deathmatch bots: what they can know, how soon they act on it, and how well they play. */
#include <stdlib.h>
#include <string.h>

#include "bot/deathmatch/duel.h"
#include "support/arena.h"
#include "support/contest.h"

static struct world *const world = &arena.world;
static struct player *const self = arena.world.players, *const other = self + 1;
static struct contestant *bot;
static struct venue *venue;

static const char hall[] = "map:\n"
                           "################\n"
                           "#>.............#\n"
                           "#.............<#\n"
                           "################\n";

static void start(const char *level, enum skill skill, uint64_t seed)
{
    arena_start(level);
    arena_restart_deathmatch(2, seed);
    contestant_free(bot);
    bot = contestant_create(&talents[skill], NULL, seed);
}

static void place(double x, double other_x)
{
    arena_place_player(x, 1.5, 0);
    other->position = (struct point){(fixed)(other_x * FIXED_ONE), self->position.y};
}

static void play(struct command of_other)
{
    arena_run_pair(contestant_command(bot, world, 0), of_other, 1);
}

/* The bot is held still, and facing east, so that it finds nothing by chance. */
static int ticks_until_it_fires(int limit)
{
    for (int tick = 0; tick < limit; tick++) {
        if (contestant_command(bot, world, 0).buttons & BUTTON_FIRE)
            return tick;
        arena_run(STAND, 1);
    }
    return limit;
}

static struct contestant *twin;
static bool hiding_all;
static int differences, hidings;

static bool is_hidden(const struct world *of, struct point place)
{
    const struct player *viewer = of->players;
    int off = angle_difference(viewer->facing, point_bearing(viewer->position, place));
    return hiding_all || (!point_within(viewer->position, place, FIXED_ONE) &&
                          (abs(off) > DEGREES(31) || !world_sight(of, viewer->position, place)));
}

/* The twin of the first seat's bot is shown a world without what that seat cannot see. */
static void ask_twin(const struct world *real, struct command *commands)
{
    struct world *shown = &venue->world;
    static struct player players[WORLD_PLAYER_LIMIT];
    static struct occupants occupants[LEVEL_SIDE_LIMIT * LEVEL_SIDE_LIMIT];
    size_t size = sizeof *occupants * (size_t)(real->level->width * real->level->height);
    memcpy(players, real->players, sizeof players);
    memcpy(occupants, real->occupants, size);
    for (int seat = 1; seat < WORLD_PLAYER_LIMIT; seat++)
        if (player_is_standing(&players[seat]) && is_hidden(real, players[seat].position)) {
            shown->players[seat] = (struct player){.presence = PRESENCE_EMPTY};
            hidings++;
        }
    for (const struct actor *at = real->actors; at < real->actors + real->placed_count; at++)
        if (kind_is_pickup(at->kind) && is_hidden(real, at->position))
            shown->occupants[world_tile_at(real, at->position)].pickup = NO_ACTOR;
    struct command command = contestant_command(twin, shown, 0);
    differences += memcmp(&command, commands, sizeof command) != 0;
    memcpy(shown->players, players, sizeof players);
    memcpy(shown->occupants, occupants, size);
}

static void play_crowd(int count, int seconds, contest_watcher *watch)
{
    struct entrant entrants[WORLD_PLAYER_LIMIT];
    for (int seat = 0; seat < count; seat++)
        entrants[seat] = (struct entrant){&talents[SKILL_HARD - seat % SKILL_COUNT], NULL};
    venue->tuning.deathmatch.time_ticks = seconds * TICKS_PER_SECOND;
    contest_play(venue, entrants, count, 1, watch);
}

static void what_it_cannot_see_or_hear_changes_none_of_its_commands(void **state)
{
    (void)state;
    for (int round = 0; round <= ARENA_LEVELS; round++) {
        hiding_all = round == ARENA_LEVELS;
        differences = hidings = 0;
        twin = contestant_create(&talents[SKILL_HARD], NULL, contest_seed(1, 0));
        venue_load(venue, COURSE_ARENAS, 1 + round % ARENA_LEVELS);
        play_crowd(4, 40, ask_twin);
        contestant_free(twin);
        assert_true(hidings > 1000);
        assert_int_equal(differences > 0, hiding_all);
    }
}

static void it_takes_time_to_react_and_less_with_skill(void **state)
{
    (void)state;
    int totals[SKILL_COUNT] = {0};
    for (enum skill skill = 0; skill < SKILL_COUNT; skill++)
        for (int seed = 0; seed < 12; seed++) {
            start(hall, skill, seed);
            place(2.5, 4.5);
            int ticks = ticks_until_it_fires(20 * TICKS_PER_SECOND);
            assert_true(ticks >= TICKS_PER_SECOND / 4);
            totals[skill] += ticks;
        }
    assert_true(totals[SKILL_HARD] < 12 * TICKS_PER_SECOND);
    assert_true(totals[SKILL_HARD] < totals[SKILL_NORMAL]);
    assert_true(totals[SKILL_NORMAL] < totals[SKILL_EASY]);
}

static void it_spares_one_who_is_behind_it_or_safe(void **state)
{
    (void)state;
    start(hall, SKILL_HARD, 1);
    place(8.5, 6.5);
    assert_int_equal(ticks_until_it_fires(100), 100);
    place(8.5, 11.5);
    other->safe_ticks = 200;
    assert_in_range(ticks_until_it_fires(400), 200, 300);
}

static void it_turns_on_one_who_shoots_it_in_the_back(void **state)
{
    (void)state;
    for (int seed = 0; seed < 8; seed++) {
        start(hall, SKILL_NORMAL, seed);
        place(8.5, 4.5);
        other->facing = 0;
        arena_run_pair(STAND, PRESS(BUTTON_FIRE), 1);
        assert_true(self->carry.health < 100);
        while (other->carry.health == 100 && world->ticks < 3 * TICKS_PER_SECOND)
            play(STAND);
        assert_true(other->carry.health < 100);
    }
}

static void it_chooses_a_weapon_by_range(void **state)
{
    (void)state;
    start(hall, SKILL_HARD, 1);
    self->carry.weapon = WEAPON_KNIFE;
    self->carry.weapons |= 1 << WEAPON_SHOTGUN | 1 << WEAPON_SNIPER;
    self->carry.ammo[AMMO_SHELLS] = self->carry.ammo[AMMO_ROUNDS] = 6;
    assert_int_equal(duel_weapon(world, self, 2 * FIXED_ONE), WEAPON_SHOTGUN + 1);
    assert_int_equal(duel_weapon(world, self, 12 * FIXED_ONE), WEAPON_SNIPER + 1);
    self->carry.ammo[AMMO_ROUNDS] = 0;
    assert_int_equal(duel_weapon(world, self, 12 * FIXED_ONE), WEAPON_PISTOL + 1);
}

static void it_leaves_a_fight_to_heal(void **state)
{
    (void)state;
    start("map:\n################\n#+.....>.......#\n#.............<#\n################\n",
          SKILL_HARD, 1);
    place(8.5, 13.5);
    self->carry.health = 20;
    other->carry.health = 10000;
    while (self->carry.health == 20 && world->ticks < 4 * TICKS_PER_SECOND)
        play(STAND);
    assert_true(self->carry.health > 20);
}

static void it_finds_a_gun_past_a_door_a_barrel_and_a_teleporter(void **state)
{
    (void)state;
    for (enum skill skill = 0; skill < SKILL_COUNT; skill++) {
        start("1 = floor, teleport 2\n2 = floor\n7 = door\n8 = floor, teleport 9\n9 = floor\nmap:\n"
              "######################\n"
              "#>.9..####.#####2.3.8#\n"
              "#<.....o...7...1######\n"
              "######################\n",
              skill, 1);
        while (!(self->carry.weapons >> WEAPON_SHOTGUN & 1) && world->ticks < 90 * TICKS_PER_SECOND)
            play((struct command){.presence = PRESENCE_AWAY});
        assert_true(self->carry.weapons >> WEAPON_SHOTGUN & 1);
    }
}

static struct loitering loitering;

static void watch_loitering(const struct world *played, struct command *commands)
{
    (void)commands;
    loitering_watch(&loitering, played);
}

/* The campaign's levels stand for those of users: none was made for this. */
static void it_keeps_moving_and_finds_a_fight_in_any_level(void **state)
{
    (void)state;
    for (int number = 1; number <= ARENA_LEVELS + CAMPAIGN_LEVELS; number++) {
        bool made_for_it = number <= ARENA_LEVELS;
        venue_load(venue, made_for_it ? COURSE_ARENAS : COURSE_CAMPAIGN,
                   made_for_it ? number : number - ARENA_LEVELS);
        loitering = (struct loitering){0};
        play_crowd(3, 60, watch_loitering);
        if (loitering.worst_ticks > LONGEST_LOITER || venue->world.players[0].standing.kills == 0)
            fail_msg("%s: %d ticks at %.1f, %.1f", venue->level.name, loitering.worst_ticks,
                     tiles(loitering.worst_place.x), tiles(loitering.worst_place.y));
    }
}

static int lead_of(struct entrant one, struct entrant two)
{
    venue->tuning.deathmatch.time_ticks = 240 * TICKS_PER_SECOND;
    venue_load(venue, COURSE_ARENAS, 2);
    contest_play(venue, (struct entrant[]){one, two}, 2, 1, NULL);
    return venue->world.players[0].carry.score - venue->world.players[1].carry.score;
}

static void each_skill_beats_the_one_below_and_keyboards_beat_the_easiest(void **state)
{
    (void)state;
    struct entrant easy = {&talents[SKILL_EASY], NULL}, normal = {&talents[SKILL_NORMAL], NULL};
    assert_true(lead_of(normal, easy) > 0);
    assert_true(lead_of((struct entrant){&talents[SKILL_HARD], NULL}, normal) > 0);
    assert_true(
        lead_of((struct entrant){&newcomer_talent, &(struct hands_setup){.round_trip_ms = 80}},
                easy) > 0);
    assert_true(
        lead_of((struct entrant){&practised_talent, &(struct hands_setup){150, .releases = true}},
                easy) > 0);
    assert_int_equal(venue->world.players[0].lag_ticks, 9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_it_cannot_see_or_hear_changes_none_of_its_commands),
        cmocka_unit_test(it_takes_time_to_react_and_less_with_skill),
        cmocka_unit_test(it_spares_one_who_is_behind_it_or_safe),
        cmocka_unit_test(it_turns_on_one_who_shoots_it_in_the_back),
        cmocka_unit_test(it_chooses_a_weapon_by_range),
        cmocka_unit_test(it_leaves_a_fight_to_heal),
        cmocka_unit_test(it_finds_a_gun_past_a_door_a_barrel_and_a_teleporter),
        cmocka_unit_test(it_keeps_moving_and_finds_a_fight_in_any_level),
        cmocka_unit_test(each_skill_beats_the_one_below_and_keyboards_beat_the_easiest),
    };
    venue = venue_create();
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    contestant_free(bot);
    free(venue);
    return failures;
}
