/* The file of a journal that is being written: appending, the lock, and taking over. */
#pragma once

#include "journal/record.h"

/* Starts zeroed, which is closed. */
struct writer {
    char *path;
    bool open;
    bool taken_over;
    int descriptor;
    size_t written;
    struct buffer pending; /* add records here */
};

/* Makes the file, with what is pending. Never overwrites, and on failure leaves nothing. */
bool writer_create(struct writer *writer, const char *path, struct problem *problem);

/* Goes on from `kept`, with which the file begins; the rest of the file is dropped. */
bool writer_continue(struct writer *writer, struct text kept, struct problem *problem);

/* What cannot be written stays pending. Closes the file if another game has taken it over. */
bool writer_flush(struct writer *writer, struct problem *problem);

/* Gives up the file and its lock. The path stays, for the owner to free. */
void writer_close(struct writer *writer);

/* Whether a game is writing the journal at `path` now. */
bool writer_holds(const char *path);
