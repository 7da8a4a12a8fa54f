/* The units that tuning.ini is written in, and how each becomes what the rules count in. */
#pragma once

#include "base/key.h"

enum tuning_unit {
    UNIT_COUNT,
    UNIT_PERCENT,
    UNIT_FACTOR,
    UNIT_TILES,
    UNIT_SECONDS,
    UNIT_PACE,  /* tiles a second, held by the tick */
    UNIT_SPEED, /* tiles a second, held as such */
    UNIT_DEGREES,
    UNIT_RADIANS,
    UNIT_TURN_RATE, /* degrees a second */
    UNIT_AMMO,      /* from here on they are names */
    UNIT_PICKUP,
    UNIT_SPECIAL,
    UNIT_FORM,
    UNIT_DEBRIS,
    UNIT_MISSILE,
};

extern const struct config_type tuning_units[];
