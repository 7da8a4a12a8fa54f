/*
 * A simulated clock for the real game. lockstep_preload.c, loaded into it, answers its questions
 * about the time and reports each of its waits. The clock moves only while the game waits, so
 * neither side can be late, however busy the machine is.
 */
#pragma once

#include <stdbool.h>

#include "support/home.h"

/* Two FIFOs, named by these variables, carry one time to a message. */
#define LOCKSTEP_WAITS "LOCKSTEP_WAITS" /* from the game: when its wait will end, or NEVER */
#define LOCKSTEP_TIMES "LOCKSTEP_TIMES" /* the reply: what time it is now */

/* Not zero, which the game takes for "long ago". */
#define LOCKSTEP_START (1000 * SECOND)

struct lockstep;

struct lockstep *lockstep_new(void);
void lockstep_free(struct lockstep *lockstep);

/* As home_spawn. The program may be the game, or a shell that starts one game. */
pid_t lockstep_spawn(const struct lockstep *lockstep, const struct home *home,
                     const char *const *argv, const char *const *changes, const int streams[3]);

/*
 * Moves the clock by up to a millisecond, and lets the game work if its wait is over or if `bytes`
 * have moved since the last step. False while it is still working.
 */
bool lockstep_step(struct lockstep *lockstep, bool bytes);

microseconds lockstep_now(const struct lockstep *lockstep);
bool lockstep_is_working(const struct lockstep *lockstep);

/* Whether the game waits with no timeout. */
bool lockstep_is_asleep(const struct lockstep *lockstep);
