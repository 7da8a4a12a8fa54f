/* Which runs may go on a leaderboard. The game and the keeper ask the same questions. */
#pragma once

#include "journal/journal.h"

enum { DAY_SECONDS = 24 * 60 * 60, RANKING_AGE_LIMIT = 21 * DAY_SECONDS };

/* The UTC date of a Unix time, as YYYYMMDD. */
int ranking_day(int64_t time);

static inline bool ranking_has_board(enum course_mode mode)
{
    return mode == COURSE_CAMPAIGN || mode == COURSE_DAILY || mode == COURSE_DESCENT;
}

/* Whether a level start leaves a run ranked. If not, `problem` says why. */
bool ranking_check_level(const struct header *header, const struct checkpoint *checkpoint,
                         struct source tuning, struct problem *problem);

/* The same for every level of a journal. It believes no mark. */
bool ranking_check(const struct journal *journal, struct problem *problem);

/* If `text` is the built-in file `name`, comments and blank lines aside, it becomes that file. */
bool ranking_find_built_in(struct assets *built_in, const char *name, struct source *text);

/* Whether a campaign level and its tuning are this build's, or a release's, with those rules. */
bool ranking_is_own_campaign(int rules, struct source tuning, const struct checkpoint *checkpoint);

/* Comments and blank lines aside. */
bool ranking_same_level(struct source a, struct source b);

bool source_equals(struct source a, struct source b);
