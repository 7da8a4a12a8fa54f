/* What a host allows its guests, from hosted.ini. */
#pragma once

#include "base/problem.h"

#define HOST_LIMITS_FILE "hosted.ini"

enum { HOST_GAME_LIMIT = 1000 };

struct host_limits {
    int games, games_per_address, starts_per_minute;
    int columns, rows;
    int idle_seconds;
    int stall_seconds; /* sshd's own check waits for silence, which the game's probes prevent */
    int disk_mib, guest_disk_mib, keep_days;
    bool chat;

    /* For glyphfire-server alone. */
    int connections_per_minute; /* from one address */
    int pending_logins, pending_logins_per_address, login_seconds;
    int input_kib;                           /* a second */
    int guest_memory_mib, guest_cpu_seconds; /* 0 for no limit */
};

/* A missing file gives the defaults. */
bool host_limits_read(const char *path, struct host_limits *limits, struct problem *problem);

/*
 * Reads this account's hosted.ini. If that has a mistake, the result is false, and `limits` are the
 * last that any process read without one, or else the defaults.
 */
bool host_limits_load(struct host_limits *limits, struct problem *problem);

bool host_limits_differ(const struct host_limits *a, const struct host_limits *b);
