/*
 * What a game and a match process say to each other, in the journal's framing. Down the socket
 * these are mixed with the journal's own records, whose types are capitals.
 */
#pragma once

#include "base/address.h"
#include "match/career.h"
#include "match/chat.h"
#include "match/terms.h"

/* Raise it with any change here. Games meet only if it, the format and the rules are the same. */
enum { PROTOCOL_VERSION = 1 };

enum { MESSAGE_SIZE_LIMIT = 2 * PATH_MAX + 1024, ROUND_TRIP_LIMIT_MS = 9999 };

enum message_type {
    MESSAGE_HELLO = 'h', /* from a game: first, and once */
    MESSAGE_MOVE = 'm',
    MESSAGE_QUIT = 'q',   /* with no payload */
    MESSAGE_CHAT = 'c',   /* both ways; of a game's, only the text counts */
    MESSAGE_RENAME = 'n', /* as chat, but only the name counts */
    MESSAGE_WELCOME = 'w',
    MESSAGE_STATUS = 's', /* several times a second, to a game that has been sent all so far */
    MESSAGE_FAREWELL = 'f',
};

struct hello {
    bool other_version; /* as read; the rest is then unknown */
    bool watcher;
    uint8_t secret[CAREER_SECRET_SIZE];
    char name[NAME_SIZE];
    struct address address;
    int kills, wins;
    int seat;                 /* that the game had before, or NO_SEAT */
    struct match_terms terms; /* for a process that has yet to begin; solo if it must not */
};

struct timed_move {
    struct command command;
    int seen; /* the tick of the match that the player had before them */
    int round_trip_ms;
};

struct welcome {
    int seat;
    uint64_t process; /* tells this match process from one that takes its place */
    struct match_terms terms;
};

struct match_status {
    int interlude_ticks; /* left */
    int watchers;
    bool chat;
    bool saved; /* its journal is being written */
    int round_trips_ms[WORLD_PLAYER_LIMIT];
};

/* The same in every version, so that one can tell another why it is refused. */
struct farewell {
    enum { FAREWELL_FINAL, FAREWELL_FULL, FAREWELL_VERSION } cause;
    struct problem reason;
};

record_layout hello_layout, move_layout, chat_layout, welcome_layout, status_layout,
    farewell_layout;
