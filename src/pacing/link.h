/*
 * A model of the way to the player's eyes: a wire of some rate, and a round trip. It learns both
 * from the answers to the query that ends each frame, and says when the wire can take another.
 * It has no clock and does no I/O.
 */
#pragma once

#include <stdbool.h>

#include "base/clock.h"

enum { LINK_QUERIES = 256 };

/* A query that is not yet answered, and the bytes that went before it. */
struct link_query {
    microseconds sent;
    int bytes;
};

enum link_hearing {
    LINK_UNHEARD, /* no answer yet: assume a slow link */
    LINK_HEARD,
    LINK_SILENT, /* no answer is coming: only the cap holds frames back */
};

/* What is known of a link that lies beyond a multiplexer. All zeros if there is none. */
struct hidden_link {
    double rate; /* in bytes of frames a second, whatever the multiplexer makes of them */
    microseconds round_trip;
    microseconds awaited_since; /* nothing has been delivered since, and should have been; or 0 */
    microseconds free_at;       /* by that rate, after the frames so far */
    bool overdue;               /* a queue has formed */
};

struct link {
    enum link_hearing hearing;
    int cap;                   /* bytes a second, or 0; may be set at any time */
    struct hidden_link hidden; /* likewise */
    microseconds cap_free_at;
    struct link_query queries[LINK_QUERIES];
    int oldest, count;
    microseconds round_trip, jitter; /* of an empty wire */
    microseconds answered_at, probed_at;
    microseconds key_at, key_heard_at; /* the last key, and the first since answers stopped */
    microseconds probe_delay;
    bool probed_in_silence;
    int echoes;
    double recent_bytes, recent_time; /* what the wire carried lately, and how long that took */
};

/* A zeroed link is new. `bytes` is 0 for a query on its own: a probe. */
void link_sent(struct link *link, microseconds now, int bytes);
void link_answered(struct link *link, microseconds now);

/* Keys without answers show that the link is alive and the terminal has stopped answering. */
void link_key_heard(struct link *link, microseconds now);

/* Gives up on answers that are long overdue. Call it after passing on those that have come. */
void link_advance(struct link *link, microseconds now);

/* Bytes a second, within the cap and the hidden link. */
double link_rate(const struct link *link);

/* Whether that rate comes from answers, and is no mere guess. */
bool link_is_measured(const struct link *link);

/* Whether the wire itself sets that rate, and answers come as expected: it is safe to fill. */
bool link_is_predictable(const struct link *link);

/* The oldest query is late, or has waited behind others: a queue has formed. */
bool link_is_overdue(const struct link *link, microseconds now);

/* From when a frame may be sent; NEVER until an answer comes, if that is overdue at `now`. */
microseconds link_ready_at(const struct link *link, microseconds now);

/* When to send a probe, or NEVER. `streaming` says that a frame is waiting to be sent. */
microseconds link_probe_at(const struct link *link, microseconds now, bool streaming);

/* From when the player must be taken to see nothing; or NEVER. */
microseconds link_stalled_at(const struct link *link);

/* When link_advance will next have something to do; or NEVER. */
microseconds link_deadline(const struct link *link);
