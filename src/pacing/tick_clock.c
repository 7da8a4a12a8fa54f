#include "pacing/tick_clock.h"

#include <assert.h>

#include "base/util.h"

enum { LONGEST_SLEEP_TICKS = 3 };

#define PERIOD (SECOND / TICK_CLOCK_HZ)

struct tick_clock tick_clock_start(microseconds now)
{
    return (struct tick_clock){.origin = now, .credit = TICK_CLOCK_HZ};
}

static microseconds time_of(const struct tick_clock *tick_clock, int ticks_ahead)
{
    return tick_clock->origin + (tick_clock->ticks + ticks_ahead) * SECOND / TICK_CLOCK_HZ;
}

/* A late frame lets the next come early, but two are never due on the same tick. */
static void earn(struct tick_clock *tick_clock, int credit)
{
    tick_clock->credit = int_min(tick_clock->credit + credit, 2 * TICK_CLOCK_HZ - 1);
}

bool tick_clock_tick(struct tick_clock *tick_clock, microseconds now, int fps, microseconds *due)
{
    if (now < time_of(tick_clock, 1))
        return false;
    if (now > time_of(tick_clock, TICK_CLOCK_BACKLOG))
        tick_clock->origin += now - time_of(tick_clock, TICK_CLOCK_BACKLOG);
    *due = time_of(tick_clock, 1);
    tick_clock->ticks++;
    if (*due > tick_clock->led_until)
        earn(tick_clock, fps);
    return true;
}

void tick_clock_follow(struct tick_clock *tick_clock, microseconds now, int fps, int ticks)
{
    earn(tick_clock, fps * int_min(ticks, TICK_CLOCK_BACKLOG));
    tick_clock->led_until = now + LONGEST_SLEEP_TICKS * PERIOD;
    /* News can be late but never early, so the earliest tells most about the other clock. */
    microseconds lateness = now + PERIOD / 2 - time_of(tick_clock, 1);
    tick_clock->origin += lateness < 0 ? lateness / 4 : time_min(lateness, PERIOD) / 64;
}

bool tick_clock_frame_due(const struct tick_clock *tick_clock)
{
    return tick_clock->credit >= TICK_CLOCK_HZ;
}

void tick_clock_frame_drawn(struct tick_clock *tick_clock)
{
    tick_clock->credit = int_max(tick_clock->credit - TICK_CLOCK_HZ, 0);
}

microseconds tick_clock_next_at(const struct tick_clock *tick_clock)
{
    return time_of(tick_clock, 1);
}

microseconds tick_clock_wake_at(const struct tick_clock *tick_clock, int fps)
{
    assert(fps > 0);
    int ticks = time_of(tick_clock, 1) > tick_clock->led_until ? LONGEST_SLEEP_TICKS : 1;
    if (!tick_clock_frame_due(tick_clock))
        ticks = int_min(ticks, (TICK_CLOCK_HZ - tick_clock->credit + fps - 1) / fps);
    return time_of(tick_clock, ticks);
}
