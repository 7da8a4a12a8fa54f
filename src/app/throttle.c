#include "app/throttle.h"

/* Work counts this many times over, which holds a flood to about a tenth of a core. */
enum { WORK_WEIGHT = 10 };

/* The upper bound lets a person type on after one slow key, such as one that loads a level. */
static const struct {
    microseconds least, most, burst;
} costs[THROTTLE_COUNT] = {
    [THROTTLE_READS] = {MILLISECOND, 4 * MILLISECOND, 250 * MILLISECOND},
    [THROTTLE_KEYS] = {4 * MILLISECOND, 50 * MILLISECOND, 2 * SECOND},
    [THROTTLE_RELEASES] = {2 * MILLISECOND, 20 * MILLISECOND, 2 * SECOND},
    [THROTTLE_PASTE] = {4 * MILLISECOND, 4 * MILLISECOND, SECOND},
    [THROTTLE_REDRAWS] = {SECOND / 60, SECOND / 20, SECOND / 2},
};

microseconds throttle_ready_at(const struct throttle *throttle, enum throttled what)
{
    return throttle->spent_until[what] - costs[what].burst;
}

void throttle_spend(struct throttle *throttle, enum throttled what, microseconds now,
                    microseconds work)
{
    microseconds cost = time_min(time_max(work * WORK_WEIGHT, costs[what].least), costs[what].most);
    throttle->spent_until[what] = time_max(throttle->spent_until[what], now) + cost;
}

enum throttled throttle_kind(enum input_type type)
{
    if (type == INPUT_RELEASE)
        return THROTTLE_RELEASES;
    return type == INPUT_PASTED ? THROTTLE_PASTE : THROTTLE_KEYS;
}
