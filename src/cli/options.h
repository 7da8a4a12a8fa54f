/* The command line. */
#pragma once

#include <stdio.h>

#include "profile/profile.h"
#include "session/launch.h"

enum task {
    TASK_MENU,
    TASK_PLAY, /* start a run at once */
    TASK_RESUME,
    TASK_REPLAY,
    TASK_HEADLESS,
    TASK_VERIFY,
    TASK_SUBMIT,
    TASK_SCORES,
    TASK_CHECK_LEVEL,
    TASK_HELP,
    TASK_VERSION,
};

struct options {
    enum task task;
    const char *file; /* of --replay, --verify, --submit or --check-level */
    struct launch_options launch;
    struct profile_options profile;
    bool json, hosted;
    const char *data, *sound_pipe; /* NULL when not given */
};

/* `count` and `words` are main's, with the program's name first. False for bad usage. */
bool options_parse(int count, char **words, struct options *out, struct problem *problem);
void options_print_help(FILE *out);

/* For checking the manual: an option's name, without dashes; NULL past the last. */
const char *option_name(int index);

/* Such as "FILE" or "easy|normal|hard"; NULL if it takes no value. */
const char *option_argument(int index);
