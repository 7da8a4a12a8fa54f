/* Starting and ending the run that is being played. */
#pragma once

#include "app/app.h"

/* The run that the command line asks for, with a seed if that names none. */
struct run_plan live_first_plan(const struct options *options);

/* A run chosen in a menu: the player's own, from level 1. Only --seed carries over to it. */
struct run_plan live_new_plan(const struct options *options, enum course_mode mode,
                              enum skill skill);

bool live_start(struct app *app, const struct run_plan *plan, struct problem *problem);

/* Continues a journal, paused; or if it has ended, starts its last level again, unranked. */
bool live_resume(struct app *app, const char *path, struct problem *problem);

/* The level again, unranked; or a new run of the same kind. */
bool live_retry(struct app *app, struct problem *problem);
bool live_restart(struct app *app, struct problem *problem);

bool live_advance(struct app *app, struct problem *problem);

/* Takes up changed data files. */
bool live_reload(struct app *app, struct problem *problem);

/* Harmless when no run is open. */
void live_close(struct app *app);
