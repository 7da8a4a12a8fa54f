/* Decides what goes into a run's journal, and when. Until it is begun, it does nothing. */
#pragma once

#include "journal/journal.h"
#include "journal/writer.h"
#include "session/simulation.h"

enum { RECORDER_FLUSH_TICKS = TICKS_PER_SECOND / 2, RECORDER_MARK_TICKS = 5 * TICKS_PER_SECOND };

struct recorder {
    const struct simulation *simulation;
    struct writer writer;
    bool ranked, touched;
    bool unmarked; /* the journal does not end in a mark */
    int texts;     /* records that hold a text, so far */
    int pending_ticks;
    struct command pending[RECORDER_FLUSH_TICKS * WORLD_PLAYER_LIMIT];
    bool recording; /* begun or reopened, and within a journal's limits */
    bool saved;     /* as of the last write; if not, `failure` says why */
    bool troubled;  /* `trouble` is yet to be told */
    struct problem failure, trouble;
};

/* Begins a journal in memory, unless there is one. The simulation stands at its checkpoint. */
void recorder_begin(struct recorder *recorder, struct source tuning, struct text pack);

/* Gives that journal its file, at any time. Never overwrites. */
bool recorder_create(struct recorder *recorder, const char *path, struct problem *problem);

/* Notes why it cannot have one yet. The first such reason is a trouble to be told. */
void recorder_lack_file(struct recorder *recorder, const struct problem *reason);

/* Goes on with a journal at whose end the simulation stands, unless the run is over. */
bool recorder_reopen(struct recorder *recorder, const char *path, const struct journal *journal,
                     struct problem *problem);

/* Each of these follows the same change to the simulation. */
void recorder_commands(struct recorder *recorder, const struct command *commands);
void recorder_roster(struct recorder *recorder);
void recorder_tuning(struct recorder *recorder, struct source text);
void recorder_upgrade(struct recorder *recorder, struct upgrade upgrade);
void recorder_checkpoint(struct recorder *recorder);

/* Writes out all that is pending, with no mark. */
void recorder_cut(struct recorder *recorder);

/* Writes out all that is pending, and a mark. Call it before any change but a tick. */
void recorder_flush(struct recorder *recorder);
