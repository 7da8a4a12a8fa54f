/* A match and its games in one process, joined by buffers, on a clock that counts ticks. */
#pragma once

#include "match/client/match_client.h"
#include "match/process/hub.h"
#include "support/home.h"

enum { SIM_GAMES = 12 };

struct sim_game {
    struct match_client client;
    struct peer *peer;   /* NULL while it is not connected */
    struct hello hello;  /* a test may change it before sim_connect */
    bool stalled;        /* it neither reads nor writes */
    bool idle;           /* it reads, but sends no commands */
    bool deaf;           /* it reads, and throws all away */
    size_t bytes_a_tick; /* that reach it; 0 for any number */
    struct command command;
};

struct match_sim {
    struct hub hub;
    struct sim_game games[SIM_GAMES];
    struct buffer truths; /* the match's own hashes */
    int comparisons;      /* of a game's world with one of those; a difference fails at once */
};

/* Game N is called "Game N", and has a secret of its own. */
struct match_sim *sim_new(struct match_terms terms);
void sim_free(struct match_sim *sim);

/* The usual terms of a mode, from its first level. */
struct match_terms sim_terms(enum game_mode mode, int bots);

/* The same terms with the built-in tuning, in which one piece of text is replaced. */
struct match_terms sim_retune(struct home *home, struct match_terms terms, const char *old,
                              const char *instead);

/* Each takes a game by its number. Joining runs until it has been answered and has caught up. */
void sim_connect(struct match_sim *sim, int number);
struct sim_game *sim_join(struct match_sim *sim, int number);
void sim_quit(struct match_sim *sim, int number);
void sim_kill(struct match_sim *sim, int number);

void sim_run(struct match_sim *sim, int ticks);

struct command sim_any_command(struct random *random);

/* Games join, watch, stall, crawl and press keys at random, and quit or die after `stay` ticks or
 * so. */
void sim_run_chaos(struct match_sim *sim, uint64_t seed, int ticks, int stay);

static inline const struct simulation *sim_truth(const struct match_sim *sim)
{
    return referee_simulation(&sim->hub.referee);
}
