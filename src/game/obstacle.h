/* What stands in a walking player's way, and how it pushes back. */
#pragma once

#include "game/world.h"

enum { OBSTACLE_LIMIT = 3 * 9 + WORLD_PLAYER_LIMIT };

/* A body is a circle; a wall is the square of a tile. */
struct obstacle {
    struct point middle;
    fixed half_side, radius;
    bool walker, inviting;
};

struct surroundings {
    int count;
    struct obstacle obstacles[OBSTACLE_LIMIT];
};

/* Whether a player who walks into it means to: the exit, a switch to throw, a door that yields. */
bool tile_is_inviting(const struct world *world, const struct tile *tile,
                      const struct player *player);

void obstacles_gather(const struct world *world, const struct player *player, struct point position,
                      struct surroundings *near);

/* Where a step ends once all that it runs into has pushed back. */
struct point obstacles_slide(const struct world *world, const struct surroundings *near,
                             struct point from, struct point step);

/* Whether a player at `position` would touch nothing but what is inviting. */
bool obstacles_leave_room(const struct surroundings *near, struct point position);

/* Along a prop that `step` runs into, to its one side that has room; else `step`. `axis` is the
 * compass heading nearest the step's. */
struct point obstacles_round_prop(const struct surroundings *near, struct point from,
                                  struct point step, struct point axis);

/* Whether they would touch an enemy or an opponent. */
bool obstacles_meet_walker(const struct surroundings *near, struct point position);
