/*
 * The link model and the governor, driving made-up frames over a simulated wire in simulated time.
 */
#pragma once

#include "pacing/governor.h"
#include "pacing/link.h"
#include "pacing/tcp_meter.h"
#include "pacing/tick_clock.h"
#include "support/wire.h"

/* The circumstances. Any of them may change between runs. */
struct pacing_setup {
    int kbit, round_trip_ms, jitter_ms;
    bool stalled, silent, still;
    int answers_to_lose;
    bool multiplexer; /* answers the queries, so that only the socket shows the link */
    double growth;    /* of frames on the wire, through that or through compression; 0 for 1 */
    bool full_color;  /* doubles the bytes of the top detail */
    int cap_kbit, fps;
    int full_bytes;         /* of an average frame in motion at full detail */
    microseconds full_work; /* to make one */
};

/* What the player saw during one run. */
struct pacing_figures {
    double fps, kbit, mean_detail;
    int age_p95_ms, detail_changes, stalls;
    int first_stall_ms; /* from the start of the run */
};

struct pacing_sim {
    struct pacing_setup setup;
    microseconds now, busy_until, held_until;
    struct link link;
    struct tcp_meter meter;
    struct tcp_state socket;
    struct governor governor;
    struct tick_clock tick_clock;
    struct wire down, up;
    uint32_t random;
    bool stalled;
};

void pacing_start(struct pacing_sim *sim, struct pacing_setup setup);
struct pacing_figures pacing_run(struct pacing_sim *sim, int milliseconds);
void pacing_end(struct pacing_sim *sim);
