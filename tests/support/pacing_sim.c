#include "support/pacing_sim.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/util.h"
#include "render/render.h"

enum { CELLS = 4800, AGE_LIMIT_MS = 10000, FRAME_LIMIT = 1 << 17, END_OF_FRAME = 'n' };

#define STEP (MILLISECOND / 2)

/* Unlike the governor's own guesses, on purpose. */
static const double true_shares[DETAIL_HIGH + 1] = {0.17, 0.22, 0.25, 0.33, 0.38, 0.5,
                                                    0.6,  0.64, 0.7,  0.9,  1,    1};

struct tallies {
    int frames, details, bytes, packets;
    int ages[AGE_LIMIT_MS + 1];
    struct pacing_figures figures;
};

static double chance(struct pacing_sim *sim)
{
    sim->random = sim->random * 1664525 + 1013904223;
    return (sim->random >> 8) / (double)(1 << 24);
}

static void transmit(struct pacing_sim *sim, int size)
{
    static char bytes[FRAME_LIMIT];
    int last = int_max(sim->setup.growth > 0 ? (int)(size * sim->setup.growth) : size, 4) - 1;
    bytes[last] = END_OF_FRAME;
    wire_put(&sim->down, bytes, (size_t)last + 1, sim->now);
    bytes[last] = 0;
    link_sent(&sim->link, sim->now, size);
    if (sim->setup.multiplexer) {
        link_answered(&sim->link, sim->now);
        tcp_meter_sent(&sim->meter, sim->now, size);
        sim->socket.written += last + 1;
    }
}

/* The view turns past dear and cheap things every two seconds. */
static void show_frame(struct pacing_sim *sim, struct tallies *tallies)
{
    struct governor *governor = &sim->governor;
    struct governor_limits limits = {link_rate(&sim->link), sim->setup.fps,
                                     link_is_predictable(&sim->link) ? TICK_CLOCK_HZ : 0,
                                     DETAIL_LOWEST, DETAIL_HIGH};
    int before = governor->detail;
    governor_choose(governor, &limits, sim->now);
    if (governor->refined && !sim->setup.still &&
        governor_unsettle(governor, CELLS, CELLS, sim->now))
        governor_choose(governor, &limits, sim->now);

    bool full_color = sim->setup.full_color && governor->detail == DETAIL_HIGH;
    double share = true_shares[governor->detail] * (full_color ? 2 : 1);
    double view = 1 + 0.3 * sin((double)sim->now / SECOND * M_PI) + 0.2 * (chance(sim) - 0.5);
    /* Of a frame that comes after one tick and not two, a quarter is saved. */
    if (governor->quality <= DETAIL_HIGH && sim->now - governor->noted_at < SECOND / 40)
        view *= 0.75;
    struct frame_cost cost = {.cells = CELLS,
                              .work = (microseconds)((double)sim->setup.full_work * share)};
    if (!sim->setup.still || governor->detail != before) {
        cost.bytes = (int)(sim->setup.full_bytes * share * view);
        cost.changed_cells = CELLS / 2;
        transmit(sim, cost.bytes);
        tallies->frames++;
        tallies->details += governor->detail;
    }
    tallies->figures.detail_changes += governor->detail != before;
    governor_note(governor, &cost, sim->now);
    sim->busy_until = sim->now + cost.work;
}

static void play_terminal(struct pacing_sim *sim, struct tallies *tallies)
{
    struct packet *packet;
    while ((packet = wire_take(&sim->down, sim->now))) {
        tallies->ages[int_min((int)((sim->now - packet->written) / MILLISECOND), AGE_LIMIT_MS)]++;
        tallies->packets++;
        tallies->bytes += (int)packet->size;
        if (sim->setup.multiplexer) {
            wire_put(&sim->up, packet->bytes, packet->size, sim->now);
        } else if (packet->bytes[packet->size - 1] == END_OF_FRAME && !sim->setup.silent) {
            if (sim->setup.answers_to_lose > 0)
                sim->setup.answers_to_lose--;
            else
                wire_put(&sim->up, "", 1, sim->now);
        }
        free(packet);
    }
}

/* Jitter holds answers up, and then lets them through together. */
static void take_answers(struct pacing_sim *sim)
{
    if (sim->now < sim->held_until)
        return;
    struct packet *packet;
    while ((packet = wire_take(&sim->up, sim->now))) {
        if (sim->setup.multiplexer)
            sim->socket.acknowledged += (int64_t)packet->size;
        else
            link_answered(&sim->link, sim->now);
        free(packet);
    }
    sim->held_until = sim->now + (microseconds)(chance(sim) * sim->setup.jitter_ms * MILLISECOND);
}

static void play_program(struct pacing_sim *sim, struct tallies *tallies)
{
    take_answers(sim);
    if (sim->setup.multiplexer && sim->now >= tcp_meter_read_at(&sim->meter)) {
        tcp_meter_read(&sim->meter, &sim->socket, sim->now);
        tcp_meter_report(&sim->meter, &sim->link.hidden);
    }
    if (!sim->setup.stalled)
        link_key_heard(&sim->link, sim->now);
    link_advance(&sim->link, sim->now);
    microseconds due;
    while (tick_clock_tick(&sim->tick_clock, sim->now, sim->governor.fps, &due))
        continue;
    bool waits = tick_clock_frame_due(&sim->tick_clock);
    if (sim->now >= link_probe_at(&sim->link, sim->now, waits)) {
        transmit(sim, 0);
    } else if (waits && sim->now >= link_ready_at(&sim->link, sim->now)) {
        show_frame(sim, tallies);
        tick_clock_frame_drawn(&sim->tick_clock);
    }
}

static void apply_setup(struct pacing_sim *sim)
{
    const struct pacing_setup *setup = &sim->setup;
    microseconds delay = setup->round_trip_ms * MILLISECOND / 2;
    /* A change makes the packet that is half sent start again. */
    if (setup->kbit != sim->down.kbit || delay != sim->down.delay ||
        setup->stalled != sim->down.stalled)
        wire_change(&sim->down, setup->kbit, delay, setup->stalled, sim->now);
    wire_change(&sim->up, 0, delay, setup->stalled, sim->now);
    sim->link.cap = setup->cap_kbit * 125;
}

void pacing_start(struct pacing_sim *sim, struct pacing_setup setup)
{
    *sim = (struct pacing_sim){
        .setup = setup, .now = 100 * SECOND, .governor = governor_start(CELLS, setup.full_color)};
    sim->socket = (struct tcp_state){.segment_size = PACKET_SIZE,
                                     .least_round_trip = setup.round_trip_ms * MILLISECOND};
    sim->tick_clock = tick_clock_start(sim->now);
    apply_setup(sim);
    transmit(sim, 0);
}

struct pacing_figures pacing_run(struct pacing_sim *sim, int milliseconds)
{
    static struct tallies tallies;
    memset(&tallies, 0, sizeof tallies);
    struct pacing_figures *figures = &tallies.figures;
    apply_setup(sim);
    for (microseconds start = sim->now; sim->now < start + milliseconds * MILLISECOND;
         sim->now += STEP) {
        play_terminal(sim, &tallies);
        if (sim->now >= sim->busy_until)
            play_program(sim, &tallies);
        bool stalled = sim->now >= link_stalled_at(&sim->link);
        if (stalled && !sim->stalled && figures->stalls++ == 0)
            figures->first_stall_ms = (int)((sim->now - start) / MILLISECOND);
        sim->stalled = stalled;
    }
    figures->fps = tallies.frames * 1000.0 / milliseconds;
    figures->kbit = tallies.bytes * 8.0 / milliseconds;
    figures->mean_detail = (double)tallies.details / int_max(tallies.frames, 1);
    for (int seen = tallies.ages[0]; seen * 100 < tallies.packets * 95;)
        seen += tallies.ages[++figures->age_p95_ms];
    return *figures;
}

void pacing_end(struct pacing_sim *sim)
{
    wire_clear(&sim->down);
    wire_clear(&sim->up);
}
