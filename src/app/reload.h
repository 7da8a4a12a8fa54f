/* Takes up files that change while the game runs. */
#pragma once

#include "app/stack.h"

/* Takes up the files of --data if they have changed, and says how that went. True if they had. */
bool reload_data(struct screen_stack *stack, struct services *services);

/* Has a guest's game take up the operator's changes, and tells the guest of them. */
void reload_host(struct screen_stack *stack, struct services *services);
