/* Working the game's dialogs on a rig. Those that open during play need a simulated clock. */
#pragma once

#include "support/rig.h"

/* Moves down to the row that begins with `label`. */
void menu_go_to(struct rig *rig, const char *label);

/* The same, and presses Enter. */
void menu_choose(struct rig *rig, const char *label);
