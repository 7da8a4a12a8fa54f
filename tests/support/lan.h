/* Several players in this process, in real matches of a home's account. They have no terminals. */
#pragma once

#include "match/match.h"
#include "support/failure.h"
#include "support/home.h"

enum { LAN_PLAYERS = 10 };

struct lan_player {
    struct guest guest;
    struct profile profile;
    struct match *match; /* NULL until they join or watch */
    struct command command;
    microseconds next_command;
};

struct lan {
    struct lan_player players[LAN_PLAYERS]; /* player N is the guest "Player N" */
};

/* Makes the account's folders those of this process, under `folder` in the home. */
struct lan *lan_new(struct home *home, const char *folder);

/* Everyone leaves, and it waits for the match processes to end. */
void lan_free(struct lan *lan);

/* A public match, with the usual bots, from its first level. */
struct match_wish lan_wish(enum game_mode mode);

struct match *lan_join(struct lan *lan, int number, struct match_wish wish);
void lan_leave(struct lan *lan, int number);

/* Waits a tick at most; then each player takes what has come, and sends a command if one is due. */
void lan_turn(struct lan *lan);

/* Turns until the condition holds, and fails if it never does. */
#define LAN_UNTIL(lan, condition)                                                                  \
    for (microseconds lan_deadline = clock_now() + PATIENCE; !(condition); lan_turn(lan))          \
        if (clock_now() > lan_deadline)                                                            \
    harness_fail("never so: %s", #condition)

/* The id of a match process that was started in the home of the last lan_new, or 0. */
pid_t lan_process(void);
