#include "match/process/hub.h"

#include <stdlib.h>

#include "journal/commands.h"

enum { STATUS_TICKS = TICKS_PER_SECOND / 4 };

int hub_count(const struct hub *hub, enum peer_state state)
{
    int count = 0;
    for (const struct peer *peer = hub->peers; peer < hub->peers + PEER_LIMIT; peer++)
        count += peer->state == state;
    return count;
}

struct peer *hub_connect(struct hub *hub)
{
    for (struct peer *peer = hub->peers; peer < hub->peers + PEER_LIMIT; peer++) {
        if (peer->state == PEER_UNUSED) {
            hub->serials = hub->serials % INT32_MAX + 1;
            *peer = (struct peer){PEER_ARRIVING, hub->ticks, hub->serials, .seat = NO_SEAT};
            return peer;
        }
    }
    return NULL;
}

bool hub_holds_seat(const struct hub *hub, const struct peer *peer)
{
    return peer->state == PEER_PLAYING &&
           hub->referee.seating.seats[peer->seat].holder == peer->serial;
}

static void release_seat(struct hub *hub, const struct peer *peer)
{
    if (hub_holds_seat(hub, peer))
        seating_release(&hub->referee.seating, peer->seat);
}

void hub_disconnect(struct hub *hub, struct peer *peer)
{
    release_seat(hub, peer);
    free(peer->in.bytes);
    free(peer->out.bytes);
    *peer = (struct peer){0};
}

void hub_free(struct hub *hub)
{
    for (struct peer *peer = hub->peers; peer < hub->peers + PEER_LIMIT; peer++)
        hub_disconnect(hub, peer);
    referee_end(&hub->referee);
    free(hub->news.bytes);
}

void hub_dismiss(struct hub *hub, struct peer *peer, struct farewell farewell)
{
    if (peer->state == PEER_UNUSED || peer->state == PEER_LEAVING)
        return;
    release_seat(hub, peer);
    record_put(&peer->out, MESSAGE_FAREWELL, farewell_layout, &farewell);
    peer->state = PEER_LEAVING;
    peer->since = hub->ticks;
    peer->cursor.live = false;
}

void hub_dismiss_all(struct hub *hub, struct problem reason)
{
    for (struct peer *peer = hub->peers; peer < hub->peers + PEER_LIMIT; peer++)
        hub_dismiss(hub, peer, (struct farewell){FAREWELL_FINAL, reason});
}

bool hub_is_done_with(const struct hub *hub, const struct peer *peer)
{
    bool overdue = hub->ticks - peer->since > PEER_PATIENCE_TICKS;
    return peer->state == PEER_LEAVING ? overdue || peer->out.size == 0
                                       : overdue && peer->state == PEER_ARRIVING;
}

bool hub_is_empty(const struct hub *hub)
{
    return hub_count(hub, PEER_PLAYING) + hub_count(hub, PEER_ARRIVING) == 0;
}

static void put_status(const struct hub *hub, struct buffer *out)
{
    struct match_status status = {.interlude_ticks = referee_interlude_left(&hub->referee),
                                  .watchers = hub_count(hub, PEER_WATCHING),
                                  .chat = hub->chat,
                                  .saved = run_path(hub->referee.run)};
    for (int seat = 0; seat < WORLD_PLAYER_LIMIT; seat++)
        status.round_trips_ms[seat] = hub->referee.seating.seats[seat].round_trip_ms;
    record_put(out, MESSAGE_STATUS, status_layout, &status);
}

/* With each journal every game starts again, as one that joins does. */
static void read_journal(struct hub *hub)
{
    if (hub->journals != hub->referee.journals) {
        hub->journals = hub->referee.journals;
        hub->feed = (struct feed){0};
        for (struct peer *peer = hub->peers; peer < hub->peers + PEER_LIMIT; peer++)
            peer->cursor = (struct feed_cursor){0};
    }
    feed_read(&hub->feed, hub->referee.run, &hub->news);
}

void hub_refill(struct hub *hub, struct peer *peer)
{
    if ((peer->state != PEER_PLAYING && peer->state != PEER_WATCHING) ||
        hub->journals != hub->referee.journals)
        return;
    bool was_live = peer->cursor.live;
    feed_pace(&hub->feed, hub->referee.run, &peer->cursor, &peer->out);
    if (peer->cursor.live && !was_live)
        put_status(hub, &peer->out);
}

static void play(struct hub *hub)
{
    struct referee *referee = &hub->referee;
    struct command commands[WORLD_PLAYER_LIMIT];
    bool playing = referee_prepare(referee);
    read_journal(hub);
    if (playing) {
        referee_play(referee, commands);
        commands_put(&hub->news, referee_simulation(referee)->version.format,
                     referee->terms.plan.mode, commands, 1);
        read_journal(hub);
    }
    if (hub->ticks % STATUS_TICKS == 0 || (playing && referee_interlude_left(referee) > 0))
        put_status(hub, &hub->news);
}

static void check_seat(struct hub *hub, struct peer *peer)
{
    if (peer->state != PEER_PLAYING || hub_holds_seat(hub, peer))
        return;
    struct farewell farewell = {FAREWELL_FINAL, {"You have gone on in another game."}};
    if (!hub->referee.seating.seats[peer->seat].holder)
        problem_set(&farewell.reason, "You were away for %d minutes, and have left the match.",
                    PLACE_KEPT_SECONDS / 60);
    hub_dismiss(hub, peer, farewell);
}

void hub_tick(struct hub *hub)
{
    hub->ticks++;
    if (!hub->referee.run)
        return;
    hub->news.size = 0;
    play(hub);
    for (struct peer *peer = hub->peers; peer < hub->peers + PEER_LIMIT; peer++) {
        if (peer->cursor.live && hub->news.size > 0)
            buffer_add(&peer->out, hub->news.bytes, hub->news.size);
        check_seat(hub, peer);
        hub_refill(hub, peer);
    }
    if (hub->referee.over)
        hub_dismiss_all(hub, hub->referee.reason);
}
