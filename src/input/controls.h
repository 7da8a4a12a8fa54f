/* Works out what the player is holding, from keys that may never report a release. */
#pragma once

#include "game/command.h"
#include "game/tuning.h"
#include "input/bindings.h"
#include "input/outlook.h"

enum scheme { SCHEME_HOLD, SCHEME_CRUISE };

struct handling {
    enum scheme scheme;
    int turn_percent; /* of the tuning's turn rates */
    bool aim_assist;
};

struct controls;

/* Free it with free(). */
struct controls *controls_create(void);

/* Give it every key of play, ACTION_NONE too: any key silences the one held before it. */
void controls_key(struct controls *controls, const struct handling *handling, enum action action,
                  const struct input *input);

/* The command for the tick that falls at `now`. With no `outlook`, the keys alone decide it. */
struct command controls_command(struct controls *controls, const struct handling *handling,
                                const struct tuning *tuning, const struct outlook *outlook,
                                microseconds now);

/*
 * After controls_command: the next of ACTION_MAP to ACTION_CHAT that is due, or ACTION_NONE. Each
 * comes once for a press, however long the key is held.
 */
enum action controls_take_action(struct controls *controls);

/* Lets go of every key, and keeps what it has learnt of the repeat timing. */
void controls_release(struct controls *controls);
