/*
 * tmux, screen and zellij answer the game's queries themselves, which hides the network behind
 * them. This finds the SSH connection that the player is attached by, and measures that instead.
 */
#pragma once

#include "base/platform_process.h"
#include "pacing/tcp_meter.h"

enum attachment {
    ATTACHED_LOCALLY,
    ATTACHED_BY_SOCKET,
    ATTACHED_UNSEEN, /* from afar, by no socket that can be read: by mosh, or not on Linux */
};

/* A search for the client whose terminal was typed on last. */
struct client_search {
    DIR *processes; /* NULL unless it is under way */
    pid_t client;
    time_t typed_at;
    microseconds began_at, stepped_at;
};

struct multiplexer {
    const char *program; /* NULL outside any */
    enum attachment attachment;
    struct connection connection;
    struct tcp_meter meter;
    struct client_search search;
    microseconds key_at; /* the last key that was traced to its connection */
};

void multiplexer_open(struct multiplexer *multiplexer, microseconds now);
void multiplexer_close(struct multiplexer *multiplexer);

/* Keeps `link->hidden` up to date. Call it often: it does a little work at a time. */
void multiplexer_watch(struct multiplexer *multiplexer, struct link *link, microseconds now);

/* When it next has something to do; or NEVER. */
microseconds multiplexer_watch_at(const struct multiplexer *multiplexer);
