/* The leaderboard's rules, as statements on its database. Times are Unix microseconds. */
#pragma once

#include "journal/record.h"
#include "scores/database.h"

enum { STORE_INTERVAL_SECONDS = 5, STORE_KEYS = 2, STORE_KEY_SIZE = 16 };

/* A run that asks for a place. */
struct candidate {
    struct entry entry; /* all but `id` and `submitted` */
    int day;            /* its board */
    int64_t ended;      /* Unix time */
    const char *source;
    struct text journal;
    /* Its id and a digest of how it went. A run that shares either with another is that run. */
    uint8_t keys[STORE_KEYS][STORE_KEY_SIZE];
};

/* The digest of today's salt, which is made if it is not there. */
void store_salt(struct database *database, microseconds now, char out[DIGEST_SIZE]);

/* Refuses a repeat, and puts off a source that is too quick. Writes nothing. */
void store_screen(struct database *database, microseconds now, const struct candidate *candidate);

/*
 * Screens again, enters, ages and makes room in one transaction. The clock is read once the lock is
 * held. Returns the rank and sets `*id`, or both are 0 if it missed the board.
 */
int store_enter(struct database *database, microseconds (*clock)(void),
                const struct candidate *candidate, int64_t *id);

void store_list(struct database *database, microseconds now, struct board_query query,
                struct entries *out);

/* False if there is no such entry. Adds nothing to `out` if its journal has gone to make room. */
bool store_fetch(struct database *database, microseconds now, int64_t id, struct buffer *out);

/* False if there is no such entry. Its run stays known, and so cannot come back. */
bool store_remove(struct database *database, int64_t id);
