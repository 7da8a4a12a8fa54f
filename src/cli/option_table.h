/* Every option, and the help that lists them. */
#pragma once

#include <stdio.h>

enum task {
    TASK_MENU,
    TASK_PLAY, /* start a run, or join a match, at once */
    TASK_RESUME,
    TASK_WATCH,
    TASK_REPLAY,
    TASK_HEADLESS,
    TASK_VERIFY,
    TASK_SUBMIT,
    TASK_SCORES,
    TASK_CHECK_LEVEL,
    TASK_WORKSHOP,
    TASK_HELP,
    TASK_VERSION,
};

enum option_id {
    OPTION_LEVEL,
    OPTION_MAZE,
    OPTION_DAILY,
    OPTION_DESCENT,
    OPTION_SKILL,
    OPTION_SEED,
    OPTION_NAME,
    OPTION_RESUME,
    OPTION_DEATHMATCH,
    OPTION_COOP,
    OPTION_BOTS,
    OPTION_WATCH,
    OPTION_RECORD,
    OPTION_REPLAY,
    OPTION_CAST,
    OPTION_SPAN,
    OPTION_SIZE,
    OPTION_FOLLOW,
    OPTION_AUTOPLAY,
    OPTION_BOT,
    OPTION_HEADLESS,
    OPTION_VERIFY,
    OPTION_SUBMIT,
    OPTION_SCORES,
    OPTION_JSON,
    OPTION_DB,
    OPTION_COLORS,
    OPTION_GLYPHS,
    OPTION_DETAIL,
    OPTION_FPS,
    OPTION_MAX_RATE,
    OPTION_PAINTER,
    OPTION_SOUND,
    OPTION_SOUND_PIPE,
    OPTION_CONFIG,
    OPTION_DATA,
    OPTION_WORKSHOP,
    OPTION_CHECK_LEVEL,
    OPTION_HOSTED,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
};

struct option_row {
    const char *name, *argument, *help;
    enum task task;      /* that it asks for; TASK_MENU if none */
    int only_in;         /* the tasks in which it means something; 0 for any */
    const char *heading; /* that --help prints above it */
};

extern const struct option_row option_rows[OPTION_COUNT];

/* Without its dashes; NULL past the last. */
const char *option_name(int index);

void options_print_help(FILE *out);
