#include "game/aim.h"

#include <stdlib.h>

#include "game/actor.h"
#include "game/ground.h"
#include "game/match/trail.h"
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
    if (!world->level->has_terrain)
        return shot;
    fixed least = INT32_MAX;
    for (entity who = entity_first_target(world), end = world->mortal_count; who < end; who++) {
        if (!entity_is_target(world, player, who))
            continue;
        struct spot spot = trail_spot_seen(world, player, who);
        struct point offset = point_subtract(spot.position, shot.from);
        fixed along = point_along(offset, heading);
        if (along <= 0)
            continue;
        fixed radius = entity_radius(world, who);
        if (abs(point_across(offset, heading)) > radius || along - radius >= reach)
            continue;
        bool walks = entity_is_player(who) || kind_is_enemy(world->actors[who].kind);
        fixed rank = along + (walks ? 0 : reach + FIXED_ONE);
        if (rank < least && height_is_in_reach(player->height, spot.height, reach) &&
            sight_slope(world, shot.from, shot.height,
                        point_add(shot.from, point_scale(heading, along)), spot.height, EYE_LEVEL,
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

static struct impact shoot_at(const struct world *world, const struct player *player, entity who,
                              fixed reach)
{
    struct point place = trail_spot_seen(world, player, who).position;
    return shoot_along(world, player, point_toward(player->position, place, FIXED_ONE), reach);
}

bool aim_is_clear(const struct world *world, const struct player *player, entity who, fixed reach)
{
    return shoot_at(world, player, who, reach).struck == who;
}

/* Help never bends a shot into a barrel. */
static bool draws_help(const struct world *world, const struct player *player, entity who)
{
    return entity_is_target(world, player, who) &&
           (entity_is_player(who) || world->actors[who].kind != KIND_BARREL);
}

static entity nearest_to_crosshair(const struct world *world, const struct player *player,
                                   struct point heading, fixed reach)
{
    struct point from = player->position;
    fixed slope = angle_sine((angle)world->tuning->player.assist_angle);
    /* They have moved on by this much since the picture that they aimed by. */
    fixed drift = player->moving ? player->lag_ticks * world->tuning->player.speed : 0;
    entity best = NOBODY;
    int64_t best_miss = INT64_MAX;
    for (entity who = entity_first_target(world), end = world->mortal_count; who < end; who++) {
        if (!draws_help(world, player, who))
            continue;
        struct point place = trail_spot_seen(world, player, who).position;
        struct point offset = point_subtract(place, from);
        fixed along = point_along(offset, heading);
        if (along <= 0)
            continue;
        fixed across = abs(point_across(offset, heading)), radius = entity_radius(world, who);
        if (along > reach + radius || across > radius + drift + fixed_multiply(along, slope))
            continue;
        int64_t miss = (int64_t)across * FIXED_ONE / along + along / TILES_PER_RADIAN +
                       (entity_is_hostile(world, player, who) ? 0 : HARMLESS_PENALTY);
        if (miss < best_miss && world_sight(world, from, place)) {
            best = who;
            best_miss = miss;
        }
    }
    return best;
}

entity aim_target(const struct world *world, const struct player *player, bool assist)
{
    fixed reach = world->tuning->weapons[player->carry.weapon].reach;
    struct point heading = angle_heading(player->facing);
    entity straight = shoot_along(world, player, heading, reach).struck;
    if (entity_is_present(world, straight))
        return straight;
    entity near = assist ? nearest_to_crosshair(world, player, heading, reach) : NOBODY;
    entity struck = near == NOBODY ? NOBODY : shoot_at(world, player, near, reach).struck;
    return draws_help(world, player, struck) ? struck : NOBODY;
}
