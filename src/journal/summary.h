/* What a run sets out to play, and where it stands. */
#pragma once

#include "content/course.h"
#include "game/world.h"

enum run_result { RUN_UNFINISHED, RUN_WON, RUN_DIED };

struct run_plan {
    struct course course;
    enum skill skill;
    bool bot;
    int bot_style; /* enum bot_style */
    enum game_mode mode;
};

/* Where a run stands. */
struct run_summary {
    struct run_plan plan;
    enum run_result result;
    int level; /* the number of the level in play */
    int levels_finished;
    int score;
    int ticks;
    uint64_t hash;
    bool ranked; /* as far as the game can tell; the keeper decides */
    char level_name[LEVEL_NAME_SIZE];
};
