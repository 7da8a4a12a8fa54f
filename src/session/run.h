/* A run from its first level to its end: the one path by which play, resume and replay advance. */
#pragma once

#include "content/data.h"
#include "journal/summary.h"

struct roster;
struct run;
struct simulation;

/* `assets` must outlive the run. Nothing is written until run_record. */
struct run *run_start(const struct run_plan *plan, struct assets *assets, struct problem *problem);

/* The same, or from now on: a user's level is refused if the art lacks one of its textures. */
struct run *run_start_shown(const struct run_plan *plan, const struct game_data *data,
                            struct problem *problem);
void run_show_with(struct run *run, const struct game_data *data);

/* Journals the run to a new file. Never overwrites. Call this or run_record_later before a tick. */
bool run_record(struct run *run, const char *path, struct problem *problem);

/*
 * Journals it to a fresh file in a directory of saves, which is made first. If `file` is
 * not NULL the journal goes there, and `directory` gets a link so that the run is listed too.
 */
bool run_record_in(struct run *run, const char *directory, const char *file,
                   struct problem *problem);

/* For want of a file, journals it in memory, so that either of those can be tried again. */
void run_record_later(struct run *run, const struct problem *reason);

/* Whether it has yet to be given a file. */
bool run_lacks_file(const struct run *run);

/* All that resume.h does, at once. */
struct run *run_resume(const char *path, struct assets *assets, struct problem *problem);

/* A new, unranked run from the start of the level that `run` is in, with what was carried in. */
struct run *run_retry(const struct run *run, struct problem *problem);

/* Writes out what is pending, and frees the run. */
void run_close(struct run *run);

/* Has run_close delete its journal too, if that is in `directory` and no other game's by then. */
void run_discard(struct run *run, const char *directory);

/* The pointer stays the same for the life of the run. */
const struct world *run_world(const struct run *run);

const struct simulation *run_simulation(const struct run *run);

/* Changes whenever the world is replaced: by the next level, or by a reloaded one. */
int run_edition(const struct run *run);

struct run_summary run_summary(const struct run *run);

/* The file that held the whole run at the last write, or NULL if none did. */
const char *run_path(const struct run *run);

/* Why there is no such file. */
const char *run_unsaved_reason(const struct run *run);

/* Whether the player has done nothing in it. */
bool run_is_empty(const struct run *run);

/* Whether closing it would lose some play, other than by the choice that run_give_up notes. */
bool run_is_at_risk(const struct run *run);
void run_give_up(struct run *run);

/* Does nothing unless the world's outcome is OUTCOME_PLAYING. */
void run_tick(struct run *run, struct command command);

/* The same with a command for each seat of a match. */
void run_tick_seats(struct run *run, const struct command *commands);

/* Notes who is in those seats, from the next tick. */
void run_seat(struct run *run, const struct roster *roster);

/* Whether it is ranked, but began under earlier rules, which the next level leaves behind. */
bool run_rank_ends_with_level(const struct run *run);

/* What run_advance is to buy of simulation_shop. It fails if that cannot be paid for. */
void run_choose_basket(struct run *run, int basket);

/* After an exit that did not win the run, starts the next level. */
bool run_advance(struct run *run, struct problem *problem);

/* Takes up changed tuning or level text. On failure the old stays in force. */
bool run_reload(struct run *run, struct problem *problem);

/* Writes out what is pending, as on a pause. A file that has gone is made again. */
void run_flush(struct run *run);

/* The journal so far, until the run next changes. Its last half second comes only with run_cut. */
struct text run_journal(const struct run *run);
void run_cut(struct run *run);

/* Whether the journal has reached a limit, and takes no more. */
bool run_is_full(const struct run *run);

/* True, once, when the journal could not be written or was mended; play goes on. */
bool run_take_trouble(struct run *run, struct problem *problem);

/*
 * Whether another game has resumed this run, so that nothing more is written here. It is as fresh
 * as the last write or run_flush, and costs nothing to ask.
 */
bool run_taken_over(const struct run *run);
