/* Lays ticks on real time at 60 Hz, and frames on ticks. It has no clock and does no I/O. */
#pragma once

#include <stdbool.h>

#include "base/clock.h"

enum { METRONOME_HZ = 60, METRONOME_BACKLOG = 15 /* ticks; older ones are dropped */ };

struct metronome {
    microseconds origin;
    int64_t ticks;
    int credit; /* each tick earns the frame rate; a frame costs METRONOME_HZ */
};

/* A frame is due at once, and the first tick a sixtieth of a second from `now`. */
struct metronome metronome_start(microseconds now);

/* Takes the next tick that is due by `now`, if there is one. */
bool metronome_tick(struct metronome *metronome, microseconds now, int fps, microseconds *due);

bool metronome_frame_due(const struct metronome *metronome);
void metronome_frame_drawn(struct metronome *metronome);

/* When to wake: for the next frame, but often enough that the game and its sound run evenly. */
microseconds metronome_wake_at(const struct metronome *metronome, int fps);
