/* Which levels a run goes through, and their texts. */
#pragma once

#include <stdint.h>

#include "base/file.h"
#include "content/pack.h"

enum { CAMPAIGN_LEVELS = 10, MAZE_LEVELS = 3, ARENA_LEVELS = 4 };

/* Stored in journals: the values never change. */
enum course_mode {
    COURSE_CAMPAIGN = 0,
    COURSE_MAZE = 1,
    COURSE_DAILY = 2,
    COURSE_FILE = 3,
    COURSE_DESCENT = 4,
    COURSE_ARENAS = 5
};

struct course {
    enum course_mode mode;
    uint64_t seed;    /* for COURSE_DAILY, the UTC date as the number YYYYMMDD */
    int first_level;  /* from 1 */
    const char *path; /* for COURSE_FILE: a level, or the folder of a pack */
};

/* The number of the course's last level. */
int course_last_level(const struct course *course);

/* The level that a deathmatch plays after `number`: after the last comes the first. */
int course_next_arena(const struct course *course, int number);

/* A campaign level's name among the assets. The caller frees it. */
char *course_campaign_asset(int number);

/* For the mazes and the descent: a level as those rules make it. The caller frees its bytes. */
struct text course_generate(const struct course *course, int rules, int number);

/* The text of level `number`, and what messages call it. The caller frees both. */
bool course_level_text(const struct course *course, struct assets *assets, int number,
                       struct text *text, char **name, struct problem *problem);

/* Each level in turn. One that cannot be read ends it, false, unless it is one file of a pack. */
bool course_visit(const struct course *course, struct assets *assets, level_visitor *visitor,
                  void *context, struct problem *problem);
