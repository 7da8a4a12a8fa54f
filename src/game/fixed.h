/* Integer arithmetic for the rules, so that every machine computes the same world. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* 16.16. One is a tile. */
typedef int32_t fixed;

/* 65536 to a turn. 0 faces east (+x); a quarter faces south (+y), so turning right adds. */
typedef uint16_t angle;

enum { FIXED_ONE = 1 << 16, FIXED_HALF = 1 << 15, ANGLE_QUARTER = 1 << 14, TICKS_PER_SECOND = 60 };

#define DEGREES(count) ((count)*ANGLE_QUARTER / 90)

struct point {
    fixed x, y;
};

static inline fixed fixed_multiply(fixed a, fixed b)
{
    return (fixed)((int64_t)a * b / FIXED_ONE);
}

/* The tile that a coordinate lies in. */
static inline int fixed_floor(fixed value)
{
    return value >> 16;
}

static inline int percent_of(int value, int percent)
{
    return (int)((int64_t)value * percent / 100);
}

static inline struct point point_of_tile(int x, int y)
{
    return (struct point){x * FIXED_ONE + FIXED_HALF, y * FIXED_ONE + FIXED_HALF};
}

static inline struct point point_add(struct point a, struct point b)
{
    return (struct point){a.x + b.x, a.y + b.y};
}

static inline struct point point_subtract(struct point a, struct point b)
{
    return (struct point){a.x - b.x, a.y - b.y};
}

static inline struct point point_scale(struct point vector, fixed factor)
{
    return (struct point){fixed_multiply(vector.x, factor), fixed_multiply(vector.y, factor)};
}

/* A quarter turn from `heading`: with `side` 1 to the right, with -1 to the left. */
static inline struct point point_right(struct point heading, int side)
{
    return (struct point){-heading.y * side, heading.x * side};
}

/* How far `vector` reaches along `heading`, which is one long. */
static inline fixed point_along(struct point vector, struct point heading)
{
    return (fixed)(((int64_t)vector.x * heading.x + (int64_t)vector.y * heading.y) / FIXED_ONE);
}

/* And how far to its right. */
static inline fixed point_across(struct point vector, struct point heading)
{
    return point_along(vector, point_right(heading, 1));
}

static inline int64_t point_distance_squared(struct point a, struct point b)
{
    int64_t x = a.x - b.x, y = a.y - b.y;
    return x * x + y * y;
}

/* Cheaper than point_distance. */
static inline bool point_within(struct point a, struct point b, fixed distance)
{
    return point_distance_squared(a, b) < (int64_t)distance * distance;
}

/* The vector from `from` toward `to` that is `length` long; zero if they are the same. */
struct point point_toward(struct point from, struct point to, fixed length);

/* The vector of length one. */
struct point angle_heading(angle direction);

fixed angle_sine(angle direction);
fixed angle_cosine(angle direction);
angle point_bearing(struct point from, struct point to);
fixed point_distance(struct point a, struct point b);

/* The short way from `from` to `to`: -32768 to 32767, positive to the right. */
int angle_difference(angle from, angle to);
