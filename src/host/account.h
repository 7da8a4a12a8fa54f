/*
 * The account that guests play on when glyphfire-server is started as root. Root keeps a directory
 * for the server, and whoever owns the home/ inside it is that account.
 */
#pragma once

#include <sys/types.h>

#include "base/problem.h"

struct host_account {
    uid_t user;
    gid_t group;
};

/* A path in that directory, which GLYPHFIRE_SERVER_DIR can move. The caller frees it. */
char *host_account_path(const char *name);

/* Makes a missing home, for the user "glyphfire" if there is one, and otherwise for "nobody". */
bool host_account_create(struct problem *problem);

bool host_account_find(struct host_account *account, struct problem *problem);

/* Has root use the account's home and its rights, until seteuid(0). */
bool host_account_borrow(struct host_account account, struct problem *problem);

/* The same, for good. */
bool host_account_become(struct host_account account, struct problem *problem);
