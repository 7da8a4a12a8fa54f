#include "bot/clearance.h"

#include "game/beam.h"
#include "game/door.h"
#include "game/passage.h"

enum { DODGE_ROOM = FIXED_ONE * 3 / 4 };

/* Anything else is done only as the very next step of a route. */
static bool is_plain_step(const struct world *world, int from, int to)
{
    const struct level *level = world->level;
    return !level->has_terrain ||
           (passage_is_safe(world, from, to) && !level_effect(level, to)->teleports &&
            !passage_is_shut_against(level, world->channels, to, from));
}

bool clearance_of_line(const struct world *world, const struct player *player, struct point from,
                       struct point to)
{
    struct beam beam = beam_start(world, from, to);
    if (!tile_is_open(world, beam.tile, 0))
        return false;
    while (beam_advance(&beam))
        if (!tile_is_walkable(world, beam.tile, player->keys) ||
            !is_plain_step(world, beam_previous(&beam), beam.tile))
            return false;
    return true;
}

bool clearance_of_body(const struct world *world, const struct player *player, struct point from,
                       struct point to)
{
    /* A little under its radius: walls are slid along, and it may be touching one now. */
    struct point along = point_toward(from, to, world->tuning->player.radius * 3 / 4);
    struct point side = point_right(along, 1);
    return clearance_of_line(world, player, point_add(from, side), point_add(to, side)) &&
           clearance_of_line(world, player, point_subtract(from, side), point_subtract(to, side));
}

bool clearance_has_room(const struct world *world, const struct player *player,
                        struct point position, struct point way)
{
    return clearance_of_body(world, player, position,
                             point_add(position, point_scale(way, DODGE_ROOM)));
}

bool clearance_is_risky(const struct world *world, struct point from, struct point way)
{
    struct beam beam = beam_start(world, from, point_add(from, point_scale(way, FIXED_HALF)));
    while (beam_advance(&beam) && tile_is_open(world, beam.tile, 0) &&
           passage_fits(world, beam_previous(&beam), beam.tile))
        if (!is_plain_step(world, beam_previous(&beam), beam.tile))
            return true;
    return false;
}
