/* Whole matches played by bots alone, and the models of people that measure them. */
#pragma once

#include "bot/deathmatch/contestant.h"
#include "content/course.h"

struct entrant {
    const struct talent *talent;
    const struct hands_setup *hands; /* NULL for one of the game's own bots */
};

/* For a keyboard, whose hands add the reaction time. Neither hears: ssh carries no sound. */
extern const struct talent practised_talent, newcomer_talent;

struct venue {
    struct tuning tuning;
    struct level level;
    struct world world;
    long ticks; /* of all that has been played here */
};

/* With the built-in tuning; free it with free(). These abort if a text cannot be read. */
struct venue *venue_create(void);
void venue_load(struct venue *venue, enum course_mode mode, int number);
void venue_load_text(struct venue *venue, const char *text);

/* Called before every tick. It may change the commands. */
typedef void contest_watcher(const struct world *world, struct command *commands);

/* For the bot in a seat, or for a level. */
uint64_t contest_seed(uint64_t seed, int part);

/* To its end, which `venue->world` then shows. `watch` may be NULL. */
void contest_play(struct venue *venue, const struct entrant *entrants, int count, uint64_t seed,
                  contest_watcher *watch);

/* A bot that stays in one place for longer is stuck. */
enum { LONGEST_LOITER = 12 * TICKS_PER_SECOND };

/* The longest that any has stayed within a tile of one spot, outside a fight. Starts zeroed. */
struct loitering {
    struct point anchors[WORLD_PLAYER_LIMIT], worst_place;
    int ticks[WORLD_PLAYER_LIMIT], worst_ticks;
};

void loitering_watch(struct loitering *loitering, const struct world *world);

/* The campaign on normal, until they win or fail. Returns whether they won. */
bool contest_play_coop(struct venue *venue, int count, uint64_t seed);
