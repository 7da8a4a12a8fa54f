/*
 * No level of the campaign strands anybody. A bot leads, its friends drop out of the march one by
 * one and stand still, and it leaves for good. Each friend must then be able to finish alone.
 */
#include "support/arena.h"
#include "support/playthrough.h"

enum { PARTY = 3, TRIALS = 4, SETTLING_TICKS = 6 * TICKS_PER_SECOND };

static struct world *const world = &arena.world;

/* What is tried is the level, not the fighting. */
static void tick_refreshed(const struct command *commands)
{
    for (struct player *player = world->players; player < world->players + PARTY; player++)
        if (player_is_standing(player)) {
            player->carry.health = arena.tuning.player.health;
            player->carry.ammo[AMMO_BULLETS] = arena.tuning.ammo[AMMO_BULLETS].limit;
            player->power_ticks[POWER_FURY] = TICKS_PER_SECOND;
        }
    arena_tick(commands);
}

/* Each marches until its own tick. It stops short if anyone reaches the exit. */
static void march(const int *stops, uint64_t seed)
{
    struct bot *bots[PARTY];
    struct command commands[PARTY];
    for (int seat = 0; seat < PARTY; seat++)
        bots[seat] = bot_create(BOT_DIRECT, seed + seat);
    while (world->ticks < stops[0] && world->match.exit_ticks == 0 &&
           world->outcome == OUTCOME_PLAYING) {
        for (int seat = 0; seat < PARTY; seat++)
            commands[seat] =
                world->ticks < stops[seat] ? bot_command(bots[seat], world, seat) : STAND;
        tick_refreshed(commands);
    }
    for (int seat = 0; seat < PARTY; seat++)
        bot_free(bots[seat]);
}

static bool finishes_alone(int seat)
{
    struct command commands[PARTY];
    struct bot *bot = bot_create(BOT_DIRECT, 1);
    for (int tick = 0; tick < PLAYTHROUGH_LEVEL_TICKS && world->outcome == OUTCOME_PLAYING;
         tick++) {
        for (int other = 0; other < PARTY; other++)
            commands[other] = other != seat           ? EMPTY
                              : tick < SETTLING_TICKS ? STAND
                                                      : bot_command(bot, world, seat);
        tick_refreshed(commands);
    }
    bot_free(bot);
    return world->outcome == OUTCOME_EXITED;
}

static void try_level(uint64_t seed, int length)
{
    static struct world parting;
    struct random random = random_start(seed, 0);
    int stops[PARTY] = {random_between(&random, length / 4, length)};
    for (int seat = 1; seat < PARTY; seat++)
        stops[seat] = random_between(&random, 0, stops[0]);
    arena_restart_team(PARTY, SKILL_NORMAL, seed);
    march(stops, seed);
    parting = *world;
    for (int seat = 1; seat < PARTY; seat++, *world = parting)
        if (!finishes_alone(seat))
            fail_msg("%s, seed %d: seat %d is stranded at %d,%d", arena.level.name, (int)seed, seat,
                     fixed_floor(world->players[seat].position.x),
                     fixed_floor(world->players[seat].position.y));
}

static void whoever_is_left_behind_can_finish_alone(void **state)
{
    (void)state;
    struct assets *assets = assets_open(NULL, &(struct problem){0});
    for (int number = 1; number <= CAMPAIGN_LEVELS; number++) {
        arena_load(assets, COURSE_CAMPAIGN, number, 1);
        arena_make_harmless();
        arena_restart_team(PARTY, SKILL_NORMAL, 1);
        assert_true(finishes_alone(0));
        for (int trial = 0, length = world->ticks - SETTLING_TICKS; trial < TRIALS; trial++)
            try_level(trial * CAMPAIGN_LEVELS + number, length);
    }
    assets_close(assets);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whoever_is_left_behind_can_finish_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
