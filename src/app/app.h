/* The game on a terminal. */
#pragma once

#include "base/status.h"
#include "cast/plan.h"
#include "match/match.h"
#include "profile/profile.h"
#include "session/launch.h"

enum first_screen {
    START_AT_TITLE,
    START_NEW_RUN,
    START_SAVED_RUN,
    START_REPLAY,
    START_WORKSHOP,
    START_MATCH,
    START_WATCH_LIST
};

struct app_options {
    enum first_screen start;
    const char *file;             /* the journal to replay, or the level to work on */
    const struct cast_plan *cast; /* to write the replay there instead of showing it; or NULL */
    const struct launch_options *launch;
    const struct match_wish *wish; /* its bots and data hold for matches chosen in a menu too */
    const struct profile_options *profile;
    const char *data, *sound_pipe; /* may be NULL */
    bool hosted;
};

/* Plays until the player leaves. `*signal_number` is the signal that ended it, or 0. */
enum status app_run(const struct app_options *options, int *signal_number, struct problem *problem);
