/* How a bot plays where releases are reported: each hand holds keys of its own, as does a thumb. */
#pragma once

#include "bot/typing.h"

/* Starts zeroed. All are ticks. */
struct holding {
    int left_ready_at, right_ready_at, thumb_ready_at;
    int lift_at[ACTION_COUNT]; /* of a key that is down for a set time; else 0 */
};

/* Returns the tick at which to call it again. */
int holding_act(struct holding *holding, struct bot_keyboard *keyboard, const struct touch *touch,
                const struct intent *intent);

/* Call once a tick. */
void holding_tick(struct holding *holding, struct bot_keyboard *keyboard);
