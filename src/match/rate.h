/* A limit on how often something may be done, whose whole state is one time. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* `burst` at once, and then one each `interval`, in any unit of time. */
struct rate {
    int burst;
    int64_t interval;
};

/* `rested` is when the whole burst is allowed again. It starts at 0. */
static inline bool rate_allows(struct rate rate, int64_t rested, int64_t now)
{
    return rested <= now + (rate.burst - 1) * rate.interval;
}

/* Counts one, if that is allowed. */
static inline bool rate_take(struct rate rate, int64_t *rested, int64_t now)
{
    if (!rate_allows(rate, *rested, now))
        return false;
    *rested = (*rested > now ? *rested : now) + rate.interval;
    return true;
}
