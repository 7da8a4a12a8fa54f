/* A run from its first level to its end: the one path by which play, resume and replay advance. */
#pragma once

#include "content/course.h"
#include "game/world.h"

enum run_result { RUN_UNFINISHED, RUN_WON, RUN_DIED };

struct run_plan {
    struct course course;
    enum skill skill;
    bool bot;
};

/* Where a run stands. */
struct run_summary {
    struct run_plan plan;
    enum run_result result;
    int level; /* the number of the level in play */
    int levels_finished;
    int score;
    int ticks;
    uint64_t hash;
    int64_t started; /* Unix time */
    bool ranked;     /* as far as the game can tell; the keeper decides */
    char level_name[LEVEL_NAME_SIZE];
};

struct run;

/* `assets` must outlive the run. Nothing is written until run_record. */
struct run *run_start(const struct run_plan *plan, struct assets *assets, struct problem *problem);

/* Journals the run to a new file; call before the first tick. Never overwrites. */
bool run_record(struct run *run, const char *path, struct problem *problem);

/*
 * Re-simulates a journal, taking it over from any game that still holds it, and plays on. The world
 * may stand at an exit, for run_advance. A finished journal opens too, for run_retry.
 */
struct run *run_resume(const char *path, struct assets *assets, struct problem *problem);

/* A new, unranked run from the start of the level that `run` is in, with what was carried in. */
struct run *run_retry(const struct run *run, struct problem *problem);

/* Writes out what is pending, and frees the run. */
void run_close(struct run *run);

/* The pointer stays the same for the life of the run. */
const struct world *run_world(const struct run *run);

/* Changes whenever the world is replaced: by the next level, or by a reloaded one. */
int run_edition(const struct run *run);

struct run_summary run_summary(const struct run *run);

/* The journal's path, or NULL. */
const char *run_path(const struct run *run);

/* Does nothing unless the world's outcome is OUTCOME_PLAYING. */
void run_tick(struct run *run, struct command command);

/* After an exit that did not win the run, starts the next level. */
bool run_advance(struct run *run, struct problem *problem);

/* Takes up changed tuning or level text. On failure the old stays in force. */
bool run_reload(struct run *run, struct problem *problem);

/* Writes out what is pending, as on a pause. */
void run_flush(struct run *run);

/* True, once, when the journal could not be written, or had to be mended; play goes on. */
bool run_take_trouble(struct run *run, struct problem *problem);

/*
 * Whether another game has resumed this run, so that nothing more is written here. It is as fresh
 * as the last write or run_flush, and costs nothing to ask.
 */
bool run_taken_over(const struct run *run);
