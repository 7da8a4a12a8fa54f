/*
 * What the server has prepared. Its one listener accepts connections, and forks a relay for each,
 * which alone reads from that client and has a copy of this as it stood then.
 */
#pragma once

#include <libssh/server.h>

#include "host/account.h"
#include "host/seats.h"
#include "server/allow_list.h"
#include "server/arguments.h"

struct server {
    struct server_arguments arguments;
    bool as_root;
    struct host_account account; /* of the guests, if it is */
    struct fingerprint fingerprint;
    ssh_bind bind;
    int socket;
    struct seat seat;
    char *game; /* the program's path */
    struct host_limits limits;
    struct allow_list allowed; /* unused without a path */
};

/* Prepares all but the arguments. Close it even if this fails. */
bool server_open(struct server *server, struct problem *problem);
void server_close(struct server *server);

/* Reads the operator's files again, and has the games do so. A mistake leaves what was in force. */
void server_reload(struct server *server);

/* Reads the --allow file again if it has changed. */
void server_refresh_keys(struct server *server);

/* Tells the operator, on stderr and in the log. */
void server_report(const char *format, ...) __attribute__((format(printf, 1, 2)));
