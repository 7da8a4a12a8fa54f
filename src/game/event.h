/* What happened in a tick, for drawing, sound and messages to follow. */
#pragma once

#include "game/entity.h"
#include "game/fixed.h"
#include "game/kind.h"

/* Each comment says who the source and target are, and which other fields are set. */
enum event_type {
    EVENT_FIRED,         /* a player; weapon */
    EVENT_EMPTY,         /* a player; weapon */
    EVENT_WEAPON_RAISED, /* a player; weapon */
    EVENT_SCOPE,         /* a player; scoped */
    EVENT_FOOTSTEP,      /* a player */
    EVENT_WALL_HIT,      /* the shooter, whose shot ended on a wall or prop */
    EVENT_ACTOR_HURT,    /* the attacker, to the victim; kind of the victim, amount */
    EVENT_ACTOR_DIED,    /* the same, with no amount */
    EVENT_ENEMY_ALERT,   /* an enemy, to its foe; kind of the enemy */
    EVENT_ENEMY_WIND_UP, /* the same */
    EVENT_ENEMY_ATTACK,  /* the same */
    EVENT_BOSS_PHASE,    /* a boss, to its foe; kind of the boss, amount: its new phase, from 0 */
    EVENT_PLAYER_HURT,   /* the attacker, to a player; kind of the cause, amount; from `position` */
    EVENT_PLAYER_DIED,   /* the same; amount: the weapon, for KIND_PLAYER. Lava has no attacker */
    EVENT_PICKED_UP,     /* a player; kind of the pickup, amount that it gave */
    EVENT_STOLEN,        /* a scavenger; kind of the pickup */
    EVENT_GRENADE_THROWN,  /* a player */
    EVENT_GRENADE_BOUNCED, /* its thrower */
    EVENT_EXPLOSION,       /* who set it off */
    EVENT_DOOR_OPENING,    /* nobody */
    EVENT_DOOR_CLOSING,    /* nobody */
    EVENT_DOOR_LOCKED,     /* a player; lock, which is LOCK_NONE for a sealed door */
    EVENT_SWITCH,          /* a player */
    EVENT_CHANNEL,         /* nobody, and nowhere; amount of doors that it opens */
    EVENT_SECRET,          /* a player */
    EVENT_HINT,            /* a player; zone */
    EVENT_EXIT,            /* the player who reached it */
    EVENT_LANDED,          /* a player, after a fall */
    EVENT_FLOOR_MOVING,    /* nobody */
    EVENT_FLOOR_STOPPED,   /* nobody */
    EVENT_TELEPORTED,      /* a player; one where they left, then one where they arrived */
    EVENT_SUMMONED,        /* an enemy that a channel has brought; kind of the enemy */
    EVENT_IGNITED,         /* a player, to what has caught fire; its kind */
    EVENT_DEFLECTED,       /* as EVENT_PLAYER_HURT, for a blow that did no harm */
    EVENT_POWER_FADING,    /* a player; kind of the pickup */
    EVENT_POWER_ENDED,     /* the same */
    EVENT_SPECIAL_WIND_UP, /* as EVENT_ENEMY_WIND_UP; amount: the attack's form */
    EVENT_SPECIAL_ATTACK,  /* the same */
    EVENT_ENEMY_OPEN,      /* the same, with no amount */
    EVENT_JOINED,          /* a player; amount: 1 if they are back from being away */
    EVENT_LEFT,            /* a player; amount: 1 if they are only away */
    EVENT_RESPAWNED,       /* a player, who has come onto the field of a match under way */
    EVENT_REVIVED,         /* a player, to the friend whom they have raised */
    EVENT_RESTOCKED,       /* nobody; kind of the pickup or barrel that is back */
    EVENT_EXIT_REACHED,    /* the player who has begun the exit's count */
    EVENT_CUT_OFF,         /* a player, who is about to be teleported to their friends */
    EVENT_SECOND_WIND,     /* a player, who would have died */
    EVENT_TYPE_COUNT
};

struct event {
    enum event_type type;
    entity source, target; /* who did it, and to whom; either may be NOBODY */
    struct point position;
    fixed height; /* of a hit or an explosion; else of the floor there */
    union {
        enum kind kind;
        enum weapon weapon;
        enum lock lock;
        int zone;
        bool scoped;
    };
    int amount;
};
