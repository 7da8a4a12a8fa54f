/* What a player brings into a level. */
#pragma once

#include "game/world.h"

/* Makes safe a carry that may come from a file, or from other tuning. */
struct carry carry_admit(const struct world *world, struct carry carry);

/* For one who joins or respawns: the level's kit and, in co-op, every weapon that a friend has. */
struct carry carry_join(const struct world *world);
