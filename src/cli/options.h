/* The command line. */
#pragma once

#include "cast/plan.h"
#include "cli/option_table.h"
#include "match/match.h"
#include "profile/profile.h"
#include "session/launch.h"

struct options {
    enum task task;
    const char *file; /* of --replay, --verify, --submit or --check-level */
    struct launch_options launch;
    struct match_wish wish; /* all but its plan, which is the launch's */
    struct profile_options profile;
    struct cast_plan cast; /* its path is NULL without --cast */
    bool json, hosted;
    const char *data, *sound_pipe; /* NULL when not given */
};

/* `count` and `words` are main's, with the program's name first. False for bad usage. */
bool options_parse(int count, char **words, struct options *out, struct problem *problem);
