/* Requests to the keeper, written out as glyphfire-scores(6) describes them. */
#pragma once

#include "journal/record.h"

/* What a request says in place of the truth. Zeros leave it honest. */
struct lie {
    int extra_score, extra_seconds;
    const char *token, *name;
};

/* To submit the journal at `path`, given the reply to "salt". The caller frees the bytes. */
struct buffer requests_submit(const char *path, const char *salt_reply, struct lie lie);

/* Runs SQL on a database from outside. Returns the connection, still open. */
struct sqlite3 *requests_meddle(const char *path, const char *sql);
