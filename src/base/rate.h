/* A limit on how often something may be done, whose whole state is one time. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* `burst` at once, and then one each `interval`, in any unit of time. */
struct rate {
    int burst;
    int64_t interval;
};

/* `full_at` is when the whole burst is allowed again. It starts at 0. */
static inline bool rate_allows(struct rate rate, int64_t full_at, int64_t now)
{
    return full_at <= now + (rate.burst - 1) * rate.interval;
}

/* Counts one, if that is allowed. */
static inline bool rate_take(struct rate rate, int64_t *full_at, int64_t now)
{
    if (!rate_allows(rate, *full_at, now))
        return false;
    *full_at = (*full_at > now ? *full_at : now) + rate.interval;
    return true;
}
