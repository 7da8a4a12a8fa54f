/* Tells the player of what goes on behind the screens: sound, the journal and the board. */
#pragma once

#include "app/stack.h"

/* Asks for a notice or a remark about anything that is new. */
void notices_show_new(struct screen_stack *stack, struct services *services);

/* Where it gets in nobody's way. */
void notices_mention(struct screen_stack *stack, struct services *services, ink color,
                     const char *text);
