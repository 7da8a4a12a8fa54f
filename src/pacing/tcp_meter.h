/*
 * Measures a link from its TCP socket's counters, for when a multiplexer answers the queries in the
 * terminal's place. It has no clock and does no I/O.
 */
#pragma once

#include "base/platform_tcp.h"
#include "pacing/link.h"

enum { TCP_METER_WRITES = 128 };

/* By `time`, the socket had been given the bytes up to `end`. */
struct tcp_write {
    microseconds time;
    int64_t end;
};

/* A zeroed meter is new. */
struct tcp_meter {
    struct tcp_state state;
    microseconds read_at, acknowledged_at, sent_at;
    struct tcp_write writes[TCP_METER_WRITES]; /* not yet acknowledged, the oldest first */
    int count;
    microseconds round_trip;
    double recent_bytes, recent_time; /* what the wire carried lately, and how long that took */
    double frame_bytes, socket_bytes; /* what the multiplexer took lately, and made of it */
};

/* A frame has gone to the multiplexer. */
void tcp_meter_sent(struct tcp_meter *meter, microseconds now, int bytes);

void tcp_meter_read(struct tcp_meter *meter, const struct tcp_state *state, microseconds now);

/* When the socket is next worth reading; or NEVER. */
microseconds tcp_meter_read_at(const struct tcp_meter *meter);

/* Brings `link` up to the last reading. */
void tcp_meter_report(const struct tcp_meter *meter, struct hidden_link *link);
