/* A small world for tests of the rules, from a level's text and the built-in tuning. */
#pragma once

#include "content/course.h"
#include "game/world.h"
#include "support/test.h"

struct arena {
    struct tuning tuning; /* a test may change it at any time */
    struct level level;
    struct world world;
    int counts[EVENT_TYPE_COUNT]; /* since the start */
    struct event last[EVENT_TYPE_COUNT];
};

extern struct arena arena;

/* Starts on normal skill, with every weapon and full pouches. Returns the world. */
struct world *arena_start(const char *level_text);

/* Takes a built-in level, and its tuning, for the next restart. */
void arena_load(struct assets *assets, enum course_mode mode, int number, uint64_t seed);

/* Starts the same level again, with the tuning as it now is. */
void arena_restart(enum skill skill, uint64_t seed);

/* The same, as a match of so many seats, all taken and none in its safe time. */
void arena_restart_team(int players, enum skill skill, uint64_t seed);
void arena_restart_deathmatch(int players, uint64_t seed);

/* One tick, with a command for each player. */
void arena_tick(const struct command *commands);

/* The first two players give these, and any others stand. */
void arena_run_pair(struct command first, struct command second, int ticks);

/* Here and in arena_until, the first player gives the command and any others stand. */
void arena_run(struct command command, int ticks);

/* Runs until the next such event, and returns the ticks taken. Fails after `limit` ticks. */
int arena_until(struct command command, enum event_type type, int limit);

/* The first actor of a kind, or NULL; and how many there are. */
struct actor *arena_find(enum kind kind);
int arena_count(enum kind kind);

/* For tests of enemies that must not end with the player's death. */
void arena_make_harmless(void);

void arena_place_player(double x, double y, double degrees);

static inline double tiles(fixed value)
{
    return (double)value / FIXED_ONE;
}

#define assert_near(value, expected, margin)                                                       \
    assert_float_equal((float)(value), (float)(expected), (float)(margin))

#define STAND ((struct command){0})
#define WALK ((struct command){.forward = COMMAND_FULL})
#define EMPTY ((struct command){.presence = PRESENCE_EMPTY})
#define AWAY ((struct command){.presence = PRESENCE_AWAY})
#define NEWCOMER ((struct command){.presence = PRESENCE_NEW})
#define PRESS(bits) ((struct command){.buttons = (bits)})
