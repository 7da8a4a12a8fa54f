#include "app/app.h"

#include <signal.h>
#include <stdlib.h>

#include "app/client.h"
#include "app/live.h"
#include "app/profile.h"
#include "app/screens/screens.h"
#include "app/submission.h"
#include "base/memory.h"
#include "tty/device.h"

static bool resume_newest(struct app *app, struct problem *problem)
{
    app->saves = saves_list(app->saves_path);
    const struct save *save = saves_interrupted(&app->saves);
    if (!save)
        return problem_set(problem, "there is no interrupted run to resume in %s", app->saves_path);
    return live_resume(app, save->path, problem);
}

static bool open_first_screen(struct app *app, struct problem *problem)
{
    const struct options *options = app->options;
    if (options->task == TASK_PLAY) {
        struct run_plan plan = live_first_plan(options);
        return live_start(app, &plan, problem);
    }
    if (options->task == TASK_RESUME)
        return resume_newest(app, problem);
    if (options->task == TASK_REPLAY)
        return watch_file(app, options->file, problem);
    title_open(app);
    return true;
}

static bool open_app(struct app *app, struct problem *problem)
{
    const struct options *options = app->options;
    if (!profile_open(app, problem))
        return false;
    app->assets = assets_open(options->data, problem);
    app->art = app->assets ? art_load(app->assets, problem) : NULL;
    if (!app->art)
        return false;
    app->sound = sound_open(app->settings.sound, options->sound_pipe, options->hosted);
    sound_set_volume(app->sound, app->settings.volume_percent);
    app->live.controls = controls_create();
    app->last_key = clock_now();
    app->next_reload = options->data ? 0 : NEVER;
    app->columns = 80;
    return open_first_screen(app, problem);
}

static void close_app(struct app *app)
{
    app->quit = true;
    live_close(app);
    if (app->watching.replay)
        replay_close(app->watching.replay);
    if (app->sound)
        sound_close(app->sound);
    if (app->art)
        art_free(app->art);
    profile_close(app);
    playfield_free(&app->playfield);
    assets_close(app->assets);
    guest_leave(app->guest);
    free(app->live.controls);
    free(app);
}

static void say_goodbye(const struct app *app)
{
    const struct run *run = app->live.run;
    if (submission_is_outstanding(app))
        puts("Your score is not on the leaderboard yet. Send it from Continue, on the title menu.");
    if (app->guest)
        guest_say_goodbye(app->guest);
    else if (run && run_path(run) && run_summary(run).result == RUN_UNFINISHED)
        puts("Your run is saved. Continue it with: glyphfire --resume");
}

static enum status play(struct app *app, int *signal_number, struct problem *problem)
{
    /* Before anything else, so that a run that nobody could play is neither made nor taken over. */
    if (!device_check(problem))
        return STATUS_FAILED;
    if (app->options->hosted) {
        enum status admitted = guest_arrive(&app->guest, problem);
        if (admitted != STATUS_DONE)
            return admitted;
    }
    if (!open_app(app, problem))
        return STATUS_FAILED;
    struct loop_client client = client_for(app);
    if (!loop_run(&client, signal_number, problem))
        return STATUS_FAILED;
    if (*signal_number != SIGHUP)
        say_goodbye(app);
    return STATUS_DONE;
}

enum status app_run(const struct options *options, int *signal_number, struct problem *problem)
{
    struct app *app = memory_new(1, sizeof *app);
    app->options = options;
    enum status status = play(app, signal_number, problem);
    close_app(app);
    return status;
}
