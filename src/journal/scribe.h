/* Decides what goes into a run's journal, and when. With no file open, it writes nothing. */
#pragma once

#include "journal/simulation.h"
#include "journal/writer.h"

enum { SCRIBE_FLUSH_TICKS = TICKS_PER_SECOND / 2, SCRIBE_MARK_TICKS = 5 * TICKS_PER_SECOND };

struct scribe {
    const struct simulation *simulation;
    struct writer writer;
    bool ranked, touched;
    bool unmarked; /* the journal does not end in a mark */
    int texts;     /* tuning and checkpoint records so far */
    int command_count;
    struct command commands[SCRIBE_FLUSH_TICKS];
    bool failing;  /* the last write failed */
    bool troubled; /* `trouble` is yet to be told */
    struct problem trouble;
};

/* How a journal of the simulation, which stands at its checkpoint, begins. */
void scribe_put_opening(struct scribe *scribe, struct source tuning, struct buffer *out);

/* Each of these follows the same change to the simulation. */
void scribe_command(struct scribe *scribe, struct command command);
void scribe_tuning(struct scribe *scribe, struct source text);
void scribe_checkpoint(struct scribe *scribe);

/* Writes out all that is pending, and a mark. Call it before any change but a tick. */
void scribe_flush(struct scribe *scribe);
