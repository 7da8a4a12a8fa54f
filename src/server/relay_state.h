/* What relay.c, the loop, shares with relay_game.c. */
#pragma once

#include "server/endpoint.h"
#include "server/game_process.h"
#include "server/transport.h"

/* For a game to save, and then for its client to take the rest. */
enum { RELAY_LAST_SECONDS = 5 };

enum relay_stage {
    RELAY_LOGIN,
    RELAY_PLAY,
    RELAY_DRAIN,    /* the game has ended, and its pty may hold more */
    RELAY_FAREWELL, /* all is in the transport's output */
    RELAY_CLOSED,   /* the client should now hang up */
};

struct relay {
    enum relay_stage stage;
    struct login login;
    struct transport transport;
    struct game_process game;
    struct endpoint_text client;
    int notes, signals;
    bool flooded, ending, terminal_closed;
    int exit_status;
    microseconds answer_deadline; /* for the terminal to answer the farewell; or 0 */
};

/* Ends the process after so long. With 0 it never does, and cannot be evicted either. */
void relay_set_deadline(int seconds);

/* Says whether it runs a game. A `refusal` is logged there, within the limit on such lines. */
void relay_tell_listener(const struct relay *relay, const char *refusal);

/* Starts the game, or says why there is none. */
void relay_meet_wish(struct relay *relay);

/* Only the first call sends the signal. */
void relay_end_game(struct relay *relay, int signal_number);

void relay_reap_game(struct relay *relay);

/* Sends what an ended game left in its pty, and then the farewell. */
void relay_drain(struct relay *relay);
