/* A match process but for its clock and sockets: bytes come in from each game, and bytes go out. */
#pragma once

#include "match/process/feed.h"
#include "match/process/referee.h"
#include "match/protocol.h"

enum {
    WATCHER_LIMIT = 24,
    PEER_LIMIT = WORLD_PLAYER_LIMIT + WATCHER_LIMIT + 16, /* with room for those who are arriving */
    PEER_PATIENCE_TICKS = 5 * TICKS_PER_SECOND, /* for a hello to come, or a farewell to be taken */
};

enum peer_state { PEER_UNUSED, PEER_ARRIVING, PEER_PLAYING, PEER_WATCHING, PEER_LEAVING };

struct peer {
    enum peer_state state;
    int64_t since; /* the hub's tick at which it came to that */
    int serial, seat;
    struct address address;
    struct buffer in;  /* the start of a message */
    struct buffer out; /* for the caller to send, and to drop from */
    struct feed_cursor cursor;
};

/* Starts zeroed, but for the first three fields and `referee.archives`. */
struct hub {
    uint64_t process;
    bool chat;
    void (*log_chat)(const char *address, const struct chat_line *line);

    int64_t ticks;
    int serials;
    struct referee referee; /* has no run until a game has asked for one */
    int journals;           /* the referee's, as the feed knows them */
    struct feed feed;
    struct buffer news;
    struct peer peers[PEER_LIMIT];
};

void hub_free(struct hub *hub);

/* NULL if there is no room. */
struct peer *hub_connect(struct hub *hub);
void hub_disconnect(struct hub *hub, struct peer *peer);

/* Any bytes are safe. A game that breaks the protocol is dismissed. */
void hub_receive(struct hub *hub, struct peer *peer, const void *bytes, size_t size);

void hub_tick(struct hub *hub);

/* Call it whenever some of `out` has been sent: a game that is catching up then gets more. */
void hub_refill(struct hub *hub, struct peer *peer);

/* Whether to disconnect it now. */
bool hub_is_done_with(const struct hub *hub, const struct peer *peer);

/* Whether nobody plays or is about to. Watchers keep no match going. */
bool hub_is_empty(const struct hub *hub);

/* Says farewell to one game, or to all. */
void hub_dismiss(struct hub *hub, struct peer *peer, struct farewell farewell);
void hub_dismiss_all(struct hub *hub, struct problem reason);

/* For hub*.c alone. */
int hub_count(const struct hub *hub, enum peer_state state);
bool hub_holds_seat(const struct hub *hub, const struct peer *peer);
