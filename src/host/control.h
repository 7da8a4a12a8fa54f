/* What a server and the operator's commands both do to the games that are running. */
#pragma once

#include <signal.h>

#include "host/seats.h"

/*
 * Has a game read the limits, the bans and the message again. Until it is caught, it does nothing.
 */
#define CONTROL_RELOAD_SIGNAL SIGURG

/* Reads hosted.ini as host_limits_load does, then bans and motd. False with the first mistake. */
bool control_load(struct host_limits *limits, struct problem *problem);

/* Returns how many games were told. `seat` is the caller's open register. */
int control_reload_games(const struct seat *seat);
