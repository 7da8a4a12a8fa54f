/* The process that serves one connection, from its first byte to its end. */
#pragma once

#include <signal.h>

#include "server/endpoint.h"
#include "server/server.h"

/* Ends a relay that runs no game. One that does is not affected. */
#define RELAY_EVICTION_SIGNAL SIGALRM

/* What a relay writes to the listener as its game begins and ends, and for the log. */
struct relay_note {
    pid_t relay;
    int playing;
    struct endpoint_text client;
    char refusal[128]; /* or empty */
};

/* SIGTERM stops its game, whose last words the guest still gets. */
void relay_run(const struct server *server, int client, const struct connection *connection,
               int notes);
