/* Every number that the rules use, converted from data/tuning.ini to tiles and ticks. */
#pragma once

#include "game/fixed.h"
#include "game/kind.h"

struct weapon_tuning {
    int ammo; /* enum ammo */
    int interval_ticks;
};

struct player_tuning {
    int health;
    fixed speed;    /* tiles a tick */
    int turn_start; /* angle units a tick, as a held turn begins */
    int turn_full;  /* and at full speed */
};

struct tuning {
    struct player_tuning player;
    struct weapon_tuning weapons[WEAPON_COUNT];
};
