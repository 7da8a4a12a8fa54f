#include "game/aim.h"

#include <stdlib.h>

#include "game/actor.h"
#include "game/ground.h"
#include "game/player.h"
#include "game/sight.h"

/* Of two enemies near the crosshair the closer wins: each tile counts as this much of a miss. */
enum { TILES_PER_RADIAN = 100, HARMLESS_PENALTY = FIXED_ONE / 4 };

struct shot aim_shot(const struct world *world, const struct player *player, struct point heading,
                     fixed reach, fixed slope)
{
    struct shot shot = {player->position,
                        heading,
                        player->height + EYE_LEVEL,
                        slope,
                        reach,
                        player_entity(world, player)};
    fixed least = INT32_MAX;
    for (int index = 0; index < world->fighter_count && world->level->has_terrain; index++) {
        const struct actor *actor = &world->actors[index];
        if (!actor_is_alive(actor))
            continue;
        struct point offset = point_subtract(actor->position, shot.from);
        fixed along = point_along(offset, heading), radius = actor_radius(world, actor);
        fixed rank = along + (kind_is_enemy(actor->kind) ? 0 : reach + FIXED_ONE);
        if (abs(point_across(offset, heading)) <= radius && along > 0 && along - radius < reach &&
            rank < least && height_is_in_reach(player->height, actor->height, reach) &&
            sight_slope(world, shot.from, shot.height,
                        point_add(shot.from, point_scale(heading, along)), actor->height, EYE_LEVEL,
                        &shot.slope))
            least = rank;
    }
    return shot;
}

static struct impact shoot_along(const struct world *world, const struct player *player,
                                 struct point heading, fixed reach)
{
    struct shot shot = aim_shot(world, player, heading, reach, 0);
    return beam_shoot(world, &shot);
}

static struct impact shoot_at(const struct world *world, const struct player *player, int index,
                              fixed reach)
{
    return shoot_along(world, player,
                       point_toward(player->position, world->actors[index].position, FIXED_ONE),
                       reach);
}

bool aim_is_clear(const struct world *world, const struct player *player, int index, fixed reach)
{
    return shoot_at(world, player, index, reach).struck == index;
}

static int nearest_to_crosshair(const struct world *world, const struct player *player,
                                struct point heading, fixed reach)
{
    struct point from = player->position;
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

int aim_target(const struct world *world, const struct player *player, bool assist)
{
    fixed reach = world->tuning->weapons[player->carry.weapon].reach;
    struct point heading = angle_heading(player->facing);
    entity straight = shoot_along(world, player, heading, reach).struck;
    if (entity_is_present(world, straight))
        return straight;
    int near = assist ? nearest_to_crosshair(world, player, heading, reach) : NO_ACTOR;
    if (near == NO_ACTOR)
        return NO_ACTOR;
    /* Help never bends a shot into a barrel. */
    entity struck = shoot_at(world, player, near, reach).struck;
    return entity_is_present(world, struck) && world->actors[struck].kind != KIND_BARREL ? struck
                                                                                         : NO_ACTOR;
}
