/* The lesser and the greater of two times. */
#pragma once

#include "base/clock.h"

static inline microseconds time_min(microseconds a, microseconds b)
{
    return a < b ? a : b;
}

static inline microseconds time_max(microseconds a, microseconds b)
{
    return a > b ? a : b;
}
