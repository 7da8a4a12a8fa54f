/* The account's folder of the journals of matches. */
#pragma once

#include "journal/format.h"

enum {
    ARCHIVE_NAME_SIZE = 64,
    ARCHIVE_KEPT = 200, /* the newest of each kind */
    ARCHIVE_MIB = 64,   /* for each kind */
    ARCHIVE_BRIEF_SECONDS = 60,
};

void archive_name(const struct header *header, char name[ARCHIVE_NAME_SIZE]);

/* The caller frees it. NULL for a name that would lead out of the folder, or is empty. */
char *archive_path(const char *name);

/* Makes the folder if need be. */
bool archive_is_writable(struct problem *problem);

/* Deletes the oldest journals beyond the limits, but none that is being written. */
void archive_prune(void);
