#include "tty/link.h"

#include <math.h>
#include <stdlib.h>

enum {
    ASSUMED_RATE = 32000, /* bytes a second, until the first frame is answered */
    SMALL_BYTES = 100,    /* so few that they time the round trip, not the wire */
};

#define FASTEST_RATE 1e9
#define MEMORY (500 * MILLISECOND)       /* of the rate */
#define QUEUE (10 * MILLISECOND)         /* the wait for the wire that a frame may be sent into */
#define GRACE (40 * MILLISECOND)         /* for a late answer, before frames are held back */
#define JITTER_LIMIT (50 * MILLISECOND)  /* the most that widens the grace */
#define HICCUP (250 * MILLISECOND)       /* the most that one late answer counts for */
#define PROBE_INTERVAL (2 * SECOND)      /* while the wire is busy */
#define PROBE_GAP (4 * MILLISECOND)      /* keeps a probe out of the packets of frames */
#define LOSS_SUSPECTED (400 * MILLISECOND)
#define STALL (800 * MILLISECOND)
#define FIRST_ANSWER (700 * MILLISECOND) /* after this the terminal is taken to be silent */
#define LAST_ANSWER (8 * SECOND)         /* the same, for one that used to answer */

static microseconds later(microseconds a, microseconds b)
{
    return a > b ? a : b;
}

static microseconds sooner(microseconds a, microseconds b)
{
    return a < b ? a : b;
}

static const struct flight *flight_at(const struct link *link, int index)
{
    return &link->flights[(link->oldest + index) % LINK_FLIGHTS];
}

static void drop_oldest(struct link *link)
{
    link->oldest = (link->oldest + 1) % LINK_FLIGHTS;
    link->count--;
}

static double wire_rate(const struct link *link)
{
    if (link->hearing == LINK_SILENT)
        return FASTEST_RATE;
    if (link->recent_bytes == 0)
        return ASSUMED_RATE;
    return link->recent_bytes * SECOND / fmax(link->recent_time, link->recent_bytes * SECOND / FASTEST_RATE);
}

static microseconds wire_time(const struct link *link, int bytes)
{
    return (microseconds)((double)bytes * SECOND / wire_rate(link));
}

/* When the answer to the first `count` flights should be complete. */
static microseconds expected_at(const struct link *link, int count)
{
    microseconds time = link->answered_at;
    for (int i = 0; i < count; i++) {
        const struct flight *flight = flight_at(link, i);
        time = later(time, flight->sent + link->round_trip) + wire_time(link, flight->bytes);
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

double link_rate(const struct link *link)
{
    return link->cap ? fmin(link->cap, wire_rate(link)) : wire_rate(link);
}

void link_sent(struct link *link, microseconds now, int bytes)
{
    if (link->count == LINK_FLIGHTS)
        drop_oldest(link);
    link->flights[(link->oldest + link->count++) % LINK_FLIGHTS] = (struct flight){now, bytes};
    if (bytes == 0)
        link->probed_at = now;
    if (link->cap)
        link->cap_free_at = later(link->cap_free_at, now) + bytes * SECOND / link->cap;
}

static void learn_rate(struct link *link, const struct flight *flight, microseconds now)
{
    microseconds took = now - later(link->answered_at, flight->sent + link->round_trip);
    microseconds expected = wire_time(link, flight->bytes);
    if (link->recent_bytes > 0) {
        link->jitter += (sooner(llabs(took - expected), JITTER_LIMIT) - link->jitter) / 8;
        /* A stall says nothing of the rate. A wire that has really slowed is late again. */
        took = sooner(took, later(4 * expected, HICCUP));
    }
    microseconds age = later(took, sooner(now - link->answered_at, 4 * GRACE));
    double kept = (double)MEMORY / (double)(MEMORY + age);
    link->recent_bytes = link->recent_bytes * kept + flight->bytes;
    link->recent_time = fmax(link->recent_time * kept + (double)took, 0);
}

static void learn_round_trip(struct link *link, const struct flight *flight, microseconds now)
{
    microseconds sample = now - flight->sent;
    bool queued = now - link->answered_at < PROBE_GAP / 2 || sample > link->round_trip + STALL;
    if (link->hearing != LINK_HEARD)
        link->round_trip = sample;
    else if (flight->bytes == 0 && !queued)
        link->round_trip += (sample - link->round_trip) / 2;
    else if (flight->bytes <= SMALL_BYTES && !queued)
        link->round_trip += (sooner(sample, link->round_trip + GRACE) - link->round_trip) / 8;
    else if (sample < link->round_trip)
        link->round_trip += (sample - link->round_trip) / 8;
}

void link_answered(struct link *link, microseconds now)
{
    if (link->count == 0)
        return;
    const struct flight *flight = flight_at(link, 0);
    if (flight->bytes > SMALL_BYTES && link->hearing == LINK_HEARD)
        learn_rate(link, flight, now);
    learn_round_trip(link, flight, now);
    link->hearing = LINK_HEARD;
    link->answered_at = now;
    drop_oldest(link);
}

/*
 * If an answer is lost, each later one is taken for that of the flight before. The probe that
 * follows is then the one that goes short, and forgetting it puts the count right.
 */
static bool probe_went_short(const struct link *link)
{
    return link->count == 1 && flight_at(link, 0)->bytes == 0 &&
           link->answered_at > flight_at(link, 0)->sent;
}

microseconds link_deadline(const struct link *link)
{
    if (link->count == 0 || link->hearing == LINK_SILENT)
        return NEVER;
    if (link->hearing == LINK_UNHEARD)
        return flight_at(link, 0)->sent + FIRST_ANSWER;
    return expected_at(link, 1) + (probe_went_short(link) ? 2 * GRACE : LAST_ANSWER);
}

void link_advance(struct link *link, microseconds now)
{
    if (now < link_deadline(link))
        return;
    if (!probe_went_short(link))
        link->hearing = LINK_SILENT;
    /* The first answer may only be slow, so the flights before it are kept. */
    if (link->answered_at)
        link->count = 0;
}

static bool is_overdue(const struct link *link, microseconds now)
{
    return awaits_answer(link) && now > expected_at(link, 1) + GRACE + 2 * link->jitter;
}

/* A busy wire hides a change of the round trip, which would then pass for a change of rate. */
static bool needs_probe(const struct link *link, microseconds now)
{
    if (!awaits_answer(link) || now < link->probed_at + PROBE_INTERVAL)
        return false;
    return wire_time(link, flight_at(link, link->count - 1)->bytes) > 2 * PROBE_GAP;
}

microseconds link_ready_at(const struct link *link, microseconds now)
{
    microseconds capped = link->cap ? link->cap_free_at - QUEUE : 0;
    if (link->hearing == LINK_SILENT || link->count == 0)
        return capped;
    if (is_overdue(link, now) || needs_probe(link, now))
        return NEVER;
    microseconds ready = later(capped, wire_free_at(link) - QUEUE - link->jitter);
    return link->answered_at ? later(ready, link->probed_at + PROBE_GAP) : ready;
}

microseconds link_probe_at(const struct link *link, microseconds now, bool streaming)
{
    if (!awaits_answer(link))
        return NEVER;
    if (streaming && needs_probe(link, now) && !is_overdue(link, now))
        return wire_free_at(link) + PROBE_GAP;
    if (flight_at(link, link->count - 1)->bytes == 0 && link->probed_at >= link->answered_at)
        return NEVER;
    return expected_at(link, 1) + LOSS_SUSPECTED;
}

microseconds link_stalled_at(const struct link *link)
{
    return awaits_answer(link) ? expected_at(link, 1) + STALL : NEVER;
}
