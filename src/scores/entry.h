/* A row of a leaderboard, as the keeper and its clients both see it. */
#pragma once

#include "base/name.h"
#include "content/course.h"
#include "game/kind.h"

enum { BOARD_ROWS = 20, BOARD_RECENT_ROWS = 10, BOARD_RECENT_DAYS = 7 };

/* A board is one of these, or the day of the daily mazes as YYYYMMDD. */
enum { BOARD_CAMPAIGN = 0, BOARD_DESCENT = 1 };

static inline int board_of_course(enum course_mode mode, int day)
{
    return mode == COURSE_DAILY ? day : mode == COURSE_DESCENT ? BOARD_DESCENT : BOARD_CAMPAIGN;
}

struct board_query {
    int day;     /* which board */
    bool recent; /* only the best 10 of the last 7 days */
};

struct entry {
    int64_t id;
    int64_t submitted; /* Unix time */
    int score, ticks, levels;
    enum skill skill;
    bool won, bot;
    char name[NAME_SIZE];
};

/* Best first. */
struct entries {
    int count;
    struct entry rows[BOARD_ROWS];
};
