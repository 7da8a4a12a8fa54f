/* A world on screen, live or replayed: the view, the marks over it, the map and the HUD. */
#pragma once

#include "ui/ghost_view.h"
#include "ui/indicators.h"
#include "ui/match/lineup.h"
#include "ui/messages.h"
#include "ui/minimap.h"

struct playfield {
    const struct world *world;
    const struct player *player;    /* whose eyes it shows */
    struct lineup *lineup;          /* NULL for a run of one's own, or its replay */
    const struct ghost_view *ghost; /* NULL unless one is raced */
    struct renderer *renderer;
    struct indicators indicators;
    struct messages messages;
    enum minimap_size map;
    int ended_ticks; /* since the level's outcome was decided */
    char place[64];
};

struct playfield_scene {
    struct view view; /* the playfield works out its cells and dead_ticks */
    const struct bindings *bindings;
    const char *idle_text;
    const char *link_figures; /* for a match's scoreboard */
    bool behind_menu;
    bool blocks; /* as for the HUD */
};

void playfield_free(struct playfield *playfield);

/* Starts showing a world afresh. `number` is the level's place in its course. */
void playfield_enter(struct playfield *playfield, const struct world *world, int player,
                     const struct art *art, int number);

/* The same for a world with others in it. It stays with the player whom it showed, if it can. */
void playfield_enter_match(struct playfield *playfield, const struct world *world,
                           struct lineup *lineup, const struct art *art, int number);

/*
 * Whether the view may leave the lineup's own player: there is none, or they wait to be revived.
 */
bool playfield_may_follow_others(const struct playfield *playfield);

/* If so, goes to the next player on the field, or with `direction` -1 the one before. */
void playfield_follow_next(struct playfield *playfield, int direction);

/* The same for one seat, if its player is on the field. */
void playfield_follow_seat(struct playfield *playfield, int seat);

static inline bool playfield_is_match(const struct playfield *playfield)
{
    return playfield->world && playfield->world->mode != MODE_SOLO;
}

static inline int playfield_seat(const struct playfield *playfield)
{
    return (int)(playfield->player - playfield->world->players);
}

/* Call after each tick of the world. */
void playfield_follow(struct playfield *playfield, const struct bindings *bindings,
                      bool key_releases);

/* Above the HUD, to which the descent adds a row. */
struct box playfield_view_cells(const struct playfield *playfield, const struct canvas *canvas,
                                bool blocks);

void playfield_draw(const struct playfield *playfield, struct playfield_scene scene,
                    struct canvas *canvas);

/* Covers the view with the whole map, and leaves the HUD. */
void playfield_draw_map(const struct playfield *playfield, struct box cells, struct canvas *canvas);
