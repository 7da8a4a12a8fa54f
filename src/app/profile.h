/* Whose settings and runs are in use: the user's own, or one guest's. */
#pragma once

#include "app/app.h"

/* The settings file, then the command line. The caller frees `*path`, where changes are kept. */
bool profile_read_settings(const struct options *options, struct settings *settings, char **path,
                           struct problem *problem);

/* Loads the settings, and opens the runs and the board. Call again when a guest's code changes. */
bool profile_open(struct app *app, struct problem *problem);
void profile_close(struct app *app);

/* Holds a guest to the host's --fps and --max-rate. True if that changed a setting. */
bool profile_hold_rates(struct app *app);
