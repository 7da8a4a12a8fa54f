/* The tiles among which a player can come and go as things stand, and the ways out of them. */
#pragma once

#include "game/level.h"

enum { REGION_SIDES = 4, REGION_NO_STEP = -1 };

enum region_mark { REGION_APART, REGION_ONWARD /* with no way back */, REGION_HOME };

/* Arrays are by tile, or by tile and side. */
struct region {
    const struct level *level;
    struct door_access access;
    bool *blocked;               /* by a solid prop; barrels can be shot away */
    uint32_t *zone_channels;     /* that stepping there fires */
    uint8_t *marks;              /* enum region_mark */
    int *steps;                  /* where each ends, teleporters taken; or REGION_NO_STEP */
    int *first_into, *next_into; /* lists of the steps that end on a tile */
    int *found, found_count;     /* every tile that is not apart */
    int *stack;
};

void region_open(struct region *region, const struct level *level, enum skill skill);
void region_close(struct region *region);

/* A tile whose area would fire a channel is left apart, since entering it changes things. */
void region_fill(struct region *region, int start, struct door_access access);

/* Sets apart an onward tile, and all that are as good: those that it leads to and from. */
void region_set_apart(struct region *region, int tile);

/* Whether a step from `from` ends on `to`, or would if `from` could be entered. */
bool region_leads(const struct region *region, int from, int to);

static inline int region_neighbour(const struct region *region, int tile, int side)
{
    return tile + (side % 2 ? region->level->width : 1) * (side < 2 ? 1 : -1);
}
