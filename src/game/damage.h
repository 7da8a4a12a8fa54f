/* Wounds to actors, and their deaths. */
#pragma once

#include "game/world.h"

struct blow {
    int damage;
    int piercing_percent; /* of the victim's armour that it ignores */
    int stagger_percent;  /* of the victim's own chance to flinch */
    entity attacker;
};

/* world_emit, for a blow. */
struct event *damage_emit(struct world *world, enum event_type type, entity attacker, entity victim,
                          enum kind kind, struct point position);

/* `victim` is alive. */
void damage_actor(struct world *world, struct actor *victim, struct blow blow);

/* An enemy's blow or missile lands on `victim`, if they are still there. */
void damage_by_enemy(struct world *world, entity victim, int damage, int attacker);

/* For anything that can be hurt, once it is dead. */
void damage_settle(struct world *world, struct actor *actor);
