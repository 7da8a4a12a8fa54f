/* Finds the game that guests will run. */
#pragma once

#include "server/server.h"

/* The one beside this executable. The caller frees the path. NULL on failure. */
char *programs_find_game(struct problem *problem);

/*
 * For a build that guests cannot reach, such as one under /root: copies the game and its helpers to
 * the server's directory, and changes the path.
 */
bool programs_copy(char **game, struct problem *problem);

/* Whether it starts, with the operator's options and within a guest's limits. */
bool programs_try_game(const struct server *server, struct problem *problem);
