/* The leaderboard, through glyphfire-scores. Nothing here waits. */
#pragma once

#include "base/clock.h"
#include "base/file.h"
#include "scores/entry.h"

/* The strings must outlive the board. */
struct board_setup {
    const char *database; /* NULL for the usual one */
    const char *saves;    /* where a run that got its verdict is settled; may be NULL */
    bool hosted;
};

enum board_state {
    BOARD_WORKING,
    BOARD_WAITING, /* rate-limited or busy, as `problem` says; it is tried again by itself */
    BOARD_DONE,
    BOARD_REFUSED, /* the run does not count, as `problem` says */
    BOARD_FAILED,  /* the board is out of order, as `problem` says; the run still awaits */
};

struct board_job {
    enum board_state state;
    struct problem problem;
    int rank;               /* of a submission, from 1; 0 if it missed the top 20 */
    int64_t id;             /* of its entry, if it has a rank */
    struct entries entries; /* of a list */
    struct text journal;    /* of a fetch; to keep it for replay_adopt, set `bytes` to NULL */
};

struct board;

/* Starts no process until there is a job. */
struct board *board_open(struct board_setup setup);

/* Frees every job. A run whose submission is cut short still awaits. */
void board_close(struct board *board);

/* Jobs run in order, but one that is waiting holds up no other. None of these returns NULL. */
struct board_job *board_submit(struct board *board, const char *path, const char *name);
struct board_job *board_list(struct board *board, struct board_query query);
struct board_job *board_fetch(struct board *board, int64_t id);
struct board_job *board_remove(struct board *board, int64_t id);

/* Whether the journal at `path`, or with NULL any journal, is still on its way. */
bool board_is_submitting(const struct board *board, const char *path);

/* Gives a job back, at any time; NULL is fine. A submission goes on to its end regardless. */
void board_release(struct board *board, struct board_job *job);

/* For the loop: call board_wake when this can be read (-1 for none), or at this time (or NEVER). */
int board_descriptor(const struct board *board);
microseconds board_wake_at(const struct board *board);

/* True if any job's state changed. Harmless at any time. */
bool board_wake(struct board *board, microseconds now);
