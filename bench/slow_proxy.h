/* A slow network in front of a server, for one TCP connection. */
#pragma once

#include "support/game_server.h"
#include "support/rig.h"

struct slow_proxy {
    pid_t pid;
    char port[8];
};

/* The link's rate applies each way, and each packet is charged for its TCP and IP headers. */
struct slow_proxy slow_proxy_start(const struct game_server *server, struct rig_link link);
