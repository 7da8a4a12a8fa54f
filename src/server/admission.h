/*
 * Counts the connections that run no game, and how often each address connects. One that runs a
 * game is counted by that game's seat. It has no clock and does no I/O.
 */
#pragma once

#include <sys/types.h>

#include "base/address.h"
#include "base/clock.h"
#include "host/limits.h"

enum { ADMISSION_RATES = 1024 };

struct admitted {
    pid_t relay;
    struct address address;
    bool pending;
};

/* A zeroed one is empty. */
struct admission {
    struct admitted *connections; /* oldest first */
    int count;
    struct {
        struct address address;
        microseconds full_at;
    } rates[ADMISSION_RATES];
};

/* Counts an attempt, unless it is past the address's rate. */
bool admission_try(struct admission *admission, const struct address *address,
                   const struct host_limits *limits, microseconds now);

/*
 * Returns a relay that must end to make room for a newcomer, and stops counting it; or 0. It is the
 * oldest of the address that has most. Were newcomers refused, idlers could keep everyone out.
 */
pid_t admission_make_room(struct admission *admission, const struct address *address,
                          const struct host_limits *limits);

void admission_add(struct admission *admission, pid_t relay, const struct address *address);

/* These two pass over a process that is no relay. */
void admission_set_pending(struct admission *admission, pid_t relay, bool pending);
void admission_remove(struct admission *admission, pid_t relay);

void admission_free(struct admission *admission);
