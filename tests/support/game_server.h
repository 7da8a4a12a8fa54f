/* A private glyphfire-server on loopback. Under root, its guests play as user 65534. */
#pragma once

#include "support/home.h"

/* Where the guests' account has its home, within the test's. */
#define GAME_SERVER_HOME "server/home/"
#define GAME_SERVER_OUTPUT "server/output"
#define GAME_SERVER_LOG GAME_SERVER_HOME ".local/state/glyphfire/log"

struct game_server {
    struct home *home;
    pid_t pid;
    char port[8], fingerprint[64];
    /* `ssh -F CLIENT_CONFIG server` logs in, with no key unless -i gives one. */
    const char *client_config;
};

/* `limits` is the text of hosted.ini. `arguments` may be NULL. Returns once it listens. */
struct game_server game_server_start(struct home *home, const char *limits,
                                     const char *const *arguments);

/* The same for one that should fail to start. Returns all that it printed. */
const char *game_server_expect_failure(struct home *home, const char *limits,
                                       const char *const *arguments);

/* With SIGTERM, unless it has ended. Fails the test unless its status is 0. */
void game_server_stop(struct game_server *server);

void game_server_set_limits(struct home *home, const char *limits);

/* Makes a client's key of that type, unless it is there, and returns the private file's path. */
const char *game_server_key(struct home *home, const char *type);

/* A connection that says nothing, from 127.0.0.HOST. */
int game_server_connect(const struct game_server *server, int host);

/* Waits until a file in the home holds `text`. */
void game_server_expect_words(const struct game_server *server, const char *file, const char *text);

/* Lists at most `room` children, oldest first: a server's are relays, and a relay's is its game. */
int process_children(pid_t parent, pid_t *children, int room);

/* The text of one of the files that /proc has for a process. It lives as long as `home`. */
const char *process_file(struct home *home, pid_t process, const char *name);
