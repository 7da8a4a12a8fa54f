/* For --record: a player's own copy of the journal of the first match that they play in. */
#pragma once

#include "match/archive.h"

/* Starts zeroed. */
struct journal_copy {
    char *path; /* NULL if none is wanted, or it has been made */
    struct problem *failure;
    char journal[ARCHIVE_NAME_SIZE];
    uint8_t id[RUN_ID_SIZE];
};

/*
 * Makes the file, empty for now. It never overwrites, and fails if the match could keep no journal
 * to copy. `path` may be NULL. A later failure goes to `failure`, which must outlive the copy.
 */
bool copy_open(struct journal_copy *copy, const char *path, struct problem *failure,
               struct problem *problem);

/* Tells it which match is in play. The copy is made when that changes. */
void copy_note(struct journal_copy *copy, const struct header *header);

/* Makes it of the match so far, or else removes the empty file. */
void copy_finish(struct journal_copy *copy);
