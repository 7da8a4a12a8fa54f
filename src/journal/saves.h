/* A directory of journals: the runs to continue, to submit and to watch again. */
#pragma once

#include "journal/summary.h"

/* How many of the runs that wait for nothing are kept. */
enum { SAVES_KEPT = 50 };

struct save {
    char *path;
    struct run_summary summary; /* as recorded: up to five seconds behind after a crash */
    int64_t played;             /* Unix time */
    size_t size;
    bool in_play;  /* another game holds it; run_resume takes it over */
    bool awaiting; /* finished, ranked, young enough, and neither submitted nor declined */
};

struct saves {
    struct save *items;
    int count;
};

/* The player's own directory. The caller frees it. */
char *saves_home(void);

/* A path for a new journal. The caller frees it. */
char *saves_fresh_path(const char *directory);

/* Lists in `directory` a journal that was recorded elsewhere. */
bool saves_link(const char *directory, const char *file);

/*
 * Newest first, from the two ends of each file. A run in which the player never did anything is
 * left out, unless nothing else could be continued. A missing directory is empty.
 */
struct saves saves_list(const char *directory);
void saves_free(struct saves *saves);

/* What --resume continues: the newest unfinished run, or NULL. */
const struct save *saves_interrupted(const struct saves *saves);

/* Notes that the run in the journal at `path` was submitted or declined. */
void saves_settle(const char *directory, const char *path);

/* `path` is a save's. Of a run recorded elsewhere, only the link goes. */
bool saves_delete(const char *path, struct problem *problem);

/* Deletes the oldest beyond SAVES_KEPT; never one in play, or still to be resumed or submitted. */
void saves_prune(const char *directory);
