/* What is being played on this account. Private matches are left out. */
#pragma once

#include "journal/roster.h"
#include "journal/summary.h"

enum { LOBBY_LIST_LIMIT = 32, LOBBY_NAME_SIZE = 32, WORD_SIZE = 7 };

enum { BOTS_USUAL = -1, AWAY_SECONDS = 5, PLACE_KEPT_SECONDS = 120 };

struct lobby_entry {
    char id[LOBBY_NAME_SIZE];
    enum game_mode mode; /* solo for a run whose player lets it be watched */
    int level;
    char level_name[LEVEL_NAME_SIZE];
    struct roster roster;
    int people; /* in that roster */
};

struct lobby_list {
    int count;
    struct lobby_entry entries[LOBBY_LIST_LIMIT]; /* those with the most people first */
};

/* It reads a small file for each, so once a second is cheap. */
void lobby_read(struct lobby_list *list);
