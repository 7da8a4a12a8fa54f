/*
 * Whether Shift is down, where it is not reported as a key. It leaves another key's repeats
 * running, so it is the one second key that can be held. An arrow says so outright. A letter only
 * changes case, as it does for Caps Lock, so that counts only in the middle of its repeats.
 */
#pragma once

#include "input/decoder.h"
#include "input/rhythm.h"

/* Starts zeroed. */
struct shift {
    bool down;
    bool caps_lock;      /* as far as can be told */
    int doubts;          /* separate presses in a row whose case says otherwise */
    int plain_beats;     /* more beats of this key in which a change of case would be Shift */
    microseconds proven; /* when Shift was last sure to be down */
    microseconds heard;
};

/* `rhythm` has taken that beat in. Returns `down`. */
bool shift_hear(struct shift *shift, const struct input *input, enum beat beat,
                const struct rhythm *rhythm);
