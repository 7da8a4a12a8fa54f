/*
 * Finds the socket of a match, or starts its process. Games that want the same thing have the same
 * key, and so the same row of slots; whoever locks a free one starts the match there.
 */
#pragma once

#include <sys/types.h>

#include "host/limits.h"
#include "match/lobby.h"
#include "match/terms.h"

enum { MATCH_SLOT_LIMIT = HOST_GAME_LIMIT / WORLD_PLAYER_LIMIT + 3 };

struct match_search {
    char key[LOBBY_NAME_SIZE];
    int slots;      /* in its row */
    bool may_begin; /* a match */
    uint64_t tag;   /* the player's, for whom a place may be kept */
    int slot;       /* that was last reached, and is tried first; or -1 */
    bool refused[MATCH_SLOT_LIMIT];
    pid_t child; /* that has yet to be reaped, or 0 */
};

/* For a private match, only the word of the terms counts. */
struct match_search search_by_terms(const struct match_terms *terms, uint64_t tag);
struct match_search search_by_id(const char *id);

enum { SEARCH_AGAIN = -1, SEARCH_FAILED = -2 };

/* A socket, or one of those. It never waits: a process that it starts finds the game connected. */
int search_connect(struct match_search *search, struct problem *problem);

/* Whether the slot that was last reached is still taken. */
bool search_is_taken(const struct match_search *search);

/* Passes over that slot from now on. False if there is no other to go to. */
bool search_refuse(struct match_search *search);

/* The process that a game starts exits at once, and leaves the match to a child of its own. */
void search_reap(struct match_search *search, bool wait);
