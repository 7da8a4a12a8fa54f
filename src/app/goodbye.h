/* What is left on the terminal when the game ends. */
#pragma once

#include "app/stack.h"

/* Call after the last write of any run, with the screens still open. */
void goodbye_say(const struct profile *profile, const struct screen_stack *stack);
