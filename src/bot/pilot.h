/* Carries out an intent with commands, turning no faster than the keys could. */
#pragma once

#include "bot/intent.h"
#include "game/world.h"

struct pilot {
    struct random random;
    int turning;         /* ticks for which it has turned one way; negative to the left */
    struct point anchor; /* where it last made headway, and when */
    int anchored_at;
    angle jiggle;
};

void pilot_start(struct pilot *pilot, const struct world *world, const struct player *player);

/* When it has got nowhere for a while, and was not `content` to, it steps some other way. */
void pilot_get_unstuck(struct pilot *pilot, const struct world *world, const struct player *player,
                       bool content, struct intent *intent);

/* Sidestepping may end at a wall, but not over an edge or in a hazard. */
void pilot_mind_footing(const struct world *world, struct stance stance, struct intent walking,
                        struct intent *intent);

/* All but the trigger and aim assist. */
struct command pilot_command(struct pilot *pilot, const struct world *world,
                             const struct player *player, struct intent intent);
