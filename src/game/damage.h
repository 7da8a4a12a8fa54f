/* Wounds, deaths and explosions. */
#pragma once

#include "game/world.h"

struct blow {
    int damage;
    int piercing_percent; /* of the victim's armour that it ignores */
    int stagger_percent;  /* of the victim's own chance to flinch */
    int attacker;         /* an index or THE_PLAYER */
};

/* `victim` is alive. */
void damage_actor(struct world *world, struct actor *victim, struct blow blow);

void damage_player(struct world *world, int damage, enum kind cause, struct point source);

/* An enemy's blow or missile lands on `victim`: an index or THE_PLAYER. */
void damage_by_enemy(struct world *world, int victim, int damage, int attacker);

/* An enemy is spared by its own rocket. */
void damage_blast(struct world *world, const struct blast_tuning *blast, struct point centre,
                  enum kind cause, int attacker);

/* For anything that can be hurt, once it is dead. */
void damage_settle(struct world *world, struct actor *actor);
