/* The maker inside their level: passing unseen through a world that stands still, or playing. */
#pragma once

#include "game/world.h"

/* Large: make it with memory_new. */
struct tour {
    const struct level *design; /* NULL until there is a level to be in */
    struct tuning tuning;
    bool playing;
    struct level level; /* the design, changed to suit the tour */
    struct world world;
};

/* Looks round a level, from the place that the tour had in the last one, or else its start. */
void tour_look(struct tour *tour, const struct level *design);

/* These four are for looking. Only the map's edge stops the maker. */
void tour_move(struct tour *tour, struct command command);
void tour_go_to(struct tour *tour, struct point position);
void tour_go_to_start(struct tour *tour);
void tour_face(struct tour *tour, struct point middle); /* of a tile, from a step or two back */

/* Starts the level afresh, on the nearest tile where a player can stand. */
void tour_play(struct tour *tour, enum skill skill, uint64_t seed);

static inline const struct player *tour_player(const struct tour *tour)
{
    return &tour->world.players[0];
}
