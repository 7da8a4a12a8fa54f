/* What a match adds to a world and to each of its players. None of it sways a solo run. */
#pragma once

#include "game/command.h"
#include "game/entity.h"

/* Journals and hashes hold these ids. */
enum game_mode { MODE_SOLO = 0, MODE_COOP = 1, MODE_DEATHMATCH = 2, MODE_COUNT };

/* A player's latest. */
struct death {
    entity
        killer; /* NOBODY for a hazard; an actor for an enemy, or a barrel that is nobody's doing */
    uint8_t cause;  /* enum kind; KIND_PLAYER for a weapon or its fire */
    uint8_t weapon; /* enum weapon, if so */
};

/* An occupant's record on this level. Their score is in their carry. */
struct standing {
    int kills; /* of opponents; in co-op, of enemies */
    int deaths, revives;
    struct death death;
    bool at_exit; /* they have reached it, and wait for the others */
};

/* Where a body stands. */
struct spot {
    struct point position;
    fixed height; /* of its feet */
};

/* Where a player has been since they last appeared, for shots that look back. */
struct trail {
    int count;                            /* of ticks recorded */
    struct spot spots[COMMAND_LAG_LIMIT]; /* a ring */
};

/* Where a co-op party is: with whoever last changed the level, or where they last stood. */
struct rally {
    int leader; /* a seat */
    struct point position;
    angle facing;
};

struct match_state {
    bool idle;        /* the world stands still, with nobody to play in it */
    int idle_ticks;   /* for which it has done so, in all */
    int exit_ticks;   /* left of the exit's count; 0 until it begins */
    entity first_out; /* who began it */
    int party_size;   /* of those alive on the field, whom the enemies are a match for */
    struct rally rally;
};
