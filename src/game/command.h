/* All that a player or a bot can ask of one tick. */
#pragma once

#include "game/fixed.h"

enum { COMMAND_FULL = 127, COMMAND_LAG_LIMIT = TICKS_PER_SECOND / 4 };

/* FIRE and ASSIST last while set. The others act once in each tick that has them. */
enum button {
    BUTTON_FIRE = 1 << 0,
    BUTTON_USE = 1 << 1,
    BUTTON_GRENADE = 1 << 2,
    BUTTON_SCOPE = 1 << 3,
    BUTTON_NEXT_WEAPON = 1 << 4,
    BUTTON_QUICK_LEFT = 1 << 5,
    BUTTON_QUICK_RIGHT = 1 << 6,
    BUTTON_ASSIST = 1 << 7, /* shots bend toward, and turns slow across, an enemy */
};

/* Who is in a seat of a match. Journals and hashes hold these ids. */
enum presence {
    PRESENCE_PLAYING = 0,
    PRESENCE_EMPTY = 1,
    PRESENCE_AWAY = 2, /* off the field, with their place kept */
    PRESENCE_NEW = 3,  /* for one tick: the seat is cleared, and someone else plays in it */
};

/* A solo run pays no heed to the last two fields. */
struct command {
    int8_t forward;    /* COMMAND_FULL is the tuning's full speed */
    int8_t strafe;     /* positive to the right */
    int16_t turn;      /* angle units, positive to the right; the rules cap it */
    uint8_t buttons;   /* enum button */
    uint8_t weapon;    /* slot, from 1, or 0 to keep */
    uint8_t presence;  /* enum presence; any other value is PRESENCE_EMPTY */
    uint8_t lag_ticks; /* the age of the world that they acted on; the rules cap it */
};

/* The angle of the quick turn that it asks for. */
static inline int command_quick_turn(struct command command)
{
    return (command.buttons & BUTTON_QUICK_RIGHT ? ANGLE_QUARTER : 0) -
           (command.buttons & BUTTON_QUICK_LEFT ? ANGLE_QUARTER : 0);
}
