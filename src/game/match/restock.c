#include "game/match/restock.h"

#include "game/arrival.h"
#include "game/ground.h"
#include "game/pickup.h"
#include "game/player.h"

int restock_wait_ticks(const struct deathmatch_tuning *tuning, enum kind kind)
{
    if (kind_is_gun(kind))
        return tuning->weapon_ticks;
    if (kind_is_power_up(kind))
        return tuning->power_ticks;
    if (kind == KIND_BARREL)
        return tuning->barrel_ticks;
    return kind == KIND_VEST ? tuning->vest_ticks : tuning->supply_ticks;
}

void restock_remove(struct world *world, struct actor *actor)
{
    if (world->mode == MODE_DEATHMATCH) {
        actor->load = actor->kind;
        actor->mind.hold_ticks = restock_wait_ticks(&world->tuning->deathmatch, actor->kind);
    }
    actor_remove(world, actor);
}

static void stand_barrel(struct world *world, struct actor *barrel, int tile)
{
    barrel->health = world->tuning->bodies[KIND_BARREL].health;
    barrel->burn_ticks = 0;
    barrel->height = ground_floor(world, tile);
    actor_pose(barrel, POSE_STAND);
    world->occupants[tile].fixture = (int16_t)actor_index(world, barrel);
    flood_forget(&world->flood);
}

/* A barrel waits until nobody stands in its place. */
static void bring_back(struct world *world, struct actor *actor)
{
    int tile = world_tile_at(world, actor->position);
    if (actor->load != KIND_BARREL)
        pickup_lay(world, actor);
    else if (arrival_is_vacant(world, tile, NULL))
        stand_barrel(world, actor, tile);
    else
        return;
    actor->kind = actor->load;
    actor->load = KIND_NONE;
    world_emit(world, EVENT_RESTOCKED, NOBODY, actor->position)->kind = actor->kind;
}

void restock_tick(struct world *world)
{
    for (struct actor *actor = world->actors; actor < world->actors + world->placed_count;
         actor++) {
        if (actor->load == KIND_NONE)
            continue;
        if (actor->mind.hold_ticks > 1)
            actor->mind.hold_ticks--;
        else
            bring_back(world, actor);
    }
}
