/* What is being played on this account. */
#pragma once

#include "journal/roster.h"

enum { LOBBY_LIST_LIMIT = 32, LOBBY_NAME_SIZE = 32 };

struct simulation;

struct lobby_entry {
    char id[LOBBY_NAME_SIZE]; /* of its slot */
    enum game_mode mode;      /* solo for a run whose player lets it be watched */
    int level;
    char level_name[LEVEL_NAME_SIZE];
    struct roster roster;
    int people; /* in that roster */
};

struct lobby_list {
    int count;
    struct lobby_entry entries[LOBBY_LIST_LIMIT]; /* those with the most people first */
};

/* It reads a small file for each, so once a second is cheap. Private matches are left out. */
void lobby_read(struct lobby_list *list);

/*
 * Visits every slot that is taken, and clears away those whose holders have died. One that has
 * posted nothing, as a private match never does, has only its id.
 */
void lobby_visit(void (*visitor)(const struct lobby_entry *entry, void *context), void *context);

/* Writes the notice of a slot that the caller has. */
void lobby_post(int notice, const struct simulation *simulation, const struct roster *roster);
