/*
 * Where an arena's pickups belong, which of them a bot takes to be there, and what each is worth.
 */
#pragma once

#include "bot/deathmatch/talent.h"
#include "game/world.h"

enum { DEPOT_LIMIT = 128 };

struct depot {
    enum kind kind;
    int tile;
    int due_at;        /* the tick from which it is taken to be there */
    int shunned_until; /* since no way to it was found */
};

struct depots {
    int count;
    struct depot list[DEPOT_LIMIT];
};

void depots_start(struct depots *depots, const struct talent *talent, const struct world *world);

/* Call once a tick. */
void depots_watch(struct depots *depots, const struct talent *talent, const struct world *world,
                  const struct player *player);

/* From 0 to 100; 0 too if it is not taken to be there. */
int depot_worth(const struct depot *depot, const struct world *world, const struct player *player);

/* Whether they have a loaded gun beyond those that all carry. */
bool player_is_well_armed(const struct world *world, const struct player *player);
