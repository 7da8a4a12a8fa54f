/*
 * The best guess at one pair of opposite keys, such as forward and back, when no release will be
 * reported. A press is taken for a tap, spread over the repeat delay, until repeats prove a hold.
 */
#pragma once

#include "input/rhythm.h"

enum pace {
    PACE_STILL,
    PACE_TAP,
    PACE_DOUBT, /* another key silenced it before it could prove to be a hold */
    PACE_FULL,
};

/* How one pair of keys answers to taps. */
struct push_style {
    int rush_percent; /* the share of a tap that comes at once; the rest is spread */
    int taps_to_run;  /* this many quick taps in a row bring full speed */
};

struct push {
    int direction; /* -1 or 1 */
    enum pace pace;
    microseconds began;      /* when it reached this pace */
    microseconds pace_until; /* after this, only the spread part of a tap is left */
    microseconds rush_until;
    microseconds until;
    microseconds span; /* that the tap is spread over */
    int size_percent;  /* of a tap, with what earlier ones still owed */
    int quick_taps;
    microseconds fading_since; /* or 0 */
    bool repeated;             /* its last beat was a repeat */
    bool carried;              /* it goes on under another key */
    bool braking; /* the tap ended a carry the other way, and may mean no more than that */
};

/* Its own key was heard; `rhythm` has taken that beat in. */
void push_beat(struct push *push, const struct push_style *style, int direction, enum beat beat,
               const struct rhythm *rhythm);

/* Another key was heard, which silences this one whether it is still down or not. */
void push_carry(struct push *push, const struct rhythm *rhythm);

/*
 * Call once a tick. A carry dies away from when `stopping` is first true. Returns the percentage
 * of its speed that is left.
 */
int push_fade(struct push *push, bool stopping, microseconds now);

/* Ends a hold or a carry. A tap runs its course. */
void push_drop(struct push *push, microseconds now);

/* Whether its key is repeating, as against being tapped quickly. */
bool push_is_held(const struct push *push, microseconds now);

enum pace push_pace(const struct push *push, microseconds now);

/* At PACE_TAP or PACE_DOUBT: how far to go in the tick at `now`, if a whole tap goes `distance`. */
int push_tap_step(const struct push *push, const struct push_style *style, int distance,
                  microseconds now);
