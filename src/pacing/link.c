#include "pacing/link.h"

#include <assert.h>
#include <stdlib.h>

#include "base/util.h"

enum {
    ASSUMED_RATE = 32000, /* bytes a second, until the first frame is answered */
    QUERY_BYTES = 4,
    ECHOES_THAT_PROVE_LOSS = 2,
    SMALL_BYTES = 100, /* so few that they time the round trip, not the wire */
};

#define FASTEST_RATE 1e9
#define MEMORY (500 * MILLISECOND)      /* of the rate */
#define QUEUE (10 * MILLISECOND)        /* the wait for the wire that a frame may be sent into */
#define GRACE (40 * MILLISECOND)        /* for a late answer, before frames are held back */
#define JITTER_LIMIT (50 * MILLISECOND) /* the most that widens the grace */
#define SMALL_JITTER (4 * MILLISECOND)  /* the most on a wire that may be filled */
#define HICCUP (250 * MILLISECOND)      /* the most that one late answer counts for */

#define PROBE_INTERVAL (600 * MILLISECOND) /* while the wire is busy */
#define PROBE_REST (400 * MILLISECOND)     /* while an answer is overdue */
#define PROBE_GAP (4 * MILLISECOND)        /* keeps a probe out of the packets of frames */

#define STALL (800 * MILLISECOND)
#define LONGEST_ROUND_TRIP (3 * SECOND)
#define FIRST_ANSWER (1400 * MILLISECOND) /* after this the terminal is taken to be silent */
#define LAST_ANSWER (8 * SECOND)          /* the same, if it used to answer and still sends keys */

static const struct link_query *query_at(const struct link *link, int index)
{
    return &link->queries[(link->oldest + index) % LINK_QUERIES];
}

static void drop_oldest(struct link *link)
{
    assert(link->count > 0);
    link->oldest = (link->oldest + 1) % LINK_QUERIES;
    link->count--;
}

static double wire_rate(const struct link *link)
{
    if (link->hearing == LINK_SILENT)
        return FASTEST_RATE;
    if (link->recent_bytes == 0)
        return ASSUMED_RATE;
    return link->recent_bytes * SECOND /
           double_max(link->recent_time, link->recent_bytes * SECOND / FASTEST_RATE);
}

static microseconds wire_time(const struct link *link, int bytes)
{
    return (microseconds)((double)bytes * SECOND / wire_rate(link));
}

/* When the answer to the first `count` queries should be complete. */
static microseconds expected_at(const struct link *link, int count)
{
    microseconds time = link->answered_at;
    for (int i = 0; i < count; i++) {
        const struct link_query *query = query_at(link, i);
        time = time_max(time, query->sent + link->round_trip) + wire_time(link, query->bytes);
    }
    return time;
}

static microseconds wire_free_at(const struct link *link)
{
    return expected_at(link, link->count) - link->round_trip;
}

static bool awaits_answer(const struct link *link)
{
    return link->hearing == LINK_HEARD && link->count > 0;
}

static double within(double rate, double limit)
{
    return limit > 0 ? double_min(rate, limit) : rate;
}

static microseconds free_after(microseconds free_at, microseconds now, int bytes, double limit)
{
    return limit > 0 ? time_max(free_at, now) + (microseconds)((double)bytes * SECOND / limit) : 0;
}

double link_rate(const struct link *link)
{
    return within(within(wire_rate(link), link->cap), link->hidden.rate);
}

bool link_is_measured(const struct link *link)
{
    return link->hearing == LINK_HEARD && link->recent_bytes > 0;
}

bool link_is_predictable(const struct link *link)
{
    return link_is_measured(link) && link_rate(link) == wire_rate(link) &&
           link->jitter < SMALL_JITTER;
}

void link_sent(struct link *link, microseconds now, int bytes)
{
    link->probed_in_silence =
        bytes == 0 && awaits_answer(link) && now >= expected_at(link, 1) + PROBE_REST;
    if (link->count == LINK_QUERIES)
        drop_oldest(link);
    link->queries[(link->oldest + link->count++) % LINK_QUERIES] = (struct link_query){now, bytes};
    if (bytes == 0)
        link->probed_at = now;
    link->cap_free_at = free_after(link->cap_free_at, now, bytes, link->cap);
    link->hidden.free_at = free_after(link->hidden.free_at, now, bytes, link->hidden.rate);
}

static void learn_rate(struct link *link, const struct link_query *query, microseconds now)
{
    /* The answer before the first frame's may have come in a packet with part of that frame. */
    microseconds began = link->recent_bytes > 0 ? link->answered_at : 0;
    microseconds took = now - time_max(began, query->sent + link->round_trip);
    microseconds expected = wire_time(link, query->bytes);
    if (link->recent_bytes > 0) {
        link->jitter += (time_min(llabs(took - expected), JITTER_LIMIT) - link->jitter) / 8;
        /* A stall says nothing of the rate. A wire that has really slowed is late again. */
        took = time_max(time_min(took, time_max(4 * expected, HICCUP)), -2 * link->jitter);
    }
    microseconds age = time_max(took, time_min(now - link->answered_at, 4 * GRACE));
    double kept = (double)MEMORY / (double)(MEMORY + age);
    link->recent_bytes = link->recent_bytes * kept + query->bytes;
    link->recent_time = double_max(link->recent_time * kept + (double)took, 0);
}

static void learn_round_trip(struct link *link, const struct link_query *query, microseconds now)
{
    microseconds change = now - query->sent - link->round_trip;
    microseconds apart = PROBE_GAP / 2 + wire_time(link, query->bytes + QUERY_BYTES);
    bool alone = now - link->answered_at >= apart && change < STALL;
    /* A terminal is slow to wake, and too long a round trip would make the wire seem fast. */
    if (link->hearing == LINK_UNHEARD)
        link->round_trip = change - time_min(change / 4, GRACE / 2);
    else if (link->hearing == LINK_SILENT || change < -GRACE)
        link->round_trip += change;
    else if (query->bytes == 0 && (alone || change < 0))
        link->round_trip += change > GRACE + 3 * link->jitter ? change : change / 2;
    else if ((query->bytes <= SMALL_BYTES && alone) || change < -link->jitter)
        link->round_trip += time_min(change, GRACE) / 8;
    /* A probe that caught up with a frame shows that the wire is busy for longer than thought. */
    if (query->bytes == 0)
        link->probe_delay = alone ? 0 : time_min(2 * link->probe_delay + PROBE_GAP, GRACE);
}

/*
 * Once an answer is lost, each later one is taken for that of an earlier query. The sign of it is
 * that probes which are sent into a silence are each answered in time, and yet queries are left.
 */
static bool echoes_probe(const struct link *link, microseconds now)
{
    return link->probed_in_silence && link->count > 1 && link->answered_at < link->probed_at &&
           now < link->probed_at + link->round_trip + GRACE;
}

void link_answered(struct link *link, microseconds now)
{
    if (link->count == 0)
        return;
    /* A terminal that finds its voice again does not answer what it was asked long ago. */
    microseconds longest = link->answered_at ? link->round_trip : LONGEST_ROUND_TRIP;
    while (link->hearing == LINK_SILENT && link->count > 1 &&
           now - query_at(link, 0)->sent > longest)
        drop_oldest(link);
    link->echoes = echoes_probe(link, now) ? link->echoes + 1 : 0;
    const struct link_query *query = query_at(link, 0);
    if (link->echoes == 0) {
        if (query->bytes > SMALL_BYTES && link->hearing == LINK_HEARD)
            learn_rate(link, query, now);
        learn_round_trip(link, query, now);
    }
    link->hearing = LINK_HEARD;
    link->answered_at = now;
    link->key_heard_at = 0;
    drop_oldest(link);
    if (link->echoes == ECHOES_THAT_PROVE_LOSS)
        link->count = link->echoes = 0;
}

static microseconds unanswered_at(const struct link *link)
{
    return awaits_answer(link) ? expected_at(link, 1) + STALL : NEVER;
}

void link_key_heard(struct link *link, microseconds now)
{
    link->key_at = now;
    if (!link->key_heard_at && now >= unanswered_at(link))
        link->key_heard_at = now;
}

microseconds link_deadline(const struct link *link)
{
    if (link->count == 0 || link->hearing == LINK_SILENT)
        return NEVER;
    if (link->hearing == LINK_UNHEARD)
        return query_at(link, 0)->sent + FIRST_ANSWER;
    return link->key_heard_at ? link->key_heard_at + LAST_ANSWER : NEVER;
}

void link_advance(struct link *link, microseconds now)
{
    if (now >= link_deadline(link))
        link->hearing = LINK_SILENT;
}

static bool answer_is_overdue(const struct link *link, microseconds now)
{
    const struct link_query *oldest = query_at(link, 0);
    microseconds unhindered = oldest->sent + link->round_trip + wire_time(link, oldest->bytes);
    return awaits_answer(link) && now > unhindered + QUEUE + GRACE + 3 * link->jitter;
}

bool link_is_overdue(const struct link *link, microseconds now)
{
    return link->hidden.overdue || answer_is_overdue(link, now);
}

/* On a busy wire a longer round trip would pass for a lower rate. A probe tells them apart. */
static bool needs_probe(const struct link *link, microseconds now)
{
    if (!awaits_answer(link) || now < link->probed_at + PROBE_INTERVAL)
        return false;
    return wire_time(link, query_at(link, link->count - 1)->bytes) > 2 * PROBE_GAP;
}

microseconds link_ready_at(const struct link *link, microseconds now)
{
    if (link->hidden.overdue)
        return NEVER;
    microseconds capped = time_max(link->cap_free_at, link->hidden.free_at) - QUEUE;
    if (link->hearing == LINK_SILENT || link->count == 0)
        return capped;
    if (answer_is_overdue(link, now) || needs_probe(link, now))
        return NEVER;
    microseconds ready = time_max(capped, wire_free_at(link) - QUEUE - link->jitter);
    return link->answered_at ? time_max(ready, link->probed_at + PROBE_GAP) : ready;
}

microseconds link_probe_at(const struct link *link, microseconds now, bool streaming)
{
    if (!awaits_answer(link))
        return NEVER;
    /* Were the last answer to come first, no probe would go, and each frame would wait for one. */
    microseconds delay = time_min(link->probe_delay, link->round_trip / 2);
    if (streaming && needs_probe(link, now) && !answer_is_overdue(link, now))
        return wire_free_at(link) + PROBE_GAP + delay;
    /* Ever more seldom, since a dead link can last for hours. */
    microseconds expected = expected_at(link, 1), last = link->probed_at + link->round_trip;
    /* After an echo, out of step with the slow frames whose answers could mimic another. */
    microseconds rest = PROBE_REST + link->echoes * PROBE_REST / 2;
    return time_max(expected, last) + time_max(rest, (last - expected) / 4);
}

microseconds link_stalled_at(const struct link *link)
{
    microseconds hidden = link->hidden.awaited_since;
    return time_min(unanswered_at(link), hidden ? hidden + STALL : NEVER);
}
