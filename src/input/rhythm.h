/* Tells a key's repeats from its taps by their timing, and learns that timing as it goes. */
#pragma once

#include <stdbool.h>

#include "base/clock.h"

enum beat {
    BEAT_PRESS,  /* another key than the last, or the same after a long time */
    BEAT_TAP,    /* the same key again, too soon to be its first repeat */
    BEAT_UNSURE, /* a tap or a repeat: only a repeat close behind it can tell */
    BEAT_REPEAT,
    BEAT_BURST, /* it was queued behind the last one, on a stalled link */
};

enum { RHYTHM_SAMPLES = 16 };

/* The latest measurements of one duration. */
struct timings {
    microseconds values[RHYTHM_SAMPLES];
    int count;
};

struct rhythm {
    microseconds delay;    /* from a press to its first repeat */
    microseconds interval; /* between repeats */
    microseconds slack;    /* how late a repeat may be, on this link */

    uint32_t key;       /* the last one, or 0 */
    microseconds time;  /* of its last beat */
    microseconds gap;   /* before that beat */
    microseconds pause; /* before the repeats began, if that may have been the delay; or 0 */
    int repeats;        /* in a row */
    bool late;          /* the last beat came after the key had been given up for released */
    struct timings delays, intervals;
};

/* Assumes the slowest timing in common use, so that nothing stalls before it has learnt. */
struct rhythm rhythm_start(void);

enum beat rhythm_hear(struct rhythm *rhythm, uint32_t key, microseconds time);

/* After BEAT_REPEAT: no delay came before it, so it may as well be a very quick second tap. */
bool rhythm_is_lone_repeat(const struct rhythm *rhythm);

/* How long a key that is still down can be silent: after its press, and after a repeat. */
microseconds rhythm_press_silence(const struct rhythm *rhythm);
microseconds rhythm_repeat_silence(const struct rhythm *rhythm);
