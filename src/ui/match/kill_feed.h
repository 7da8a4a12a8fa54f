/* Puts the events of a match into words, with the names of those in them. */
#pragma once

#include "ui/match/lineup.h"
#include "ui/messages.h"

/* Call after each tick, and after messages_follow. `player` is the one in view. */
void kill_feed_follow(struct lineup *lineup, struct messages *messages, const struct world *world,
                      const struct player *player);

/* What did it: "shotgun", "barrel", "lava". */
struct phrase kill_feed_cause(struct death death);
