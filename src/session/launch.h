/* Starts runs and levels for somebody who will see them: with a seed, and with every texture. */
#pragma once

#include "bot/bot.h"
#include "content/data.h"
#include "session/run.h"

/* What the command line says about runs. */
struct launch_options {
    struct run_plan plan; /* the seed is unset unless `seeded` */
    bool seeded, names_skill;
    const char *record; /* where the next run's journal must go, or NULL */
};

/* The run that the command line asks for, with a seed if that names none. */
struct run_plan launch_first_plan(const struct launch_options *options);

/* A run chosen in a menu: the player's own, from level 1. Only --seed carries over to it. */
struct run_plan launch_new_plan(const struct launch_options *options, enum course_mode mode,
                                enum skill skill);

/* As run_advance and run_reload, but a level that the art cannot show is refused. */
bool launch_next_level(const struct game_data *data, struct run *run, struct problem *problem);
bool launch_reload(const struct game_data *data, struct run *run, struct problem *problem);

/*
 * For a match, whose process has no art: fails if any of a user's levels in the course names a
 * texture that is lacking. Other faults are left for the match to find.
 */
bool launch_check_textures(const struct game_data *data, const struct course *course,
                           struct problem *problem);
