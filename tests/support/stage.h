/* A small world in plain colours, for checking where the renderer puts things. */
#pragma once

#include "render/scenery.h"
#include "render/sprites.h"

/* 60 degrees across 80 pixels: a tile at a depth of one spans 40 / tan 30 = 69.28 of them. */
enum { STAGE_WIDTH = 80, STAGE_HEIGHT = 44, STAGE_DEGREES = 60 };

/* Each surface is painted in a ramp of its own. */
enum {
    STAGE_WALL = RAMP_STONE,
    STAGE_FLOOR = RAMP_EARTH,
    STAGE_CEILING = RAMP_NIGHT,
    STAGE_DOOR = RAMP_STEEL,
    STAGE_JAMB = RAMP_WOOD,
    STAGE_LEVEL = 30,
};

struct stage {
    struct level level;
    struct world world;
    struct quality quality;
    bool reduced_flashing;
    struct scenery scenery;
    struct sprites sprites;
    struct light_map light;
    struct column columns[STAGE_WIDTH];
    ink pixels[STAGE_HEIGHT][STAGE_WIDTH];
};

/*
 * `map` is rows of `width` tiles: # wall, . floor, | and - doors crossed along x and y, ? a secret
 * crossed along x. Every call gives the same stage, emptied. Light does not fade in it.
 */
struct stage *stage_build(int width, const char *map);

void stage_stand(struct stage *stage, double x, double y, double degrees);

/* Every pose of `kind` will look like `picture`. */
struct actor *stage_add(struct stage *stage, enum kind kind, const struct picture *picture,
                        double x, double y);

void stage_draw(struct stage *stage);

/* The smallest box round the pixels of a ramp, within some columns; all zero if there are none. */
struct box stage_find(const struct stage *stage, int ramp, int first_column, int last_column);

struct point point_at(double x, double y);
