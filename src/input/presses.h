/* The actions that happen once for a press, however long the key is held. */
#pragma once

#include "input/bindings.h"
#include "input/outlook.h"
#include "input/rhythm.h"

/* Starts zeroed. */
struct presses {
    uint32_t due;    /* bits of enum action: presses that are still to act */
    uint32_t unsure; /* the same, for a press that a repeat may yet disprove */
    microseconds unsure_until;
    bool half_turned; /* an about-turn is two quick turns, and one is still to come */
};

/* A key that is known to have just come down. */
void presses_add(struct presses *presses, enum action action);

/* A key that may be a repeat; `rhythm` has taken that beat in. */
void presses_guess(struct presses *presses, enum action action, enum beat beat,
                   const struct rhythm *rhythm);

/* Moves those that the rules act on into the command. `outlook` may be NULL. */
void presses_put(struct presses *presses, const struct outlook *outlook, microseconds now,
                 struct command *command);

bool presses_take(struct presses *presses, enum action action);
