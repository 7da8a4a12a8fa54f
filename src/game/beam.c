#include "game/beam.h"

#include <stdlib.h>

#include "base/util.h"
#include "game/actor.h"
#include "game/door.h"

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
    int64_t reached = (beam->crossed_x ? beam->next_x : beam->next_y) - FIXED_ONE;
    return (fixed)(reached * length / (beam->crossed_x ? beam->span_x : beam->span_y));
}

bool beam_strikes(const struct world *world, struct beam *beam)
{
    while (beam_advance(beam))
        if (!tile_is_open(world, beam->tile, DOOR_CLEAR))
            return true;
    return false;
}

bool world_sight(const struct world *world, struct point from, struct point to)
{
    struct beam beam = beam_start(world, from, to);
    return !beam_strikes(world, &beam) || beam.left_x + beam.left_y == 0;
}

struct shot {
    struct point from, heading;
    entity shooter;
    struct impact hit;
};

/* A body counts as a flat target that faces the shot, as it is drawn. */
static void try_body(struct shot *shot, entity who, struct point position, fixed radius)
{
    struct point offset = point_subtract(position, shot->from);
    fixed along = point_along(offset, shot->heading);
    if (who != shot->shooter && along > 0 && along - radius < shot->hit.distance &&
        abs(point_across(offset, shot->heading)) <= radius)
        shot->hit = (struct impact){int_max(along - radius, 0), who, true};
}

static void try_actor(const struct world *world, struct shot *shot, int index)
{
    const struct actor *actor = &world->actors[index];
    try_body(shot, index, actor->position, actor_radius(world, actor));
}

static void try_players(const struct world *world, struct shot *shot)
{
    for (int seat = 0; seat < world->player_count; seat++) {
        const struct player *player = &world->players[seat];
        if (player_is_present(player) && entity_can_harm(shot->shooter, entity_of_seat(seat)))
            try_body(shot, entity_of_seat(seat), player->position, world->tuning->player.radius);
    }
}

static bool gives_cover(const struct actor *actor)
{
    return actor_is_alive(actor) || kind_traits[actor->kind].cover;
}

/* A walker can lean into a tile from any of those round it. */
static void try_tile(const struct world *world, struct shot *shot, int tile)
{
    int fixture = world->occupants[tile].fixture;
    if (fixture != NO_ACTOR && gives_cover(&world->actors[fixture]))
        try_actor(world, shot, fixture);
    for (int row = -1; row <= 1; row++) {
        const struct occupants *middle = &world->occupants[tile + row * world->level->width];
        for (int column = -1; column <= 1; column++)
            if (middle[column].walker != NO_ACTOR)
                try_actor(world, shot, middle[column].walker);
    }
}

struct impact beam_shoot(const struct world *world, struct point from, struct point heading,
                         fixed length, entity shooter)
{
    struct shot shot = {from, heading, shooter, {length, NOBODY, false}};
    struct beam beam = beam_start(world, from, point_add(from, point_scale(heading, length)));
    try_players(world, &shot);
    try_tile(world, &shot, beam.tile);
    while (beam_advance(&beam)) {
        bool open = tile_is_open(world, beam.tile, DOOR_CLEAR);
        if ((shot.hit.stopped || !open) && entry_distance(&beam, length) > shot.hit.distance)
            break;
        if (!open)
            return (struct impact){entry_distance(&beam, length), NOBODY, true};
        try_tile(world, &shot, beam.tile);
    }
    return shot.hit;
}

static void survey_toward(struct world *world, struct point from, fixed x, fixed y)
{
    struct beam beam = beam_start(world, from, point_add(from, (struct point){x, y}));
    do
        world->seen[beam.tile] = true;
    while (tile_is_open(world, beam.tile, DOOR_CLEAR) && beam_advance(&beam));
}

static void survey_round(struct world *world, struct player *player)
{
    int tile = world_tile_at(world, player->position);
    if (tile == player->seen_from)
        return;
    player->seen_from = tile;
    struct point from = world_tile_middle(world, tile);
    fixed range = world->tuning->player.map_range;
    for (fixed along = -range; along < range; along += FIXED_ONE) {
        survey_toward(world, from, along, -range);
        survey_toward(world, from, range, along);
        survey_toward(world, from, -along, range);
        survey_toward(world, from, -range, -along);
    }
}

void beam_survey(struct world *world)
{
    for (int seat = 0; seat < world->player_count; seat++)
        if (player_is_present(&world->players[seat]))
            survey_round(world, &world->players[seat]);
}
