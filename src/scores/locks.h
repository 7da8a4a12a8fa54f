/* Keeps the database's locks from holding anybody up for ever. For database.c alone. */
#pragma once

#include "scores/database.h"

/* SQLite reports a file system without locks as busy. Call this before it opens the file. */
void locks_check(struct database *database);

/* A busy handler, whose context is the database. */
int locks_wait(void *context, int tries);

/* Around each statement and after closing, to enforce `lock_limit`. */
void locks_start_timer(struct database *database);
void locks_stop_timer(struct database *database);
