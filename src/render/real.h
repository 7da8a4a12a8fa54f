/*
 * The little that drawing needs of <math.h>. Loading libm at all keeps 0.3 MiB of it resident, a
 * twelfth of the game's memory, and the rules already have sines and bearings.
 */
#pragma once

#include "game/fixed.h"

static inline float fixed_to_float(fixed value)
{
    return (float)value / FIXED_ONE;
}

static inline float real_min(float a, float b)
{
    return a < b ? a : b;
}

static inline float real_max(float a, float b)
{
    return a > b ? a : b;
}

static inline int real_floor(float value)
{
    int whole = (int)value;
    return whole - (value < (float)whole);
}

static inline int real_round(float value)
{
    return real_floor(value + 0.5f);
}

/* Of an angle in radians. */
static inline float real_sine(float radians)
{
    return fixed_to_float(angle_sine((angle)real_round(radians * 2 * ANGLE_QUARTER / 3.1415927f)));
}

/* Zero for a negative `square`. Newton's method falls to the root from any guess above it. */
static inline float real_root(float square)
{
    if (square <= 0)
        return 0;
    float root = real_max(square, 1);
    while (root * root > square * 1.0001f)
        root = (root + square / root) / 2;
    return root;
}
