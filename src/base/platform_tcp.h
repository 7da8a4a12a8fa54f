/* What the kernel tells any user about one TCP connection, as `ss -ti` shows. Linux only. */
#pragma once

#include <stdbool.h>

#include "base/address.h"
#include "base/clock.h"

struct tcp_state {
    int64_t written, acknowledged; /* bytes toward the client, since the connection began */
    int segment_size;
    microseconds least_round_trip;
    microseconds silence; /* since data last came from the client */
};

/* False unless the connection is established and the system tells. It does not wait. */
bool platform_tcp_state(const struct connection *connection, struct tcp_state *state);
