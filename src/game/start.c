/* Sets a level up for play, touching only as much of the world as the level needs. */
#include <assert.h>
#include <stddef.h>
#include <string.h>

#include "game/actor.h"
#include "game/carry.h"
#include "game/door.h"
#include "game/ground.h"
#include "game/match/deathmatch.h"
#include "game/match/starts.h"
#include "game/match/tick.h"
#include "game/pickup.h"
#include "game/scavenger.h"
#include "game/sight.h"

enum { STREAM_COMBAT = 101, STREAM_WANDERING };

/* It keeps its slot among the mortals, until its channel brings it. Only a boss is seen. */
static void hold_back(struct world *world, struct actor *actor, int channel)
{
    world->occupants[actor->mind.to].walker = NO_ACTOR;
    actor->mind.summons = (uint8_t)channel;
    actor->health = 0;
    if (kind_is_boss(actor->kind))
        return;
    actor->load = actor->kind;
    actor->kind = KIND_NONE;
}

static void place(struct world *world, const struct spawn *spawn)
{
    struct point position = point_of_tile(spawn->x, spawn->y);
    int tile = world_tile_at(world, position);
    struct occupants *here = &world->occupants[tile];
    bool stands = kind_is_mortal(spawn->kind) || kind_is_solid_prop(spawn->kind);
    int16_t *place = kind_is_enemy(spawn->kind) ? &here->walker : &here->fixture;
    if (spawn->least_skill > world->skill || (stands && *place != NO_ACTOR) ||
        (world->mode == MODE_DEATHMATCH && !deathmatch_admits(spawn->kind)))
        return;
    struct actor *actor = actor_add(world, spawn->kind, position);
    actor->facing = spawn->facing;
    actor->mind = (struct mind){.foe = entity_of_seat(0),
                                .channel = spawn->channel,
                                .ambush = spawn->ambush,
                                .sentry = spawn->sentry,
                                .stays = spawn->stays,
                                .goal = position,
                                .from = tile,
                                .to = tile};
    memcpy(actor->mind.phase_channels, spawn->phase_channels, sizeof spawn->phase_channels);
    actor->mind.pause_ticks =
        random_between(&world->wandering, 0, world->tuning->enemies.patrol_pause_ticks);
    if (stands)
        *place = (int16_t)actor_index(world, actor);
    if (kind_is_mortal(spawn->kind))
        actor->health = world->tuning->bodies[spawn->kind].health;
    if (kind_is_pickup(spawn->kind))
        pickup_lay(world, actor);
    world->channel_waits[spawn->channel]++;
    world->tally.kill_total += kind_is_enemy(spawn->kind);
    if (spawn->summons)
        hold_back(world, actor, spawn->summons);
}

static void populate(struct world *world)
{
    const struct level *level = world->level;
    for (int i = 0; i < level->spawn_count; i++)
        if (kind_is_mortal(level->spawns[i].kind))
            place(world, &level->spawns[i]);
    world->mortal_count = world->actor_count;
    for (int i = 0; i < level->spawn_count; i++)
        if (!kind_is_mortal(level->spawns[i].kind))
            place(world, &level->spawns[i]);
    world->placed_count = world->actor_count;
    for (int index = 0; index < world->mortal_count; index++)
        if (world->actors[index].kind == KIND_SCAVENGER ||
            world->actors[index].load == KIND_SCAVENGER)
            scavenger_start(world, &world->actors[index]);
}

/* A seat that is empty waits there too, so that its position is always one on the map. */
static void put_on_start(struct world *world, struct player *player)
{
    int tile = level_start_tile(world->level, 0);
    *player = (struct player){
        .position = world_tile_middle(world, tile),
        .height = ground_floor(world, tile),
        .facing = world->level->starts[0].facing,
        .shot_ticks = WORLD_TICK_LIMIT,
        .target = NOBODY,
    };
}

static void clear_grid(struct world *world)
{
    const struct level *level = world->level;
    for (int tile = 0; tile < level->width * level->height; tile++) {
        world->seen[tile] = world->surveyed[tile] = false;
        world->occupants[tile] = (struct occupants){NO_ACTOR, NO_ACTOR, NO_ACTOR};
    }
    for (int index = 0; index < level->door_count; index++) {
        const struct door_plan *plan = &level->doors[index];
        world->doors[index] = (struct door){0};
        world->tally.secret_total +=
            level_tile(level, plan->x, plan->y)->kind == TILE_SECRET && !plan->channel;
    }
    for (int index = 1; index <= level->terrain.mover_count; index++)
        world->movers[index] = (struct mover){.floor = level->terrain.movers[index].start * EIGHTH};
    path_prepare(&world->search, level);
    flood_forget(&world->flood);
}

struct world_setup world_setup_match(enum game_mode mode, const struct level *level,
                                     const struct tuning *tuning, enum skill skill, uint64_t seed)
{
    return (struct world_setup){RULES_CURRENT,      level,       tuning, skill, seed,
                                WORLD_PLAYER_LIMIT, .mode = mode};
}

struct world_setup world_setup_solo(const struct level *level, const struct tuning *tuning,
                                    enum skill skill, uint64_t seed)
{
    struct world_setup setup = world_setup_match(MODE_SOLO, level, tuning, skill, seed);
    setup.player_count = 1;
    setup.carries[0] = carry_start(RULES_CURRENT, level, tuning);
    return setup;
}

void world_start(struct world *world, struct world_setup setup)
{
    assert(setup.player_count >= 1 && setup.player_count <= WORLD_PLAYER_LIMIT);
    assert(setup.rules >= RULES_FIRST && setup.rules <= RULES_CURRENT);
    assert(setup.mode == MODE_SOLO ? setup.player_count == 1
                                   : rules_have(setup.rules, RULE_SEVERAL_PLAYERS));
    const struct level *level = setup.level;
    memset(world, 0, offsetof(struct world, events));
    world->level = level;
    world->tuning = setup.tuning;
    world->rules = setup.rules;
    world->mode = setup.mode;
    world->skill = setup.mode == MODE_DEATHMATCH ? SKILL_NORMAL : setup.skill;
    world->player_count = setup.player_count;
    world->descent.floor = setup.floor;

    world->combat = random_start(setup.seed, STREAM_COMBAT);
    world->wandering = random_start(setup.seed, STREAM_WANDERING);

    clear_grid(world);
    if (world->mode == MODE_DEATHMATCH)
        deathmatch_open_level(world);
    populate(world);
    if (world->mode == MODE_DEATHMATCH)
        starts_list(world);
    for (int seat = 0; seat < world->player_count; seat++)
        put_on_start(world, &world->players[seat]);
    if (world->mode == MODE_SOLO)
        world->players[0].carry = carry_admit(world, setup.carries[0]);
    else
        match_seat_players(world, setup.carries);
    sight_survey(world);
}
