/*
 * The part of aim assist that lies in the controls. With no releases a hand cannot say how far to
 * turn, so what is in sight decides: a tap toward an enemy turns until it is faced.
 */
#pragma once

#include "input/threats.h"

enum { HOMING_RATE = DEGREES(360) / TICKS_PER_SECOND };

enum homing_cue {
    CUE_NONE,
    CUE_TAP,      /* a turn key, not known to be held */
    CUE_RELEASE,  /* one that was let go at once */
    CUE_SILENCED, /* the fire key has cut short a held turn's repeats */
};

/* Starts zeroed. */
struct homing {
    struct threats threats;
    enum homing_cue cue; /* still to be answered */
    int direction;
    bool reversed; /* the cue corrects a turn the other way */
    bool wide;     /* the last tap had nothing to aim at */
    bool active;
    entity enemy;
    microseconds cued_at, turned_at;
    microseconds follow_until; /* it stays on an opponent whom it has reached */
    microseconds coast_until;  /* a silenced turn goes on, ever slower */
};

void homing_cue(struct homing *homing, enum homing_cue cue, int direction, microseconds now);

/* Leaves the turning to the keys. */
void homing_stop(struct homing *homing);

/* Call once a tick. Returns the turn, or 0. */
int homing_turn(struct homing *homing, const struct outlook *outlook, bool running,
                microseconds now);

/* After homing_turn: whether taps are spent on an enemy, and so must turn no further. */
bool homing_takes_taps(const struct homing *homing, microseconds now);
