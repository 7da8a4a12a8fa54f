#include "support/arena.h"

#include <math.h>
#include <string.h>

#include "base/util.h"
#include "content/level/reader.h"
#include "content/tuning_reader.h"
#include "support/playthrough.h"

struct arena arena;

struct world *arena_start(const char *level_text)
{
    struct problem problem;
    struct source source;
    struct assets *assets = assets_open(NULL, &problem);
    if (!assets_read(assets, "tuning.ini", &source, &problem) ||
        !tuning_read(source, &arena.tuning, &problem) ||
        !level_read((struct source){"arena", level_text, strlen(level_text)}, &arena.level,
                    &problem))
        fail_msg("%s", problem.text);
    assets_close(assets);
    arena_restart(SKILL_NORMAL, 1);
    return &arena.world;
}

void arena_load(struct assets *assets, enum course_mode mode, int number, uint64_t seed)
{
    struct run *run = playthrough_start(assets, mode, number, SKILL_NORMAL, seed);
    arena.level = *run_world(run)->level;
    arena.tuning = *run_world(run)->tuning;
    run_close(run);
}

static void restart(enum game_mode mode, int players, enum skill skill, uint64_t seed)
{
    struct world_setup setup = world_setup_solo(&arena.level, &arena.tuning, skill, seed);
    setup.mode = mode;
    setup.carries[0].weapons = (1 << WEAPON_COUNT) - 1;
    for (int ammo = 0; ammo < AMMO_COUNT; ammo++)
        setup.carries[0].ammo[ammo] = arena.tuning.ammo[ammo].limit;
    for (; setup.player_count < players; setup.player_count++)
        setup.carries[setup.player_count] = setup.carries[0];
    world_start(&arena.world, setup);
    memset(arena.counts, 0, sizeof arena.counts);
    for (int seat = 0; seat < players; seat++)
        arena.world.players[seat].safe_ticks = 0;
}

void arena_restart(enum skill skill, uint64_t seed)
{
    restart(MODE_SOLO, 1, skill, seed);
}

void arena_restart_team(int players, enum skill skill, uint64_t seed)
{
    restart(MODE_COOP, players, skill, seed);
}

void arena_restart_deathmatch(int players, uint64_t seed)
{
    restart(MODE_DEATHMATCH, players, SKILL_NORMAL, seed);
}

void arena_tick(const struct command *commands)
{
    world_tick(&arena.world, commands);
    for (int i = 0; i < arena.world.event_count; i++) {
        struct event event = arena.world.events[i];
        arena.counts[event.type]++;
        arena.last[event.type] = event;
    }
}

void arena_run_pair(struct command first, struct command second, int ticks)
{
    for (int tick = 0; tick < ticks; tick++)
        arena_tick((struct command[WORLD_PLAYER_LIMIT]){first, second});
}

void arena_run(struct command command, int ticks)
{
    arena_run_pair(command, STAND, ticks);
}

int arena_until(struct command command, enum event_type type, int limit)
{
    int before = arena.counts[type], ticks = 0;
    for (; arena.counts[type] == before; ticks++) {
        if (ticks == limit)
            fail_msg("no event of type %d in %d ticks", type, limit);
        arena_run(command, 1);
    }
    return ticks;
}

struct actor *arena_find(enum kind kind)
{
    for (int index = 0; index < arena.world.actor_count; index++)
        if (arena.world.actors[index].kind == kind)
            return &arena.world.actors[index];
    return NULL;
}

int arena_count(enum kind kind)
{
    int count = 0;
    for (int index = 0; index < arena.world.actor_count; index++)
        count += arena.world.actors[index].kind == kind;
    return count;
}

void arena_make_harmless(void)
{
    for (int i = 0; i < COUNT(arena.tuning.tactics); i++)
        arena.tuning.tactics[i].damage = 0;
    for (int boss = 0; boss < BOSS_COUNT; boss++)
        for (int i = 0; i < BOSS_PHASES - 1; i++)
            arena.tuning.later_phases[boss][i].damage = 0;
    for (int i = 0; i < SPECIAL_COUNT; i++)
        arena.tuning.specials[i].damage = 0;
    arena.tuning.missiles[KIND_ROCKET].blast.radius = 0;
}

void arena_place_player(double x, double y, double degrees)
{
    arena.world.players[0].position =
        (struct point){(fixed)(x * FIXED_ONE), (fixed)(y * FIXED_ONE)};
    arena.world.players[0].facing = (angle)lround(degrees * ANGLE_QUARTER / 90);
}
