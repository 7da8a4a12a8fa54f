/* The account's folder of the journals of matches. */
#pragma once

#include "journal/format.h"

enum {
    ARCHIVE_NAME_SIZE = 64,
    ARCHIVE_DEATHMATCHES = 100, /* of the newest that are kept */
    ARCHIVE_PARTIES = 500,      /* and of co-op, which are also saves */
    ARCHIVE_MIB = 64,           /* for each of the two */
};

void archive_name(const struct header *header, char name[ARCHIVE_NAME_SIZE]);

/* The caller frees it. NULL for a name that would lead out of the folder, or is empty. */
char *archive_path(const char *name);

/* The ends of the journal of that name, if nobody is playing it and it was not won. */
bool archive_peek_open_ended(const char *name, struct header *header, struct mark *mark);

/* Deletes the oldest journals of a mode beyond the limits, but none that is being written. */
void archive_prune(enum game_mode mode);
