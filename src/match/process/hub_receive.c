/* What a match makes of each message from a game. It believes none beyond that game's own seat. */
#include "match/process/hub.h"

#include "base/rate.h"

static bool begin(struct hub *hub, const struct hello *hello, struct problem *problem)
{
    if (hub->referee.over)
        *problem = hub->referee.reason;
    if (hub->referee.run)
        return !hub->referee.over;
    if (hello->watcher || hello->terms.plan.mode == MODE_SOLO)
        return problem_set(problem, "The match has ended.");
    if (referee_begin(&hub->referee, &hello->terms, problem))
        return true;
    referee_end(&hub->referee);
    return false;
}

static bool find_place(struct hub *hub, struct peer *peer, const struct hello *hello,
                       struct problem *problem)
{
    struct seating *seating = &hub->referee.seating;
    if (hello->watcher)
        return hub_count(hub, PEER_WATCHING) < WATCHER_LIMIT ||
               problem_set(problem, "The match has its limit of %d watchers.", WATCHER_LIMIT);
    struct occupant person = {OCCUPANT_PERSON, .kills = hello->kills, .wins = hello->wins,
                              .tag = career_tag(hello->secret)};
    memcpy(person.name, hello->name, sizeof person.name);
    peer->seat = seating_admit(seating, person, hello->seat, peer->serial);
    if (peer->seat != NO_SEAT && hello->terms.bots > seating->fill)
        seating->fill = hub->referee.terms.bots = hello->terms.bots;
    return peer->seat != NO_SEAT ||
           problem_set(problem, "The match has its limit of %d players.", WORLD_PLAYER_LIMIT);
}

/* An address goes into the log as it is. */
static bool is_plain(const char *address)
{
    return *address && address[strspn(address, "0123456789abcdeflo.:")] == '\0';
}

static void welcome(struct hub *hub, struct peer *peer, const struct hello *hello)
{
    struct welcome welcome = {peer->seat, hub->process, hub->referee.terms};
    peer->state = hello->watcher ? PEER_WATCHING : PEER_PLAYING;
    peer->address = is_plain(hello->address.text) ? hello->address : (struct address){"unknown"};
    record_put(&peer->out, MESSAGE_WELCOME, welcome_layout, &welcome);
}

static bool take_hello(struct hub *hub, struct peer *peer, struct record record)
{
    struct hello hello = {0};
    struct farewell farewell = {FAREWELL_FINAL, {""}};
    if (!record_get(record, hello_layout, &hello) && !hello.other_version)
        return false;
    if (hello.other_version)
        farewell = (struct farewell){FAREWELL_VERSION, {"The match is of another version."}};
    else if (begin(hub, &hello, &farewell.reason) &&
             !find_place(hub, peer, &hello, &farewell.reason))
        farewell.cause = FAREWELL_FULL;
    if (farewell.reason.text[0])
        hub_dismiss(hub, peer, farewell);
    else
        welcome(hub, peer, &hello);
    return true;
}

static bool take_move(struct hub *hub, const struct peer *peer, struct record record)
{
    struct timed_move move = {0};
    if (!record_get(record, move_layout, &move))
        return false;
    seating_hear(&hub->referee.seating, peer->seat,
                 (struct queued_command){move.command, move.seen}, move.round_trip_ms);
    return true;
}

/* A game that is too far behind misses the line. */
static void relay(struct hub *hub, struct chat_line *line)
{
    for (struct peer *peer = hub->peers; peer < hub->peers + PEER_LIMIT; peer++)
        if ((peer->state == PEER_PLAYING || peer->state == PEER_WATCHING) &&
            peer->out.size < 2 * FEED_PIECE_SIZE)
            record_put(&peer->out, MESSAGE_CHAT, chat_layout, line);
}

static void say(struct hub *hub, const struct peer *peer, const char *text)
{
    const struct occupant *speaker = &hub->referee.seating.roster.seats[peer->seat];
    struct chat_line line = {.seat = peer->seat, .tag = speaker->tag};
    if (!hub->chat || !chat_clean(text, line.text))
        return;
    memcpy(line.name, speaker->name, sizeof line.name);
    if (hub->log_chat)
        hub->log_chat(peer->address.text, &line);
    relay(hub, &line);
}

/* A new name shares the limit on chat, or it could serve as chat. */
static bool take_words(struct hub *hub, const struct peer *peer, struct record record)
{
    /* One more than a game allows itself, so that a line that was delayed is not lost. */
    static const struct rate rate = {CHAT_BURST + 1, CHAT_INTERVAL_SECONDS * TICKS_PER_SECOND};
    struct seating *seating = &hub->referee.seating;
    struct chat_line sent = {0};
    if (!record_get(record, chat_layout, &sent))
        return false;
    if (!rate_take(rate, &seating->seats[peer->seat].chat_full_at, hub->ticks))
        return true;
    if (record.type == MESSAGE_CHAT)
        say(hub, peer, sent.text);
    else
        seating_rename(seating, peer->seat, sent.name);
    return true;
}

static bool take_quit(struct hub *hub, struct peer *peer)
{
    if (hub_holds_seat(hub, peer))
        seating_quit(&hub->referee.seating, peer->seat, run_world(hub->referee.run));
    hub_dismiss(hub, peer, (struct farewell){FAREWELL_FINAL, {"You have left the match."}});
    return true;
}

struct message_source {
    struct hub *hub;
    struct peer *peer;
};

static bool take(void *context, struct record record)
{
    struct hub *hub = ((struct message_source *)context)->hub;
    struct peer *peer = ((struct message_source *)context)->peer;
    if (peer->state == PEER_LEAVING)
        return false;
    if (peer->state == PEER_ARRIVING)
        return record.type == MESSAGE_HELLO && take_hello(hub, peer, record);
    if (record.type == MESSAGE_QUIT)
        return take_quit(hub, peer);
    if (peer->state != PEER_PLAYING)
        return false;
    if (!hub_holds_seat(hub, peer))
        return true; /* the next tick tells it so */
    if (record.type == MESSAGE_CHAT || record.type == MESSAGE_RENAME)
        return take_words(hub, peer, record);
    return record.type == MESSAGE_MOVE && take_move(hub, peer, record);
}

void hub_receive(struct hub *hub, struct peer *peer, const void *bytes, size_t size)
{
    if (peer->state == PEER_LEAVING)
        return;
    buffer_add(&peer->in, bytes, size);
    if (!record_take_all(&peer->in, take, &(struct message_source){hub, peer}) ||
        peer->in.size > MESSAGE_SIZE_LIMIT)
        hub_dismiss(hub, peer,
                    (struct farewell){FAREWELL_FINAL, {"The match could not follow this game."}});
}
