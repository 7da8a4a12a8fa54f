#include "app/profile.h"

#include <stdlib.h>

#include "base/memory.h"
#include "settings/file.h"

bool profile_read_settings(const struct options *options, struct settings *settings, char **path,
                           struct problem *problem)
{
    *path = options->config ? memory_format("%s", options->config)
                            : file_home_path(HOME_CONFIG, "settings.ini");
    *settings = settings_default();
    bool loaded = settings_load(*path, options->config != NULL, settings, problem);
    options_apply(options, settings);
    return loaded;
}

/* Lowers `*rate` to the host's. In both, 0 is auto, which may be any rate. */
static bool hold_rate(int *rate, int most)
{
    bool over = most > 0 && (*rate == 0 || *rate > most);
    *rate = over ? most : *rate;
    return over;
}

bool profile_hold_rates(struct app *app)
{
    struct settings host = settings_default();
    if (app->guest)
        options_apply(app->options, &host);
    struct display *display = &app->settings.display;
    bool held = hold_rate(&display->fps, host.display.fps);
    return hold_rate(&display->max_rate_kbit, host.display.max_rate_kbit) || held;
}

/* The host's settings are each guest's starting point, and are never written. */
static bool become_guest(struct app *app, struct problem *problem)
{
    free(app->settings_path);
    app->settings_path = guest_path(app->guest, "settings.ini");
    app->settings.name[0] = '\0';
    bool loaded = settings_load(app->settings_path, false, &app->settings, problem);
    profile_hold_rates(app);
    return loaded;
}

void profile_close(struct app *app)
{
    if (app->scores.board)
        board_close(app->scores.board);
    free(app->scores.journal);
    app->scores = (struct scores){0};
    saves_free(&app->saves);
    free(app->settings_path);
    free(app->saves_path);
    app->saves = (struct saves){0};
    app->settings_path = app->saves_path = NULL;
}

bool profile_open(struct app *app, struct problem *problem)
{
    profile_close(app);
    app->saves_path = app->guest ? guest_path(app->guest, "runs") : saves_home();
    app->scores.board = board_open((struct board_setup){.database = app->options->database,
                                                        .saves = app->saves_path,
                                                        .hosted = app->guest != NULL});
    bool read = profile_read_settings(app->options, &app->settings, &app->settings_path, problem);
    return (!app->guest || become_guest(app, problem)) && read;
}
