#include "game/aim.h"

#include <stdlib.h>

#include "game/actor.h"
#include "game/beam.h"

/* Of two enemies near the crosshair the closer wins: each tile counts as this much of a miss. */
enum { TILES_PER_RADIAN = 100, HARMLESS_PENALTY = FIXED_ONE / 4 };

static struct impact shoot_at(const struct world *world, int index, fixed reach)
{
    struct point from = world->players[0].position;
    struct point heading = point_toward(from, world->actors[index].position, FIXED_ONE);
    return beam_shoot(world, from, heading, reach, THE_PLAYER);
}

bool aim_is_clear(const struct world *world, int index, fixed reach)
{
    return shoot_at(world, index, reach).actor == index;
}

static int nearest_to_crosshair(const struct world *world, struct point heading, fixed reach)
{
    struct point from = world->players[0].position;
    fixed slope = angle_sine((angle)world->tuning->player.assist_angle);
    int best = NO_ACTOR;
    int64_t best_miss = INT64_MAX;
    for (int index = 0; index < world->fighter_count; index++) {
        const struct actor *actor = &world->actors[index];
        if (!actor_is_alive(actor) || actor->kind == KIND_BARREL)
            continue;
        struct point offset = point_subtract(actor->position, from);
        fixed along = point_along(offset, heading), radius = actor_radius(world, actor);
        fixed across = abs(point_across(offset, heading));
        if (along <= 0 || along > reach + radius || across > radius + fixed_multiply(along, slope))
            continue;
        int64_t miss = (int64_t)across * FIXED_ONE / along + along / TILES_PER_RADIAN +
                       (actor_is_hostile(actor) ? 0 : HARMLESS_PENALTY);
        if (miss < best_miss && world_sight(world, from, actor->position)) {
            best = index;
            best_miss = miss;
        }
    }
    return best;
}

static bool can_be_hurt(const struct world *world, int index)
{
    return index != NO_ACTOR && actor_is_alive(&world->actors[index]);
}

int aim_target(const struct world *world, bool assist)
{
    const struct player *player = &world->players[0];
    fixed reach = world->tuning->weapons[player->carry.weapon].reach;
    struct point heading = angle_heading(player->facing);
    int straight = beam_shoot(world, player->position, heading, reach, THE_PLAYER).actor;
    if (can_be_hurt(world, straight))
        return straight;
    int near = assist ? nearest_to_crosshair(world, heading, reach) : NO_ACTOR;
    if (near == NO_ACTOR)
        return NO_ACTOR;
    /* Help never bends a shot into a barrel. */
    int struck = shoot_at(world, near, reach).actor;
    return can_be_hurt(world, struck) && world->actors[struck].kind != KIND_BARREL ? struck
                                                                                   : NO_ACTOR;
}
