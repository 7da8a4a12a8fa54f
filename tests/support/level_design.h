/* What every level that the game ships or generates must do, beyond being readable. */
#pragma once

#include "content/assets.h"
#include "game/level.h"
#include "game/tuning.h"

/* Fails the test with the reader's message if `source` has a fault. */
void design_read(struct source source, struct level *out);

/* Each skill can be won with no secret, and all that lives or can be taken is within reach. */
void design_assert_fair(const struct level *level);

/* The start has furniture in view, holds no danger, and has no door that opens by itself. */
void design_assert_safe_start(const struct level *level);

/* A player who waits at the start for two minutes, on hard, is unhurt, and perhaps `unseen` too. */
void design_assert_left_alone(const struct level *level, bool unseen);

/* The built-in tuning. */
const struct tuning *design_tuning(void);

/* Spawns from kind `first` to `last` on that skill. */
int design_count(const struct level *level, enum skill skill, enum kind first, enum kind last);

int design_secrets(const struct level *level);
