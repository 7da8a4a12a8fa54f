/* One number that names an actor, a player or nobody. */
#pragma once

#include <stdbool.h>

/* An actor's is its index. Players count down from below NOBODY, and hashes hold these values. */
typedef int entity;

enum {
    NO_ACTOR = -1, /* where only an actor's index can stand */
    NOBODY = NO_ACTOR,
};

enum { NO_SEAT = -1 };

static inline entity entity_of_seat(int seat)
{
    return NOBODY - 1 - seat;
}

/* A player's index in the world. */
static inline int entity_seat(entity player)
{
    return NOBODY - 1 - player;
}

static inline bool entity_is_player(entity who)
{
    return who < NOBODY;
}

static inline bool entity_is_actor(entity who)
{
    return who > NOBODY;
}
