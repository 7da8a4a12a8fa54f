#include "workshop/tour.h"

#include <assert.h>
#include <string.h>

#include "base/util.h"
#include "game/ground.h"
#include "game/movement.h"

/* The eye keeps this far from the map's edge, and eases to a new height by this share a tick. */
enum { EDGE_MARGIN = FIXED_ONE + FIXED_ONE / 4, EASING_PERCENT = 75 };

static bool has_room(const struct tile *tile)
{
    return !tile_is_solid(tile) &&
           (tile->ceiling_height - tile->floor_height) * EIGHTH >= BODY_HEIGHT;
}

static fixed within_edge(fixed coordinate, int side)
{
    return int_clamp(coordinate, EDGE_MARGIN, side * FIXED_ONE - EDGE_MARGIN);
}

/* A tile with no room in it is hollowed out round the maker, at the height that they came in. */
static void hollow(struct tile *tile, fixed height)
{
    tile->floor_height = (uint8_t)(height / EIGHTH);
    tile->ceiling_height = (uint8_t)(tile->floor_height + STOREY_EIGHTHS);
    tile->mover = 0;
}

static void place(struct tour *tour, struct point position)
{
    struct level *level = &tour->level;
    struct player *player = &tour->world.players[0];
    int left = world_tile_at(&tour->world, player->position);
    level->tiles[left] = tour->design->tiles[left];
    player->position = (struct point){within_edge(position.x, level->width),
                                      within_edge(position.y, level->height)};
    int tile = world_tile_at(&tour->world, player->position);
    if (!has_room(&level->tiles[tile]))
        hollow(&level->tiles[tile], player->height);
    player->height = ground_floor(&tour->world, tile);
}

void tour_go_to(struct tour *tour, struct point position)
{
    assert(tour->design && !tour->playing);
    place(tour, position);
    tour->world.players[0].eye_lag = 0;
}

void tour_go_to_start(struct tour *tour)
{
    const struct level_start *start = &tour->design->starts[0];
    tour_go_to(tour, point_of_tile(start->x, start->y));
    tour->world.players[0].facing = start->facing;
}

/* On the hardest skill, and with nobody waiting for a channel, everything is there to be seen. */
void tour_look(struct tour *tour, const struct level *design)
{
    struct player before = *tour_player(tour), *player = &tour->world.players[0];
    bool had_place = tour->design;
    tour->design = design;
    tour->playing = false;
    tour->level = *design;
    for (int index = 0; index < design->spawn_count; index++)
        tour->level.spawns[index].summons = 0;
    world_start(&tour->world, world_setup_solo(&tour->level, &tour->tuning, SKILL_HARD, 0));
    memset(tour->world.seen, true, sizeof tour->world.seen);
    if (!had_place)
        return;
    player->facing = before.facing;
    player->height = before.height;
    tour_go_to(tour, before.position);
}

void tour_move(struct tour *tour, struct command command)
{
    assert(tour->design && !tour->playing);
    struct player *player = &tour->world.players[0];
    fixed eye = player_eye_height(player);
    player->facing = (angle)(player->facing + command.turn + command_quick_turn(command));
    place(tour,
          point_add(player->position, movement_velocity(&tour->world, player->facing, command)));
    player->eye_lag = percent_of(int_clamp(player->height + EYE_LEVEL - eye, -EIGHTH, STEP_HEIGHT),
                                 EASING_PERCENT);
}

static bool is_free(const struct tour *tour, int tile)
{
    const struct occupants *here = &tour->world.occupants[tile];
    return tour->design->tiles[tile].kind == TILE_FLOOR && has_room(&tour->design->tiles[tile]) &&
           here->walker == NO_ACTOR && here->fixture == NO_ACTOR;
}

/* Over free floor, in a straight line from the middle of a tile. */
static int steps_back(const struct tour *tour, struct point from, struct point step)
{
    enum { VIEWING_STEPS = 2 };
    for (int steps = 0; steps < VIEWING_STEPS; steps++) {
        from = point_add(from, step);
        if (from.x != within_edge(from.x, tour->level.width) ||
            from.y != within_edge(from.y, tour->level.height) ||
            !is_free(tour, world_tile_at(&tour->world, from)))
            return steps;
    }
    return VIEWING_STEPS;
}

void tour_face(struct tour *tour, struct point middle)
{
    static const struct point ways[] = {
        {-FIXED_ONE, 0}, {0, -FIXED_ONE}, {FIXED_ONE, 0}, {0, FIXED_ONE}};
    struct point stand = middle;
    for (int way = 0, most = 0; way < COUNT(ways); way++) {
        int steps = steps_back(tour, middle, ways[way]);
        if (steps <= most)
            continue;
        most = steps;
        stand = (struct point){middle.x + steps * ways[way].x, middle.y + steps * ways[way].y};
        tour->world.players[0].facing = (angle)(way * ANGLE_QUARTER);
    }
    tour_go_to(tour, stand);
}

static int nearest_free_tile(const struct tour *tour)
{
    const struct world *world = &tour->world;
    int nearest = level_start_tile(tour->design, 0);
    int64_t least = INT64_MAX;
    for (int tile = 0; tile < tour->design->width * tour->design->height; tile++) {
        int64_t apart =
            point_distance_squared(world_tile_middle(world, tile), tour_player(tour)->position);
        if (apart < least && is_free(tour, tile)) {
            nearest = tile;
            least = apart;
        }
    }
    return nearest;
}

void tour_play(struct tour *tour, enum skill skill, uint64_t seed)
{
    assert(tour->design && !tour->playing);
    int tile = nearest_free_tile(tour), width = tour->design->width;
    tour->playing = true;
    tour->level = *tour->design;
    tour->level.starts[0] = (struct level_start){(uint8_t)(tile % width), (uint8_t)(tile / width),
                                                 tour_player(tour)->facing};
    world_start(&tour->world, world_setup_solo(&tour->level, &tour->tuning, skill, seed));
}
