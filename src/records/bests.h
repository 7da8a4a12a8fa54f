/*
 * A player's bests on the campaign's levels, and the log in which they are stored. Reading keeps
 * the best of all that is there, so a log is only ever appended to, and two logs join end to end.
 */
#pragma once

#include "content/course.h"
#include "game/kind.h"
#include "journal/record.h"

enum { BESTS_SIZE_LIMIT = 256 << 10 };

/* Of one way through a level; or the best of each figure over many. */
struct level_result {
    uint64_t design; /* the digest of the level's text */
    int ticks;       /* 0 if there is no result */
    int score;       /* earned in that level */
    int kills, kill_total, secrets, secret_total;
};

struct level_choice {
    int number; /* from 1 */
    enum skill skill;
};

/* Starts zeroed. */
struct bests {
    unsigned reached; /* bit n for level n */
    struct level_result results[CAMPAIGN_LEVELS][SKILL_COUNT];
    struct level_choice latest; /* of the last result; its number is 0 if there is none */
    int damaged;                /* bytes of the log that could not be read */
    int damage_known;           /* how many there were when the player was last told */
};

enum { BEST_TIME = 1, BEST_SCORE = 2, BEST_KILLS = 4, BEST_SECRETS = 8 };

static inline struct level_result bests_of(const struct bests *bests, struct level_choice level)
{
    return bests->results[level.number - 1][level.skill];
}

/* Returns the bits of the figures that it betters: all, if it is the first on that design. */
unsigned bests_add(struct bests *bests, struct level_choice level, struct level_result result);

/* Any bytes will do: damage costs only the records that it touches. */
struct bests bests_read(struct text log);

void bests_put_result(struct buffer *log, struct level_choice level, struct level_result result);

/* Notes the levels reached, and the damage that is known. */
void bests_put_state(struct buffer *log, const struct bests *bests);
