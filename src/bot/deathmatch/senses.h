/*
 * All that a deathmatch bot learns of its opponents, their grenades and the pickups: what its
 * screen and speakers would tell a person. The rest of the bot reads only the map and its own
 * player.
 */
#pragma once

#include "bot/deathmatch/talent.h"
#include "game/world.h"

enum { SENSES_LOOK_TICKS = 4, CLUE_LIMIT = 256 };

enum clue_kind {
    CLUE_OPPONENT, /* in view */
    CLUE_GRENADE,  /* in view */
    CLUE_NOISE,    /* from about there */
    CLUE_WOUND,    /* from that direction */
    CLUE_GONE,     /* the feed says that the opponent has died or left; no position */
};

struct clue {
    enum clue_kind kind;
    int tick;
    int seat;
    bool shielded; /* nothing would hurt them */
    struct point position;
};

/* Starts zeroed, but for `random`. */
struct senses {
    struct random random;
    int first, count;
    struct clue queue[CLUE_LIMIT];
};

/* Call once a tick. */
void senses_gather(struct senses *senses, const struct talent *talent, const struct world *world,
                   const struct player *player);

/* Takes the oldest clue, unless it is later than `tick`. */
bool senses_next(struct senses *senses, int tick, struct clue *clue);

enum stock { STOCK_UNSEEN, STOCK_PRESENT, STOCK_TAKEN };

/* Of the pickup that belongs on a tile. */
enum stock senses_check_stock(const struct world *world, const struct player *player, int tile);
