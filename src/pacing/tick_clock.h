/* Lays ticks on real time at 60 Hz, and frames on ticks. It has no clock and does no I/O. */
#pragma once

#include <stdbool.h>

#include "base/clock.h"

enum { TICK_CLOCK_HZ = 60, TICK_CLOCK_BACKLOG = 15 /* ticks; older ones are dropped */ };

struct tick_clock {
    microseconds origin;
    int64_t ticks;
    int credit;             /* each tick earns the frame rate; a frame costs TICK_CLOCK_HZ */
    microseconds led_until; /* see tick_clock_follow */
};

/* A frame is due at once, and the first tick a sixtieth of a second from `now`. */
struct tick_clock tick_clock_start(microseconds now);

/* Takes the next tick that is due by `now`, if there is one. */
bool tick_clock_tick(struct tick_clock *tick_clock, microseconds now, int fps, microseconds *due);

/*
 * For a world that runs on another's clock, and has just moved by so many ticks. While such news
 * keeps coming, frames are laid on it, and this clock's own ticks drift to halfway between: what
 * they send is then fresh, yet safely in time for the other's next.
 */
void tick_clock_follow(struct tick_clock *tick_clock, microseconds now, int fps, int ticks);

bool tick_clock_frame_due(const struct tick_clock *tick_clock);
void tick_clock_frame_drawn(struct tick_clock *tick_clock);

/* When the next tick is due: the time to wake for one who draws no frames. */
microseconds tick_clock_next_at(const struct tick_clock *tick_clock);

/* When to wake: for the next frame, but often enough that the game and its sound run evenly. */
microseconds tick_clock_wake_at(const struct tick_clock *tick_clock, int fps);
