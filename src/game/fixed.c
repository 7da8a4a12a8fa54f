#include "game/fixed.h"

#include <stdlib.h>

#include "base/util.h"

/* Polynomials are worked with 30 bits after the point. */
#define WIDE_ONE ((int64_t)1 << 30)

/* terms[0] x + terms[1] x^3 + ... */
static int64_t odd_polynomial(const int64_t *terms, int count, int64_t x)
{
    int64_t square = x * x / WIDE_ONE;
    int64_t sum = 0;
    for (int i = count - 1; i >= 0; i--)
        sum = terms[i] + sum * square / WIDE_ONE;
    return sum * x / WIDE_ONE;
}

fixed angle_sine(angle direction)
{
    /* Taylor's series for sin(x pi / 2). */
    static const int64_t terms[] = {1686629713, -693598668, 85569306, -5026995, 172272, -3864};
    int half = direction % (2 * ANGLE_QUARTER);
    int quarter = int_min(half, 2 * ANGLE_QUARTER - half);
    int64_t wide = odd_polynomial(terms, COUNT(terms), quarter * (WIDE_ONE / ANGLE_QUARTER));
    fixed sine = (fixed)((wide * FIXED_ONE + WIDE_ONE / 2) / WIDE_ONE);
    return direction == half ? sine : -sine;
}

fixed angle_cosine(angle direction)
{
    return angle_sine((angle)(direction + ANGLE_QUARTER));
}

struct point angle_heading(angle direction)
{
    return (struct point){angle_cosine(direction), angle_sine(direction)};
}

/* The angle whose tangent is `rise` / `run`, for a rise no greater than the run. */
static int shallow_angle(int64_t rise, int64_t run)
{
    /* A minimax fit of atan(x), in turns. */
    static const int64_t terms[] = {170868420, -56445203, 30784534, -14548497, 3560549};
    int64_t turns = odd_polynomial(terms, COUNT(terms), rise * WIDE_ONE / (run > 0 ? run : 1));
    return (int)((turns * 4 * ANGLE_QUARTER + WIDE_ONE / 2) / WIDE_ONE);
}

angle point_bearing(struct point from, struct point to)
{
    int64_t x = llabs((int64_t)to.x - from.x), y = llabs((int64_t)to.y - from.y);
    int bearing = y <= x ? shallow_angle(y, x) : ANGLE_QUARTER - shallow_angle(x, y);
    if (to.x < from.x)
        bearing = 2 * ANGLE_QUARTER - bearing;
    return (angle)(to.y < from.y ? -bearing : bearing);
}

fixed point_distance(struct point a, struct point b)
{
    int64_t x = llabs((int64_t)a.x - b.x), y = llabs((int64_t)a.y - b.y);
    if (x == 0 || y == 0)
        return (fixed)(x + y);
    /* Newton's method falls to the root from any guess above it. */
    int64_t square = x * x + y * y;
    int64_t root = x > y ? x + y / 2 : y + x / 2;
    while (root * root > square)
        root = (root + square / root) / 2;
    return (fixed)root;
}

struct point point_toward(struct point from, struct point to, fixed length)
{
    fixed distance = int_max(point_distance(from, to), 1);
    return (struct point){(fixed)((int64_t)(to.x - from.x) * length / distance),
                          (fixed)((int64_t)(to.y - from.y) * length / distance)};
}

int angle_difference(angle from, angle to)
{
    return (angle)(to - from + 2 * ANGLE_QUARTER) - 2 * ANGLE_QUARTER;
}
