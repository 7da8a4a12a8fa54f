/* A whole journal, checked for shape and indexed by level, with nothing simulated yet. */
#pragma once

#include "journal/format.h"

/* A place from which simulation can begin. */
struct chapter {
    struct checkpoint checkpoint;
    struct source tuning;
    size_t offset; /* of the record after the checkpoint */
};

struct outline {
    struct text journal;
    struct header header;
    struct chapter *chapters; /* at least one */
    int chapter_count;
    int tuning_count;
    struct source tuning; /* the last */
    struct mark mark;     /* the last */
    bool marked;          /* no good record follows that mark */
    int ticks;            /* of the run, at the last command */
    size_t whole;         /* bytes up to the end of the last good record */
    bool damaged;         /* what follows those is more than a write that was cut short */
    bool too_long;        /* and the cause is a limit */
};

/*
 * Takes `journal.bytes`; call outline_free whatever the result. It stops at the first bad record,
 * and fails only if there is no level to start before that. `name` is for messages.
 */
bool outline_parse(struct text journal, const char *name, struct outline *out,
                   struct problem *problem);
bool outline_read(const char *path, struct outline *out, struct problem *problem);
void outline_free(struct outline *outline);

/* Whether it can be re-simulated as it is: undamaged, and made under these rules. */
bool outline_check(const struct outline *outline, const char *name, struct problem *problem);

/* Reads only the header and the last mark, however long the journal is. */
bool outline_peek(const char *path, struct header *header, struct mark *mark,
                  struct problem *problem);
