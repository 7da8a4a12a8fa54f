/* Plays what comes from a match. */
#include "match/client/match_state.h"

#define SEEK_INTERVAL (10 * MILLISECOND)
#define CATCH_UP_SLICE (10 * MILLISECOND)

enum {
    BEHIND_TICKS = 3 * TICKS_PER_SECOND / 4, /* more than a solo run writes at once */
    CLOCK_TICKS = 32,                        /* between looks at the clock */
    WAITING_SIZE_LIMIT = 256 << 10,
};

bool match_has_backlog(const struct match *match)
{
    const struct follower *follower = &match->client.follower;
    return follower->waiting.size - follower->offset > WAITING_SIZE_LIMIT;
}

static bool is_linked(const struct match *match)
{
    return match->link == LINK_CONNECTED || match->link == LINK_BROADCAST;
}

int match_descriptor(const struct match *match)
{
    return match->link == LINK_CONNECTED ? match->descriptor : -1;
}

microseconds match_wake_at(const struct match *match)
{
    if (!is_linked(match))
        return match->link == LINK_SEEKING ? match->seek_at : NEVER;
    if (match->catching_up)
        return match->now;
    return match->link == LINK_CONNECTED ? match->deadline : tick_clock_next_at(&match->solo_clock);
}

static bool step(struct match *match)
{
    enum replay_step result = follower_step(&match->client.follower, &match->reason);
    if (result == REPLAY_BROKEN) {
        match_disagree(match);
    } else if (match_seat(match) != NO_SEAT && match->client.follower.stage == FOLLOWER_PLAYING) {
        const struct simulation *simulation = follower_simulation(&match->client.follower);
        if (!match->autopilot)
            credit_follow(&match->credit, match->profile, simulation, match_seat(match),
                          match->now);
        copy_note(&match->copy, &simulation->header);
    }
    return result == REPLAY_MOVED;
}

static void arrive(struct match *match)
{
    const struct welcome *welcome = &match->client.welcome;
    match->caught_up = true;
    match->solo_clock = tick_clock_start(match->now);
    if (match->lost_process && match->lost_process != welcome->process)
        problem_set(&match->notice, welcome->terms.plan.mode == MODE_COOP
                                        ? "The match stopped, and has been taken up again."
                                        : "The match stopped. This is a new one.");
    match->lost_process = 0;
}

static void catch_up(struct match *match)
{
    const struct follower *follower = &match->client.follower;
    if (match->caught_up && !match->catching_up && follower->ticks_waiting <= BEHIND_TICKS &&
        !match_has_backlog(match))
        return;
    microseconds until = clock_work() + CATCH_UP_SLICE;
    match->skips++;
    for (int ticks = 1; (match->catching_up = step(match)); ticks++)
        if (ticks % CLOCK_TICKS == 0 && clock_work() >= until)
            return;
    if (is_linked(match) && match->client.live && follower->stage == FOLLOWER_PLAYING)
        arrive(match);
}

static void warn_if_unsaved(struct match *match)
{
    if (match_seat(match) == NO_SEAT || match_world(match)->mode != MODE_COOP)
        return;
    if (!match->client.status.saved && !match->warned)
        problem_set(&match->notice, "This party is not being saved: its file cannot be written.");
    match->warned = !match->client.status.saved;
}

void match_poll(struct match *match, microseconds now)
{
    match->now = now;
    search_reap(&match->search, false);
    if (match->link == LINK_SEEKING && now >= match->seek_at) {
        match->seek_at = now + SEEK_INTERVAL;
        match_seek(match);
    }
    if (match->link == LINK_CONNECTED)
        match_exchange(match);
    else if (match->link == LINK_BROADCAST)
        match_read_broadcast(match);
    if (is_linked(match))
        catch_up(match);
    match_follow_name(match);
    warn_if_unsaved(match);
}

/* A solo run comes half a second at a time, and is shown at the pace at which it was played. */
static bool is_tick_due(struct match *match)
{
    microseconds due;
    if (match->link == LINK_CONNECTED)
        return true;
    if (match->client.follower.ticks_waiting > 0)
        return tick_clock_tick(&match->solo_clock, match->now, TICK_CLOCK_HZ, &due);
    match->solo_clock = tick_clock_start(match->now);
    return true;
}

bool match_step(struct match *match)
{
    return is_linked(match) && match->caught_up && !match->catching_up && is_tick_due(match) &&
           step(match);
}
