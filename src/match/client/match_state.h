/* The inside of a game's match, for match*.c alone. */
#pragma once

#include "base/util.h"
#include "bot/match_bot.h"
#include "match/client/copy.h"
#include "match/client/credit.h"
#include "match/client/match_client.h"
#include "match/client/search.h"
#include "match/match.h"
#include "pacing/tick_clock.h"

/* For finding a match: a watcher waits only for its players to begin it again. */
#define SEEK_PATIENCE (10 * SECOND)
#define WATCH_PATIENCE (2 * SECOND)

enum match_link { LINK_SEEKING, LINK_CONNECTED, LINK_BROADCAST, LINK_ENDED };

struct match {
    const struct profile *profile;
    enum match_link link;
    int descriptor; /* a socket, or a broadcast's journal; or -1 */
    struct hello hello;
    uint64_t tag;
    struct match_bot *autopilot; /* or NULL */
    struct match_search search;
    struct match_client client;

    microseconds now; /* of the last poll */
    microseconds seek_at;
    microseconds deadline;                     /* for finding a match, or for hearing from it */
    microseconds losses_full_at, chat_full_at; /* for their rates */
    uint64_t lost_process;                     /* while it is being sought again; else 0 */
    bool caught_up;                            /* once, on this connection */
    bool catching_up;                          /* a slice has left ticks to play */
    int skips;                                 /* times that ticks were played unseen */
    bool warned;                               /* that the party is not being saved */
    struct problem reason, notice;

    struct credit credit;
    struct journal_copy copy;

    struct roster solo_roster;
    struct tick_clock solo_clock;
};

/* Ends it for good, with `match->reason` set. */
void match_end(struct match *match);

/* Each is the part of match_poll for one kind of link. */
void match_seek(struct match *match);
void match_exchange(struct match *match);
void match_read_broadcast(struct match *match);

/* Tells the match if the profile's name has changed. */
void match_follow_name(struct match *match);

/* The match has another version, or its world differs from this game's. */
void match_disagree(struct match *match);

/* Whether it holds as many records as it should before playing some. */
bool match_has_backlog(const struct match *match);
