/* The best guess at the fire key, when no release will be reported. */
#pragma once

#include "game/tuning.h"
#include "input/rhythm.h"

/* Starts zeroed. */
struct trigger {
    microseconds heard; /* the fire key's last beat */
    microseconds until;
    bool tapped;  /* that beat was no repeat, so the gun stops before it can fire twice */
    bool shifted; /* Shift stood for the fire key, and the next key says if it still does */
};

/* The fire key was heard, or a key with Shift; `rhythm` has taken that beat in. */
void trigger_beat(struct trigger *trigger, bool shifted, enum beat beat,
                  const struct rhythm *rhythm);

/* Another key was heard. Held fire goes on under one that aims. */
void trigger_carry(struct trigger *trigger, bool aiming, const struct rhythm *rhythm);

bool trigger_is_pulled(const struct trigger *trigger, const struct tuning *tuning,
                       microseconds now);
