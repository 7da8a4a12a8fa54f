#include "profile/profile.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "host/disk.h"
#include "host/identity.h"
#include "journal/saves.h"
#include "settings/file.h"

void profile_override(const struct profile_options *options, struct settings *settings)
{
    struct problem unused; /* the command line has been checked */
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++)
        if (options->overrides[setting])
            setting_parse(settings, setting, options->overrides[setting], &unused);
}

static void warn_of_defaults(struct profile *profile, const struct problem *cause)
{
    problem_set(&profile->warning, "The default settings are in use: %s", cause->text);
}

/* A mistake in the file is for its writer to mend, but one that is out of reach stops no game. */
static bool load_usual_settings(struct profile *profile, struct problem *problem)
{
    struct problem cause;
    if (settings_can_be_read(profile->settings_path, &cause))
        return settings_load(profile->settings_path, false, &profile->settings, problem);
    warn_of_defaults(profile, &cause);
    return true;
}

static bool read_settings(struct profile *profile, struct problem *problem)
{
    const char *config = profile->options->config;
    profile->settings_path =
        config ? memory_format("%s", config) : file_home_path(HOME_CONFIG, "settings.ini");
    profile->settings = settings_default();
    bool loaded = config ? settings_load(config, true, &profile->settings, problem)
                         : load_usual_settings(profile, problem);
    profile_override(profile->options, &profile->settings);
    return loaded;
}

/* Lowers `*rate` to the host's. In both, 0 is auto, which may be any rate. */
static bool hold_rate(int *rate, int most)
{
    bool over = most > 0 && (*rate == 0 || *rate > most);
    *rate = over ? most : *rate;
    return over;
}

bool profile_hold_rates(struct profile *profile)
{
    struct settings host = settings_default();
    if (profile->guest)
        profile_override(profile->options, &host);
    struct display *display = &profile->settings.display;
    bool held = hold_rate(&display->fps, host.display.fps);
    return hold_rate(&display->max_rate_kbit, host.display.max_rate_kbit) || held;
}

/* The host's settings are each guest's starting point, and are never written. */
static void read_guest_settings(struct profile *profile)
{
    struct problem logged; /* a fault in the host's is for the operator alone */
    read_settings(profile, &logged);
    profile->warning.text[0] = profile->settings.name[0] = '\0';
    free(profile->settings_path);
    profile->settings_path = guest_path(profile->guest, GUEST_SETTINGS);
    if (!settings_load(profile->settings_path, false, &profile->settings, &logged))
        warn_of_defaults(profile, &logged);
    profile_hold_rates(profile);
    guest_note_name(profile->guest, profile_name(profile));
}

void profile_close(struct profile *profile)
{
    if (profile->board) {
        submission_free(&profile->submission);
        board_close(profile->board);
    }
    free(profile->settings_path);
    free(profile->saves_path);
    *profile = (struct profile){.options = profile->options, .guest = profile->guest};
}

bool profile_open(struct profile *profile, struct problem *problem)
{
    profile_close(profile);
    profile->saves_path = profile->guest ? guest_path(profile->guest, GUEST_RUNS) : saves_home();
    profile->board = board_open((struct board_setup){.database = profile->options->database,
                                                     .saves = profile->saves_path,
                                                     .hosted = profile->guest});
    profile->submission.board = profile->board;
    if (!profile->guest)
        return read_settings(profile, problem);
    read_guest_settings(profile);
    return true;
}

static bool has_room(const struct profile *profile, enum disk_need need, struct problem *problem)
{
    return !profile->guest || disk_make_room(profile->guest, need, problem);
}

/* Only a new file adds to a guest's folder. */
bool profile_save_settings(const struct profile *profile, const struct settings *before,
                           struct problem *problem)
{
    if (profile->guest)
        guest_note_name(profile->guest, profile_name(profile));
    return (access(profile->settings_path, F_OK) == 0 ||
            has_room(profile, DISK_NEW_FILE, problem)) &&
           settings_save(profile->settings_path, before, &profile->settings, problem);
}

const char *profile_name(const struct profile *profile)
{
    if (profile->settings.name[0] || !profile->guest)
        return profile->settings.name;
    const char *user = identity_user();
    char code[GUEST_CODE_SIZE];
    bool is_secret = code_read(user, code) && code_is_known(code);
    return !is_secret && name_check(user, &(struct problem){""}) ? user : "";
}

char *profile_path(const struct profile *profile, const char *name)
{
    return profile->guest ? guest_path(profile->guest, name) : file_home_path(HOME_DATA, name);
}

bool profile_may_add(const struct profile *profile, const char *path, struct problem *problem)
{
    return has_room(profile, DISK_NEW_FILE, problem) && file_make_parents(path, problem);
}

int profile_open_file(const struct profile *profile, const char *name, int flags,
                      struct problem *problem)
{
    char *path = profile_path(profile, name);
    int file = -1;
    if (!(flags & O_CREAT) || access(path, F_OK) == 0 || profile_may_add(profile, path, problem)) {
        file = (flags == O_RDONLY ? file_open : file_open_locked)(path, flags, 0600);
        if (file < 0 && (flags & O_CREAT || errno != ENOENT))
            problem_set(problem, "cannot open %s: %s", path, strerror(errno));
    }
    free(path);
    return file;
}

bool profile_has_saves(const struct profile *profile)
{
    return saves_any(profile->saves_path);
}

bool profile_record(const struct profile *profile, struct run *run, const char *file,
                    struct problem *problem)
{
    return has_room(profile, DISK_NEW_FILE, problem) &&
           run_record_in(run, profile->saves_path, file, problem);
}

struct resumption *profile_resume(const struct profile *profile, const char *path,
                                  struct assets *assets, struct problem *problem)
{
    return has_room(profile, DISK_OLD_RUN, problem) ? resumption_begin(path, assets, problem)
                                                    : NULL;
}

void profile_settle_run(struct profile *profile, const struct run *run, bool may_send)
{
    if (!submission_is_due(&profile->submission, run))
        return;
    struct run_summary summary = run_summary(run);
    struct problem unfit;
    const char *name = name_check(profile->settings.name, &unfit) ? profile->settings.name : "";
    if (summary.score == 0)
        saves_settle(profile->saves_path, run_path(run));
    else if (may_send && (*name || summary.plan.bot))
        submission_send(&profile->submission, run_path(run), *name ? name : "bot", false);
}

bool profile_has_unsent_score(const struct profile *profile, const struct run *run)
{
    return board_is_submitting(profile->board, NULL) ||
           (submission_is_due(&profile->submission, run) && run_summary(run).score > 0);
}
