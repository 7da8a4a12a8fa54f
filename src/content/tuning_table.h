/* The sections and keys of tuning.ini: where each goes, its unit, and what is safe. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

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
    UNIT_AMMO,      /* these three are names */
    UNIT_PICKUP,
    UNIT_MISSILE,
};

/* Tuning is written to three decimal places. */
enum { TUNING_SCALE = 1000 };

struct tuning_key {
    const char *name; /* NULL ends a list */
    size_t offset;    /* of an int, in the part's struct */
    enum tuning_unit unit;
    int low, high; /* in thousandths of the unit */
    bool optional; /* it is `low` when left out */
};

/* A section of the file is made of every part that has its name. */
struct tuning_part {
    const char *section;
    size_t offset; /* in struct tuning */
    const struct tuning_key *keys;
};

extern const struct tuning_part tuning_parts[];
extern const int tuning_part_count;
