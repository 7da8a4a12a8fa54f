/* What the player hears of an event: which effect, how loud, and from where. */
#pragma once

#include "audio/cue.h"
#include "game/world.h"

/* False if the event makes no sound, or is too far away. */
bool sound_cue_for(const struct world *world, const struct player *player,
                   const struct event *event, struct cue *cue);

/* Whether the event is worth a ring to a player who has only the terminal's bell. */
bool sound_rings_for(const struct event *event, entity listener);
