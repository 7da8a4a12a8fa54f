/*
 * A player's bests on the campaign's levels, and the log in which they are stored. Reading keeps
 * the best of all that is there, so a log is only ever appended to.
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

/*
 * Any bytes will do: damage costs only the records that it touches. `designs` are those of today's
 * levels. A result on another counts only where there is none on that, whichever came first.
 */
struct bests bests_read(struct text log, const uint64_t designs[CAMPAIGN_LEVELS]);

/* What to append to `own` so that it has all of `other`: one result for each design, at most. */
struct buffer bests_to_join(struct text own, struct text other);

void bests_put_result(struct buffer *log, struct level_choice level, struct level_result result);

/* Notes the levels reached, and the damage that is known. */
void bests_put_state(struct buffer *log, const struct bests *bests);
