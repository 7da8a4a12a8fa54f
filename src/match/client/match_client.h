/* A game's side of one connection, but for its socket: bytes come in, and a world comes out. */
#pragma once

#include "match/protocol.h"
#include "session/follower.h"

enum { CHAT_BACKLOG = 16 };

/* Starts zeroed. */
struct match_client {
    struct buffer in;  /* the start of a record */
    struct buffer out; /* for the caller to send, and to drop from */
    struct follower follower;
    bool welcomed, live, dismissed; /* a welcome, a status and a farewell have come */
    struct welcome welcome;
    struct match_status status;
    struct farewell farewell;
    int chat_count;
    struct chat_line chat[CHAT_BACKLOG];
};

void match_client_free(struct match_client *client);

/* Forgets the last connection, but for its world. */
void match_client_reset(struct match_client *client);

/* Any bytes are safe. False if they are not what a match sends. */
bool match_client_receive(struct match_client *client, const void *bytes, size_t size);

/* For a seated player. It is dropped if `out` has grown long: the match is not listening. */
void match_client_move(struct match_client *client, struct command command, int round_trip_ms);

bool match_client_take_chat(struct match_client *client, struct chat_line *line);
