/* Explosions. */
#pragma once

#include "game/world.h"

/* `charge` is what goes off, and may have been removed. An enemy is spared by its own rocket. */
void blast_burst(struct world *world, const struct blast_tuning *blast, const struct actor *charge,
                 enum kind cause, entity attacker);
