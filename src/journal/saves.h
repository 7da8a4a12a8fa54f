/* A directory of journals: the runs to continue, to submit and to watch again. */
#pragma once

#include "journal/summary.h"

/*
 * Of the runs that ended in death: how many of the newest are kept, and of the best of each kind.
 */
enum { SAVES_KEPT = 50, SAVES_BEST_KEPT = 10 };

enum save_fault { SAVE_SOUND, SAVE_DAMAGED, SAVE_NEWER, SAVE_UNREADABLE, SAVE_OF_A_MATCH };

struct save {
    char *path;
    enum save_fault fault;      /* with one, only `played` is known */
    struct run_summary summary; /* as recorded: up to five seconds behind after a crash */
    int64_t played;             /* Unix time */
    bool empty;                 /* unfinished, and the player never did anything */
    bool in_play;               /* another game holds it; run_resume takes it over */
    bool awaiting; /* finished, ranked, young enough, and neither submitted nor declined */
};

struct saves {
    struct save *items;
    int count;
    bool more; /* older ones are left out */
};

/* The player's own directory. The caller frees it. */
char *saves_home(void);

/* A path for a new journal. The caller frees it. */
char *saves_fresh_path(const char *directory);

/* Lists in `directory` a journal that was recorded elsewhere. */
bool saves_link(const char *directory, const char *file);

/*
 * Newest first, from the two ends of each file. An empty run is left out, unless it is the newest
 * and nothing else could be continued. A missing directory is empty.
 */
struct saves saves_list_newest(const char *directory, int limit);
void saves_free(struct saves *saves);

/* Like that, these open no more files than they list, as a rule. */
bool saves_any(const char *directory);
struct saves saves_list_to_interrupted(const char *directory);

/* The name of its file, and what is wrong with that. Neither gives the directory away. */
const char *saves_name(const struct save *save);
struct problem saves_describe_fault(const struct save *save);

/* What --resume continues: the newest unfinished run, or NULL. */
const struct save *saves_interrupted(const struct saves *saves);

/* A save's `awaiting`, afresh. */
bool saves_is_awaiting(const char *path);

/* Notes that the run in the journal at `path` was submitted or declined. */
void saves_settle(const char *directory, const char *path);

/* `path` is a save's. Of a run recorded elsewhere, only the link goes. */
bool saves_delete(const char *path, struct problem *problem);

/* Deletes old deaths and empty runs. It opens every save, so call it after play and not before. */
void saves_prune(const char *directory);
