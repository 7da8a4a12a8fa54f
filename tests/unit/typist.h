/* A simulated keyboard and link, in front of the real decoder, bindings and controls. */
#pragma once

#include "input/controls.h"

#define LEFT "\033[D"
#define RIGHT "\033[C"

struct keyboard {
    int delay_ms, interval_ms;
    int jitter_ms; /* each key is up to this late, at random */
};

/* What the ticks of a stretch of time added up to. */
struct motion {
    double forward, strafe; /* tiles */
    double degrees;
    int ticks, moving_ticks, turning_ticks, firing_ticks;
    int changes; /* of the command, each a run in a journal */
    int acts[ACTION_COUNT];
    struct command last;
};

/* There is one typist, and this starts it afresh. */
void typist_start(struct keyboard keyboard, uint64_t seed);
struct handling *typist_handling(void);
struct controls *typist_controls(void);

/* From now on the commands drive the first player of this world, and the controls see it. */
void typist_enter(struct world *world);

void typist_tap(const char *key);

/* The key repeats until another is pressed or typist_let_go. */
void typist_hold(const char *key);
void typist_let_go(void);

/* The held key goes on repeating, as other bytes: Shift has gone down or up. */
void typist_modify(const char *key);

/* Nothing arrives for this long, and then all of it at once. */
void typist_stall(int milliseconds);

struct motion typist_wait(int milliseconds);
