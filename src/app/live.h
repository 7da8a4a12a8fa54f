/* Starting and ending the run that is being played. */
#pragma once

#include "app/app.h"

/* Fills in the seed that the command line leaves open. */
struct run_plan live_plan(const struct options *options, enum course_mode mode);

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
