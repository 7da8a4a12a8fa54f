/* Marks over the view that tell what is happening: aim, hits, and where danger is. */
#pragma once

#include "game/world.h"
#include "render/render.h"

/* Something that happened at a place, and shows for a while. */
struct indicator {
    struct point position;
    int ticks_left;
    bool underfoot; /* there is nothing to turn to */
};

enum { INDICATOR_SOURCES = 4 };

struct indicators {
    struct indicator wounds[INDICATOR_SOURCES]; /* where damage came from */
    struct indicator noises[INDICATOR_SOURCES]; /* what a player with sound would hear */
    int wound_count, noise_count;               /* ever; the oldest is replaced first */
    int hit_ticks, kill_ticks, gain_ticks;
    enum kind killer;
    int killer_turn; /* angle units from where the player faced to where the blow came from */
};

/* Call after each tick. Zero the struct when a level starts. */
void indicators_follow(struct indicators *indicators, const struct world *world,
                       const struct player *player);

bool indicators_wounded(const struct indicators *indicators);

/* How many rows at the top of the view the boss's gauge takes. */
int indicators_top_rows(const struct world *world);

/* `use_key` is the name of the key that works doors and switches. Unless `aiming`, the middle
 * of the view is left clear. */
void indicators_draw(const struct indicators *indicators, const struct world *world,
                     const struct view *view, const char *use_key, bool aiming,
                     struct canvas *canvas);
