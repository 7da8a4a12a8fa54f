/* Wounds, deaths and explosions. */
#pragma once

#include "game/world.h"

struct blow {
    int damage;
    int piercing_percent; /* of the victim's armour that it ignores */
    int stagger_percent;  /* of the victim's own chance to flinch */
    entity attacker;
};

/* `victim` is alive. */
void damage_actor(struct world *world, struct actor *victim, struct blow blow);

/* An enemy's blow or missile lands on `victim`, if they are still there. */
void damage_by_enemy(struct world *world, entity victim, int damage, int attacker);

/* One bullet, pellet or lick of the weapon in the attacker's hand lands on an opponent. */
void damage_by_weapon(struct world *world, entity victim, const struct player *attacker);

void damage_by_burning(struct world *world, const struct player *victim);
void damage_by_floor(struct world *world, const struct player *victim,
                     const struct floor_effect *effect);

/* `charge` is what goes off, and may have been removed. An enemy is spared by its own rocket. */
void damage_blast(struct world *world, const struct blast_tuning *blast, const struct actor *charge,
                  enum kind cause, entity attacker);

/* For anything that can be hurt, once it is dead. */
void damage_settle(struct world *world, struct actor *actor);
