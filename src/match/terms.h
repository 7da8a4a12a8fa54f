/* What a match process is asked to play, and the limits that every match has. */
#pragma once

#include <limits.h>

#include "game/entity.h"
#include "journal/record.h"
#include "journal/summary.h"
#include "match/archive.h"
#include "match/word.h"

enum {
    BOTS_USUAL = -1,
    DEATHMATCH_BOTS = 4,
    AWAY_SECONDS = 5,
    PLACE_KEPT_SECONDS = 120,
    INTERLUDE_SECONDS = 8,
};

struct match_terms {
    struct run_plan plan; /* the course's path is NULL: it is below, where it survives a copy */
    char path[PATH_MAX];
    char data[PATH_MAX];             /* empty for the built-in files alone */
    int bots;                        /* fill up to this many players; or BOTS_USUAL */
    char word[WORD_SIZE];            /* empty unless it is private */
    char journal[ARCHIVE_NAME_SIZE]; /* of a match to go on with, if that can be; or empty */
};

/* For a public match with nothing to go on from. It fails if a path leads nowhere. */
bool terms_make(struct match_terms *terms, struct run_plan plan, int bots, const char *data,
                struct problem *problem);

/* The level at which a match on these terms would go on from their journal; 0 if it would not. */
int terms_saved_level(const struct match_terms *terms);

void terms_code(struct codec *codec, struct match_terms *terms);
