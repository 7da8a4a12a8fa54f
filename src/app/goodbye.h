/* What is left on the terminal when the game ends. */
#pragma once

#include "profile/profile.h"

/* Call after the last write of `run`, which may be NULL. */
void goodbye_say(const struct profile *profile, const struct run *run);
