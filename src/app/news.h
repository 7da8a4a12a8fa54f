/* Tells the player of what goes on behind the screens: sound, the journal, the board and data. */
#pragma once

#include "app/stack.h"

/* Asks for a notice or a remark about anything that is new. */
void news_tell(struct screen_stack *stack, struct services *services);

/* Takes up the files of --data if they have changed, and says how that went. True if they had. */
bool news_reload_data(struct screen_stack *stack, struct services *services);

/* Has a guest's game take up the operator's changes, and tells the guest of them. */
void news_reload_host(struct screen_stack *stack, struct services *services);
