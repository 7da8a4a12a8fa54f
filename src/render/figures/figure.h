/* A player as others see them. */
#pragma once

#include "content/art/ink.h"
#include "game/world.h"

/* Each seat of the world that is drawn, and as many again from other worlds. */
enum { FIGURE_LIMIT = 2 * WORLD_PLAYER_LIMIT };

struct player_figure {
    const struct world *world; /* any that is being played in the level that is drawn */
    int seat;
    ink color;
    const char *name; /* or NULL */
    bool faint;       /* the scenery shows through them */
};

static inline const struct player *figure_player(const struct player_figure *figure)
{
    return &figure->world->players[figure->seat];
}

/* One from another world, who can do the viewer no harm. */
static inline bool figure_is_ghost(const struct player_figure *figure)
{
    return figure->world->mode == MODE_SOLO;
}

static inline bool figure_awaits_revival(const struct player_figure *figure)
{
    return figure->world->mode == MODE_COOP && figure_player(figure)->dead_ticks > 0;
}
