/* From keys to commands, for the player whom the playfield shows: alone, or in a match. */
#pragma once

#include "screens/screen.h"

/* Gives the controls a key. Returns its action if it has just been pressed, or else ACTION_NONE. */
enum action steering_key(struct services *services, const struct input *input);

/* The command for the tick that falls at `due`. It also carries out the keys that toggle. */
struct command steering_command(struct services *services, microseconds due);
