/*
 * A place in the lobby, which is a folder of the account's state. ID.notice is locked by whoever
 * has the slot, for as long as they live. Beside it is a match's socket or a solo run's journal.
 */
#pragma once

#include "base/problem.h"

#define SLOT_NOTICE ".notice"
#define SLOT_SOCKET ".socket"
#define SLOT_JOURNAL ".journal"

/* The caller frees it. */
char *slot_path(const char *id, const char *suffix);

/* Opens one of its files. */
int slot_open(const char *id, const char *suffix, int flags);

/* The notice, empty and locked. On failure -1, and errno is EAGAIN if another has the slot. */
int slot_claim(const char *id);

/* Deletes its files, and closes the notice. */
void slot_release(const char *id, int notice);

bool slot_is_taken(const char *id);

/* Each gives a socket that never blocks and is closed on exec; or -1, with errno. */
int slot_listen(const char *id);
int slot_connect(const char *id);
int slot_accept(int listener);
