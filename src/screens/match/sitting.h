/* One stay in a match: keeps the playfield, the sound and the chat in step with what comes. */
#pragma once

#include "screens/screen.h"

/* With no key for so long a player has walked off, and should not be left as a target. */
#define IDLE_AFTER (60 * SECOND)

struct sitting {
    struct lineup lineup;
    int edition, level, ticks; /* of the world that the playfield shows, or last showed */
    bool watching;
    bool has_played;      /* in a seat */
    const char *ending;   /* as from results_ending */
    bool ended;           /* the level */
    microseconds idle_at; /* from when no commands are sent, until a key comes */
};

/*
 * Takes all that has come, and returns the ticks that it played. The playfield's world is NULL
 * while there is none to show.
 */
int sitting_follow(struct sitting *sitting, struct match *match, struct services *services);
