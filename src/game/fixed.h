/* Integer arithmetic for the rules, so that every machine computes the same world. */
#pragma once

#include <stdint.h>

/* 16.16. One is a tile. */
typedef int32_t fixed;

/* 65536 to a turn. 0 faces east (+x); a quarter faces south (+y), so turning right adds. */
typedef uint16_t angle;

enum { FIXED_ONE = 1 << 16, FIXED_HALF = 1 << 15, ANGLE_QUARTER = 1 << 14, TICKS_PER_SECOND = 60 };

struct point {
    fixed x, y;
};

static inline fixed fixed_multiply(fixed a, fixed b)
{
    return (fixed)((int64_t)a * b / FIXED_ONE);
}

fixed angle_sine(angle direction);
fixed angle_cosine(angle direction);
angle point_bearing(struct point from, struct point to);
fixed point_distance(struct point a, struct point b);

/* The short way from `from` to `to`: -32768 to 32767, positive to the right. */
int angle_difference(angle from, angle to);
