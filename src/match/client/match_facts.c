/* What screens ask of a match. */
#include "match/client/match_state.h"

static const struct simulation *simulation_of(const struct match *match)
{
    return follower_simulation(&match->client.follower);
}

/* A seat is theirs only once the world has heard of it, which in an interlude it cannot. */
int match_seat(const struct match *match)
{
    const struct simulation *simulation = simulation_of(match);
    int seat = match->client.welcome.seat;
    if (match->hello.watcher || !match->caught_up || seat == NO_SEAT)
        return NO_SEAT;
    const struct occupant *occupant = &simulation->roster.seats[seat];
    return occupant->kind == OCCUPANT_PERSON && occupant->tag == match->tag &&
                   simulation->world.players[seat].presence != PRESENCE_EMPTY
               ? seat
               : NO_SEAT;
}

enum match_phase match_phase(const struct match *match)
{
    if (match->link == LINK_ENDED)
        return MATCH_OVER;
    if (!match->caught_up)
        return match->lost_process ? MATCH_REJOINING : MATCH_JOINING;
    if (simulation_of(match)->world.outcome != OUTCOME_PLAYING)
        return MATCH_INTERLUDE;
    return match->hello.watcher || match_seat(match) != NO_SEAT ? MATCH_PLAYING : MATCH_JOINING;
}

const char *match_reason(const struct match *match)
{
    return match->reason.text;
}

bool match_take_notice(struct match *match, struct problem *notice)
{
    if (!match->notice.text[0] || match_phase(match) == MATCH_JOINING)
        return false;
    *notice = match->notice;
    match->notice.text[0] = '\0';
    return true;
}

int match_seconds_left(const struct match *match)
{
    return (match->client.status.interlude_ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

const struct world *match_world(const struct match *match)
{
    return simulation_of(match) ? &simulation_of(match)->world : NULL;
}

int match_edition(const struct match *match)
{
    return simulation_of(match) ? simulation_of(match)->edition + match->skips : 0;
}

struct run_summary match_summary(const struct match *match)
{
    const struct simulation *simulation = simulation_of(match);
    if (!simulation)
        return (struct run_summary){0};
    struct mark mark = simulation_mark(simulation);
    return format_summary(&simulation->header, &mark);
}

const struct roster *match_roster(const struct match *match)
{
    const struct simulation *simulation = simulation_of(match);
    return simulation && simulation->world.mode != MODE_SOLO ? &simulation->roster
                                                             : &match->solo_roster;
}

int match_round_trip_ms(const struct match *match, int seat)
{
    return match->client.status.round_trips_ms[seat];
}

int match_watcher_count(const struct match *match)
{
    return match->client.status.watchers;
}

const char *match_word(const struct match *match)
{
    return match->hello.terms.word;
}

bool match_take_chat(struct match *match, struct chat_line *line)
{
    return match_client_take_chat(&match->client, line);
}
