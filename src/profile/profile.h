/* Whose settings, runs and scores are in use: the user's own, or one guest's. */
#pragma once

#include "board/submission.h"
#include "host/guest.h"
#include "session/resume.h"
#include "settings/settings.h"

/* What the command line says. Each may be NULL. */
struct profile_options {
    const char *config, *database;
    const char *overrides[SETTING_COUNT]; /* checked values that beat the settings file */
};

struct profile {
    const struct profile_options *options;
    struct guest *guest; /* NULL unless hosted */
    struct settings settings;
    struct problem warning; /* from opening it, for the player; or empty */
    char *settings_path, *saves_path;
    struct board *board;
    struct submission submission;
};

void profile_override(const struct profile_options *options, struct settings *settings);

/*
 * Loads the settings, and opens the runs and the board, for the `options` and `guest` that it
 * has. Call again when a guest's code changes. A guest's always opens.
 */
bool profile_open(struct profile *profile, struct problem *problem);
void profile_close(struct profile *profile);

/* Holds a guest to the host's --fps and --max-rate. True if that changed a setting. */
bool profile_hold_rates(struct profile *profile);

/* Stores the settings that differ from `before`. */
bool profile_save_settings(const struct profile *profile, const struct settings *before,
                           struct problem *problem);

/* The name that the player chose; or, for a guest, their SSH user name if it is fit; or "". */
const char *profile_name(const struct profile *profile);

/* Of a file beside the runs. The caller frees it. */
char *profile_path(const struct profile *profile, const char *name);

/* Whether a guest's limits allow such a file, whose directory is then made. */
bool profile_may_add(const struct profile *profile, const char *path, struct problem *problem);

/*
 * Opens such a file, locked unless it is only to be read. With O_CREAT, a new one must be allowed.
 * Without it, a missing file sets no problem, which a host would find in the log.
 */
int profile_open_file(const struct profile *profile, const char *name, int flags,
                      struct problem *problem);

bool profile_has_saves(const struct profile *profile);

/* As run_record_in and resumption_begin, within a guest's limits. */
bool profile_record(const struct profile *profile, struct run *run, const char *file,
                    struct problem *problem);
struct resumption *profile_resume(const struct profile *profile, const char *path,
                                  struct assets *assets, struct problem *problem);

/*
 * For a run that the player has not sent to the board. One that scored goes there if `may_send`
 * and their name is known, and otherwise waits under Continue.
 */
void profile_settle_run(struct profile *profile, const struct run *run, bool may_send);

/* Whether leaving now would keep a score off the board. `run` may be NULL. */
bool profile_has_unsent_score(const struct profile *profile, const struct run *run);
