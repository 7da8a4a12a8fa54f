/* The process that serves one connection, from its first byte to its end. */
#pragma once

#include <signal.h>

#include "server/server.h"

/* Ends a relay that runs no game. One that does is not affected. */
#define RELAY_EVICTION_SIGNAL SIGALRM

/* What a relay writes to the listener as its game begins and ends. */
struct relay_note {
    pid_t relay;
    int playing;
};

/* SIGTERM stops its game, whose last words the guest still gets. */
void relay_run(const struct server *server, int client, const struct connection *connection,
               int notes);
