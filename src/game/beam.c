#include "game/beam.h"

#include <stdlib.h>

#include "base/util.h"
#include "game/actor.h"
#include "game/door.h"
#include "game/ground.h"
#include "game/match/trail.h"
#include "game/player.h"

static fixed to_grid_line(fixed from, fixed to)
{
    fixed within = from % FIXED_ONE;
    return to < from ? within : FIXED_ONE - within;
}

struct beam beam_start(const struct world *world, struct point from, struct point to)
{
    return (struct beam){
        .tile = world_tile_at(world, from),
        .left_x = abs(fixed_floor(to.x) - fixed_floor(from.x)),
        .left_y = abs(fixed_floor(to.y) - fixed_floor(from.y)),
        .step_x = to.x < from.x ? -1 : 1,
        .step_y = to.y < from.y ? -world->level->width : world->level->width,
        .span_x = abs(to.x - from.x),
        .span_y = abs(to.y - from.y),
        .next_x = to_grid_line(from.x, to.x),
        .next_y = to_grid_line(from.y, to.y),
    };
}

/* How far along a beam of `length` its tile begins. */
static fixed entry_distance(const struct beam *beam, fixed length)
{
    return (fixed)((int64_t)beam_reached(beam) * length / beam_span(beam));
}

static struct beam beam_of(const struct world *world, const struct shot *shot)
{
    return beam_start(world, shot->from,
                      point_add(shot->from, point_scale(shot->heading, shot->length)));
}

/* The height nearest the shot's that is open on a tile. */
static fixed open_height(const struct world *world, int tile, const struct shot *shot,
                         fixed distance)
{
    return int_clamp(shot_height(shot, distance), ground_floor(world, tile),
                     ground_ceiling(world, tile));
}

/* The first floor, ceiling, step or lintel in its way. */
static struct impact meet_ground(const struct world *world, const struct shot *shot)
{
    struct beam beam = beam_of(world, shot);
    fixed entry = 0;
    for (bool more = world->level->has_terrain; more && tile_is_clear(world, beam.tile);) {
        int tile = beam.tile;
        more = beam_advance(&beam);
        fixed leaving = more ? entry_distance(&beam, shot->length) : shot->length;
        if (open_height(world, tile, shot, entry) != shot_height(shot, entry) ||
            ground_floor(world, tile) == ground_ceiling(world, tile))
            return (struct impact){entry, NOBODY, true};
        fixed bound = open_height(world, tile, shot, leaving);
        if (bound != shot_height(shot, leaving))
            return (struct impact){
                (fixed)((int64_t)(bound - shot->height) * FIXED_ONE / shot->slope), NOBODY, true};
        entry = leaving;
    }
    return (struct impact){shot->length, NOBODY, false};
}

struct trace {
    const struct shot *shot;
    struct impact hit;
};

/* A body counts as a flat target that faces the shot, as it is drawn. */
static void try_body(struct trace *trace, entity who, struct point position, fixed feet,
                     fixed radius)
{
    const struct shot *shot = trace->shot;
    struct point offset = point_subtract(position, shot->from);
    fixed along = point_along(offset, shot->heading);
    if (who == shot->shooter || along <= 0 || along - radius >= trace->hit.distance ||
        abs(point_across(offset, shot->heading)) > radius)
        return;
    fixed above = shot_height(shot, along) - feet;
    if (above >= 0 && above <= BODY_HEIGHT)
        trace->hit = (struct impact){int_max(along - radius, 0), who, true};
}

static void try_actor(const struct world *world, struct trace *trace, int index)
{
    const struct actor *actor = &world->actors[index];
    try_body(trace, index, actor->position, actor->height, actor_radius(world, actor));
}

static void try_players(const struct world *world, struct trace *trace)
{
    for (int seat = 0; seat < world->player_count; seat++) {
        const struct player *player = &world->players[seat];
        if (player_is_present(player))
            try_body(trace, entity_of_seat(seat), player->position, player->height,
                     world->tuning->player.radius);
    }
}

static void try_opponents(const struct world *world, struct trace *trace)
{
    const struct player *shooter = &world->players[entity_seat(trace->shot->shooter)];
    for (entity who = entity_first_target(world); who < NOBODY; who++) {
        if (!entity_is_target(world, shooter, who))
            continue;
        struct spot spot = trail_spot_seen(world, shooter, who);
        try_body(trace, who, spot.position, spot.height, world->tuning->player.radius);
    }
}

static bool gives_cover(const struct actor *actor)
{
    return actor_is_alive(actor) || kind_traits[actor->kind].cover;
}

static void try_walker(const struct world *world, struct trace *trace, int walker)
{
    if (walker != NO_ACTOR)
        try_actor(world, trace, walker);
}

/* A walker can lean into a tile from any of those round it. */
static void try_tile(const struct world *world, struct trace *trace, int tile)
{
    int fixture = world->occupants[tile].fixture;
    if (fixture != NO_ACTOR && gives_cover(&world->actors[fixture]))
        try_actor(world, trace, fixture);
    for (int row = -1; row <= 1; row++) {
        const struct occupants *middle = &world->occupants[tile + row * world->level->width];
        try_walker(world, trace, middle[-1].walker);
        try_walker(world, trace, middle[0].walker);
        try_walker(world, trace, middle[1].walker);
    }
}

struct impact beam_shoot(const struct world *world, const struct shot *shot)
{
    struct trace trace = {shot, meet_ground(world, shot)};
    struct beam beam = beam_of(world, shot);
    if (entity_is_player(shot->shooter))
        try_opponents(world, &trace);
    else
        try_players(world, &trace);
    try_tile(world, &trace, beam.tile);
    while (beam_advance(&beam)) {
        bool open = tile_is_clear(world, beam.tile);
        if ((trace.hit.stopped || !open) &&
            entry_distance(&beam, shot->length) > trace.hit.distance)
            break;
        if (!open)
            return (struct impact){entry_distance(&beam, shot->length), NOBODY, true};
        try_tile(world, &trace, beam.tile);
    }
    return trace.hit;
}
