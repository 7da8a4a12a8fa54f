/* A network of the test's own, whose loopback it may slow. Needs Linux, tc and root. */
#pragma once

#include <stdbool.h>

#include "support/home.h"

/* Moves this process, and all that it starts from now on, into one. False where it may not. */
bool loopback_isolate(struct home *home);

/* Only once isolated. */
void loopback_limit(struct home *home, int kbit);
