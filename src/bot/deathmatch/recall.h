/* What a deathmatch bot makes of its clues: who is where, and whom to fight. It knows no world. */
#pragma once

#include "bot/deathmatch/senses.h"

struct contact {
    int seat;
    int known_until; /* a tick; after it they are no more than a lead */
    int seen_at, noticed_at;
    struct point position, velocity; /* in a tick */
    bool shielded;
};

/* A place that matters until some tick. */
struct lead {
    struct point position;
    int until;
};

/* Starts zeroed, but for `random`. */
struct recall {
    struct random random;
    struct contact contacts[WORLD_PLAYER_LIMIT];
    int foe;             /* a seat: the one that it last chose to fight */
    struct lead quarry;  /* where to look for someone */
    struct lead alarm;   /* what to turn round to */
    struct lead grenade; /* what to keep away from */
};

/* `eye` is where the bot stands, and `now` the tick at which it takes the clue in. */
void recall_take(struct recall *recall, const struct talent *talent, const struct clue *clue,
                 struct point eye, int now);

/* The opponent to fight, who may have just gone out of sight; or NULL. */
const struct contact *recall_choose_foe(struct recall *recall, struct point eye, int now);

static inline bool contact_is_in_sight(const struct contact *contact, int now)
{
    return now - contact->seen_at <= SENSES_LOOK_TICKS;
}

/* Where it takes them to be. */
struct point contact_position(const struct contact *contact, const struct talent *talent, int now);
