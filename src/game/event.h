/* What happened in a tick, for drawing, sound and messages to follow. */
#pragma once

#include "game/fixed.h"

/* Each comment says what `subject` and `amount` hold. */
enum event_type {
    EVENT_FIRED,         /* enum weapon */
    EVENT_EMPTY,         /* enum weapon */
    EVENT_WEAPON_RAISED, /* enum weapon */
    EVENT_SCOPE,         /* 1 on, 0 off */
    EVENT_FOOTSTEP,
    EVENT_WALL_HIT,      /* a shot ended on a wall or prop; enum kind of a missile, or 0 */
    EVENT_ACTOR_HURT,    /* enum kind; amount is 1 if the player did it */
    EVENT_ACTOR_DIED,    /* enum kind; amount is 1 if the player did it */
    EVENT_ENEMY_ALERT,   /* enum kind */
    EVENT_ENEMY_WIND_UP, /* enum kind */
    EVENT_ENEMY_ATTACK,  /* enum kind */
    EVENT_BOSS_PHASE,    /* the new phase, from 0 */
    EVENT_PLAYER_HURT,   /* enum kind of the cause; damage; the position is the source's */
    EVENT_PLAYER_DIED,   /* enum kind of the cause */
    EVENT_PICKED_UP,     /* enum kind; how much it gave */
    EVENT_STOLEN,        /* enum kind that a scavenger lifted */
    EVENT_GRENADE_THROWN,
    EVENT_GRENADE_BOUNCED,
    EVENT_EXPLOSION,
    EVENT_DOOR_OPENING,
    EVENT_DOOR_CLOSING,
    EVENT_DOOR_LOCKED, /* enum lock; LOCK_NONE for a sealed door */
    EVENT_SWITCH,
    EVENT_CHANNEL, /* the channel that fired */
    EVENT_SECRET,
    EVENT_HINT, /* the zone's index */
    EVENT_EXIT,
    EVENT_TYPE_COUNT
};

struct event {
    enum event_type type;
    int subject, amount;
    struct point position;
};
