/* Takes a key to the top screen, and works the keys that every dialog shares. */
#pragma once

#include "app/stack.h"

void keys_deliver(struct screen_stack *stack, struct services *services, const struct input *input);
