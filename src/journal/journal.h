/* A whole journal, checked for shape and indexed by level, with nothing simulated yet. */
#pragma once

#include "journal/format.h"

/* The records from one level start to the next. Simulation can begin at any. */
struct segment {
    struct checkpoint checkpoint;
    struct journal_version version;
    struct source tuning;
    size_t offset; /* of the record after the checkpoint */
};

struct journal {
    struct text text;
    struct header header;
    struct source pack;       /* a copy of the folder that is played; or no bytes */
    struct segment *segments; /* at least one */
    int segment_count;
    int tuning_count;               /* upgrades included */
    struct journal_version version; /* the last */
    struct source tuning;           /* the last */
    struct mark mark;               /* the last */
    bool marked;                    /* no good record but a roster follows that mark */
    int ticks;                      /* of the run, at the last command */
    size_t whole;                   /* bytes up to the end of the last good record */
    bool damaged;                   /* what follows those is more than a write that was cut short */
    bool too_long;                  /* and the cause is a limit */
};

/*
 * Takes `text.bytes`; call journal_free whatever the result. It stops at the first bad record,
 * and fails only if there is no level to start before that, or a newer build wrote any of it.
 * `name` is for messages.
 */
bool journal_parse(struct text text, const char *name, struct journal *out,
                   struct problem *problem);
bool journal_read(const char *path, struct journal *out, struct problem *problem);
void journal_free(struct journal *journal);

/* Whether it can be re-simulated as it is. */
bool journal_check(const struct journal *journal, const char *name, struct problem *problem);

/* Reads only the header and the last mark, however long the journal is. */
bool journal_peek(const char *path, struct header *header, struct mark *mark,
                  struct problem *problem);
