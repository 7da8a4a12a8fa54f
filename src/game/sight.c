#include "game/sight.h"

#include "base/util.h"
#include "game/door.h"
#include "game/ground.h"

enum { FAR_HEIGHT = 1024 * FIXED_ONE, NEAREST_MARK = FIXED_ONE / 8 };

/* Where the line from the eye past a height at the edge just crossed is, at the beam's end. */
static fixed project(const struct beam *beam, fixed eye, fixed height)
{
    int64_t far = eye + (int64_t)(height - eye) * beam_span(beam) / int_max(beam_reached(beam), 1);
    return far > FAR_HEIGHT ? FAR_HEIGHT : far < -FAR_HEIGHT ? -FAR_HEIGHT : (fixed)far;
}

/* Between equal floors, or ceilings, a line that is clear at both ends is clear throughout. */
static bool narrow_at_edge(struct aperture *aperture, const struct world *world,
                           const struct beam *beam, fixed eye)
{
    int last = beam_previous(beam);
    fixed floors[] = {ground_floor(world, last), ground_floor(world, beam->tile)};
    fixed ceilings[] = {ground_ceiling(world, last), ground_ceiling(world, beam->tile)};
    if (floors[0] != floors[1])
        aperture->low = int_max(aperture->low, project(beam, eye, int_max(floors[0], floors[1])));
    if (ceilings[0] != ceilings[1])
        aperture->high =
            int_min(aperture->high, project(beam, eye, int_min(ceilings[0], ceilings[1])));
    return aperture->low < aperture->high && floors[1] < ceilings[1];
}

/*
 * Cuts off what the edge that the beam has just crossed hides from `eye`. False if that is all.
 * Most steps are within one room, where nothing changes.
 */
static inline bool aperture_narrow(struct aperture *aperture, const struct world *world,
                                   const struct beam *beam, fixed eye)
{
    if (!world->level->has_terrain)
        return true;
    const struct tile *last = &world->level->tiles[beam_previous(beam)],
                      *tile = &world->level->tiles[beam->tile];
    if (last->mover || tile->mover || last->floor_height != tile->floor_height ||
        last->ceiling_height != tile->ceiling_height)
        return narrow_at_edge(aperture, world, beam, eye);
    return aperture->low < aperture->high && tile->floor_height < tile->ceiling_height;
}

bool sight_through(const struct world *world, struct point from, fixed eye, struct point to,
                   struct aperture *aperture)
{
    struct beam beam = beam_start(world, from, to);
    while (beam_advance(&beam)) {
        if (!tile_is_clear(world, beam.tile) && beam.left_x + beam.left_y > 0)
            return false;
        if (!tile_is_solid(&world->level->tiles[beam.tile]) &&
            !aperture_narrow(aperture, world, &beam, eye))
            return false;
    }
    return true;
}

bool world_sight(const struct world *world, struct point from, struct point to)
{
    struct aperture aperture = aperture_of_body(ground_under(world, to));
    if (tile_is_solid(&world->level->tiles[world_tile_at(world, to)]))
        aperture.high = FAR_HEIGHT;
    return sight_through(world, from, ground_under(world, from) + EYE_LEVEL, to, &aperture);
}

bool sight_slope(const struct world *world, struct point from, fixed muzzle, struct point to,
                 fixed feet, fixed mark, fixed *slope)
{
    struct aperture aperture = aperture_of_body(feet);
    if (!sight_through(world, from, muzzle, to, &aperture))
        return false;
    fixed margin = (aperture.high - aperture.low) / 4;
    fixed rise = int_clamp(feet + mark, aperture.low + margin, aperture.high - margin) - muzzle;
    *slope = (fixed)((int64_t)rise * FIXED_ONE / int_max(point_distance(from, to), NEAREST_MARK));
    return true;
}

static void survey_toward(struct world *world, struct point from, fixed x, fixed y)
{
    struct beam beam = beam_start(world, from, point_add(from, (struct point){x, y}));
    struct aperture aperture = {-FAR_HEIGHT, FAR_HEIGHT};
    fixed eye = ground_floor(world, beam.tile) + EYE_LEVEL;
    world->seen[beam.tile] = true;
    for (bool open = tile_is_clear(world, beam.tile); open && beam_advance(&beam);) {
        world->seen[beam.tile] = true;
        open = tile_is_clear(world, beam.tile) && aperture_narrow(&aperture, world, &beam, eye);
    }
}

static void survey_round(struct world *world, const struct player *player)
{
    int tile = world_tile_at(world, player->position);
    if (world->surveyed[tile])
        return;
    world->surveyed[tile] = true;
    struct point from = world_tile_middle(world, tile);
    fixed range = world->tuning->player.map_range;
    for (fixed along = -range; along < range; along += FIXED_ONE) {
        survey_toward(world, from, along, -range);
        survey_toward(world, from, range, along);
        survey_toward(world, from, -along, range);
        survey_toward(world, from, -range, -along);
    }
}

void sight_survey(struct world *world)
{
    for (int seat = 0; seat < world->player_count; seat++)
        if (player_is_present(&world->players[seat]))
            survey_round(world, &world->players[seat]);
}

void sight_resurvey(struct world *world)
{
    for (int tile = 0, count = world->level->width * world->level->height; tile < count; tile++)
        world->surveyed[tile] = false;
}
