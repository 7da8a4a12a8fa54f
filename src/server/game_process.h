/* One guest's game, on a pty of its own. */
#pragma once

#include "server/login.h"

struct game_process {
    pid_t id;     /* 0 before it starts, and once it has been waited for */
    int terminal; /* the pty's master, which does not block */
    int status;   /* as from waitpid */
};

bool game_process_start(struct game_process *game, const struct login *login,
                        struct problem *problem);

void game_process_resize(const struct game_process *game, struct login_window window);

/* Whether it has ended just now. */
bool game_process_reap(struct game_process *game);

/* Closes its terminal, and waits while it saves. */
void game_process_hang_up(struct game_process *game);

/* Puts this process under a guest's limits. They are soft, for a match outlives its first guest. */
void game_process_limit(const struct host_limits *limits);

/* Becomes the game, with the operator's options after `first`. Returns only on failure. */
void game_process_exec(const struct server *server, const char *first, char *const *environment);
