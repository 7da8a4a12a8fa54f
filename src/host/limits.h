/* What a host allows its guests, from hosted.ini. */
#pragma once

#include "base/problem.h"

enum { HOST_GAME_LIMIT = 1000 };

struct host_limits {
    int games, games_per_address, starts_per_minute;
    int columns, rows;
    int idle_seconds;
    int stall_seconds; /* sshd's own check waits for silence, which the game's probes prevent */
    int disk_mib, guest_disk_mib, keep_days;
};

/* A missing file gives the defaults. */
bool host_limits_read(const char *path, struct host_limits *limits, struct problem *problem);
