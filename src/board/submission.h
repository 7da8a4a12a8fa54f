/* The last run that was sent to the leaderboard, and how that went. */
#pragma once

#include "board/board.h"
#include "session/run.h"

/* Starts zeroed, but for the board. */
struct submission {
    struct board *board;
    struct board_job *job; /* NULL before the first */
    char *journal;
    enum board_state told; /* the state that the player knows of */
    bool acknowledge;      /* the player asked for it, and has heard nothing yet */
};

/* Leaves the board open. */
void submission_free(struct submission *submission);

/* `asked`: the player chose to send it, and so is told at once that it is on its way. */
void submission_send(struct submission *submission, const char *journal, const char *name,
                     bool asked);

/* In these two, `run` may be NULL. */
bool submission_is_of(const struct submission *submission, const struct run *run);

/* Whether the run has ended, counts, and has not gone to the board yet. */
bool submission_is_due(const struct submission *submission, const struct run *run);

/* True once for each change that the player should hear of. */
bool submission_take_news(struct submission *submission);

/* How it stands, as a sentence. */
struct problem submission_describe(const struct submission *submission);
