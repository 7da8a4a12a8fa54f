/* Keeps a file in step with a journal in memory: appending, the lock, and taking over. */
#pragma once

#include <sys/stat.h>

#include "journal/record.h"

/* Starts zeroed, with no file. */
struct writer {
    struct buffer journal; /* all of it, so that a lost file can be made again; add records here */
    size_t written;
    char *path; /* NULL until there has been a file */
    struct stat file;
    int descriptor;
    bool open;
    bool taken_over;
};

/* Makes the file. Never overwrites, and on failure leaves nothing. */
bool writer_create(struct writer *writer, const char *path, struct problem *problem);

/* Goes on from `kept`, with which the file begins; the rest of the file is dropped. */
bool writer_continue(struct writer *writer, const char *path, struct text kept,
                     struct problem *problem);

/* Whether the file at the path now holds the whole journal. A failure can be tried again. */
bool writer_flush(struct writer *writer, struct problem *problem);

void writer_free(struct writer *writer);

/* Whether a game is writing the journal at `path` now. */
bool writer_holds(const char *path);
