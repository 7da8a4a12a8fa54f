#include "pacing/tcp_meter.h"

#include <string.h>

#include "base/util.h"

enum {
    ASSUMED_RATE = 125000, /* bytes a second, until some are acknowledged */
    FEW_BYTES = 2000,      /* too few to show what the multiplexer makes of frames */
    FRAME_MEMORY = 100000, /* bytes */
    ROUND_TRIP_RISE = 50,  /* it is taken to rise by at most one part in so many of passing time */
};

#define FASTEST_RATE 1e9
#define SPARE 0.05 /* of the wire, so that a queue drains */
#define MEMORY (500 * MILLISECOND)
#define INTERVAL (4 * MILLISECOND)
#define RELAY_TIME (100 * MILLISECOND) /* for a frame to pass the multiplexer and sshd */
#define GRACE (60 * MILLISECOND)       /* for an acknowledgement, before frames are held back */
#define HICCUP (250 * MILLISECOND)     /* the most that one late acknowledgement counts for */

static double wire_rate(const struct tcp_meter *meter)
{
    if (meter->recent_bytes == 0)
        return ASSUMED_RATE;
    return meter->recent_bytes /
           double_max(meter->recent_time / SECOND, meter->recent_bytes / FASTEST_RATE);
}

static microseconds wire_time(const struct tcp_meter *meter, int64_t bytes)
{
    return (microseconds)((double)bytes * SECOND / wire_rate(meter));
}

/* When the oldest byte would have been acknowledged, had it been alone. */
static microseconds due_at(const struct tcp_meter *meter)
{
    return meter->writes[0].time + meter->round_trip;
}

void tcp_meter_sent(struct tcp_meter *meter, microseconds now, int bytes)
{
    double kept = (double)FRAME_MEMORY / (FRAME_MEMORY + bytes);
    meter->frame_bytes = meter->frame_bytes * kept + bytes;
    meter->socket_bytes *= kept;
    meter->sent_at = now;
}

static void note_write(struct tcp_meter *meter, int64_t end, microseconds now)
{
    if (meter->count < TCP_METER_WRITES)
        meter->writes[meter->count++].time = now;
    meter->writes[meter->count - 1].end = end;
    if (now < meter->sent_at + RELAY_TIME)
        meter->socket_bytes += (double)(end - meter->state.written);
}

static void learn_rate(struct tcp_meter *meter, const struct tcp_state *state, microseconds now)
{
    int64_t bytes = state->acknowledged - meter->state.acknowledged;
    microseconds took = time_max(now - time_max(meter->acknowledged_at, due_at(meter)), 0);
    microseconds expected = wire_time(meter, bytes);
    /* A receiver waits a while for a second segment before it acknowledges one. */
    bool lone = bytes <= state->segment_size && state->acknowledged == state->written;
    if (lone && took > expected)
        return;
    took = time_min(took, time_max(4 * expected, HICCUP));
    microseconds age = time_max(took, time_min(now - meter->acknowledged_at, HICCUP));
    double kept = (double)MEMORY / (double)(MEMORY + age);
    meter->recent_bytes = meter->recent_bytes * kept + (double)bytes;
    meter->recent_time = meter->recent_time * kept + (double)took;
}

/* The kernel's least round trip takes minutes to follow a longer route. */
static void learn_round_trip(struct tcp_meter *meter, const struct tcp_state *state,
                             microseconds now)
{
    /* Not all their time on the wire, or too low a rate would for ever explain a late arrival. */
    microseconds seen = now - meter->writes[0].time -
                        wire_time(meter, state->acknowledged - meter->state.acknowledged) * 3 / 4;
    microseconds rise = time_min(now - meter->acknowledged_at, SECOND) / ROUND_TRIP_RISE;
    meter->round_trip = time_min(seen, meter->round_trip + rise);
}

static void note_acknowledgement(struct tcp_meter *meter, const struct tcp_state *state,
                                 microseconds now)
{
    learn_rate(meter, state, now);
    learn_round_trip(meter, state, now);
    meter->acknowledged_at = now;
    int done = 0;
    while (done < meter->count && meter->writes[done].end <= state->acknowledged)
        done++;
    meter->count -= done;
    memmove(meter->writes, meter->writes + done, (size_t)meter->count * sizeof *meter->writes);
}

void tcp_meter_read(struct tcp_meter *meter, const struct tcp_state *state, microseconds now)
{
    /* What came and went while nobody looked says nothing of the wire. */
    if (meter->count == 0 && now > meter->read_at + RELAY_TIME)
        meter->state.written = meter->state.acknowledged = state->acknowledged;
    if (state->written > meter->state.written)
        note_write(meter, state->written, now);
    if (state->acknowledged > meter->state.acknowledged)
        note_acknowledgement(meter, state, now);
    meter->round_trip = time_max(meter->round_trip, state->least_round_trip);
    meter->state = *state;
    meter->read_at = now;
}

microseconds tcp_meter_read_at(const struct tcp_meter *meter)
{
    if (meter->count == 0)
        return meter->read_at < meter->sent_at + RELAY_TIME ? meter->read_at + INTERVAL : NEVER;
    /* Ever more seldom, since a dead link can last for hours. */
    microseconds idle = meter->read_at - time_max(meter->acknowledged_at, due_at(meter));
    return meter->read_at + time_min(time_max(INTERVAL, idle / 16), HICCUP);
}

void tcp_meter_report(const struct tcp_meter *meter, struct hidden_link *link)
{
    double growth = (meter->socket_bytes + FEW_BYTES) / (meter->frame_bytes + FEW_BYTES);
    link->rate = (1 - SPARE) * wire_rate(meter) / growth;
    link->round_trip = meter->round_trip;
    bool queued = meter->state.written - meter->state.acknowledged > meter->state.segment_size;
    link->overdue = queued && meter->read_at > due_at(meter) + GRACE;
    link->awaited_since = queued ? time_max(meter->acknowledged_at, due_at(meter)) : 0;
    /* zellij redraws whole lines, so small frames grow far more than the large one after them. */
    if (tcp_meter_read_at(meter) == NEVER)
        link->free_at = 0;
}
