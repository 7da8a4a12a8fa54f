#include "game/charge.h"

#include "game/beam.h"
#include "game/damage.h"
#include "game/debris.h"
#include "game/door.h"
#include "game/ground.h"
#include "game/passage.h"
#include "game/walk.h"

enum { MARK_GAP = FIXED_ONE * 5 / 4, TRAMPLE_PERCENT = 400 };

fixed charge_reach(const struct world *world, const struct actor *actor)
{
    return actor_radius(world, actor) + world->tuning->player.radius + world->tuning->enemies.lunge;
}

bool charge_is_clear(const struct world *world, const struct actor *actor, struct point place)
{
    struct beam beam = beam_start(world, actor->position, place);
    fixed floor = ground_floor(world, beam.tile);
    while (beam_advance(&beam))
        if (world->level->tiles[beam.tile].kind != TILE_FLOOR ||
            !tile_is_walkable(world, beam.tile, 0) || ground_floor(world, beam.tile) != floor ||
            !passage_is_safe(world, beam_previous(&beam), beam.tile))
            return false;
    return true;
}

void charge_mark(struct world *world, struct actor *actor, const struct special_tuning *special)
{
    struct point heading = angle_heading(actor->facing);
    struct point side = point_scale(point_right(heading, 1), FIXED_HALF);
    for (fixed along = MARK_GAP; along < special->range; along += MARK_GAP) {
        struct point place = point_add(actor->position, point_scale(heading, along));
        if (!charge_is_clear(world, actor, place))
            return;
        debris_lay(world, actor, KIND_MARK, point_add(place, side), special->wind_up_ticks);
        debris_lay(world, actor, KIND_MARK, point_subtract(place, side), special->wind_up_ticks);
    }
}

static bool runs_down_player(struct world *world, const struct actor *actor, int damage)
{
    bool struck = false;
    for (struct player *player = world->players; player < world->players + world->player_count;
         player++) {
        struct point offset = point_subtract(player->position, actor->position);
        if (player_is_present(player) && abs(player->height - actor->height) < STEP_HEIGHT &&
            point_within(player->position, actor->position, charge_reach(world, actor)) &&
            point_along(offset, angle_heading(actor->facing)) > 0) {
            debris_hurt(world, player, damage, actor_index(world, actor));
            struck = true;
        }
    }
    return struck;
}

/* Returns whether whoever holds the tile still stands. */
static bool tramples(struct world *world, const struct actor *actor, int tile, int damage)
{
    int other = world->occupants[tile].walker;
    if (other == NO_ACTOR || other == actor_index(world, actor))
        return false;
    damage_by_enemy(world, other, percent_of(damage, TRAMPLE_PERCENT), actor_index(world, actor));
    return actor_is_alive(&world->actors[other]);
}

enum charge_result charge_tick(struct world *world, struct actor *actor,
                               const struct special_tuning *special)
{
    struct point heading = angle_heading(actor->facing);
    struct point next = point_add(actor->position, point_scale(heading, special->speed));
    if (runs_down_player(world, actor, special->damage) ||
        actor->pose_ticks > special->range / special->speed)
        return CHARGE_SPENT;
    if (!charge_is_clear(world, actor, point_add(next, point_scale(heading, FIXED_HALF))) ||
        !charge_is_clear(world, actor, next))
        return CHARGE_CRASHED;
    if (tramples(world, actor, world_tile_at(world, next), special->damage))
        return CHARGE_SPENT;
    walk_displace(world, actor, next);
    return CHARGE_GOING;
}
