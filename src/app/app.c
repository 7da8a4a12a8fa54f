#include "app/app.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "app/client.h"
#include "base/memory.h"
#include "screens/parts/start.h"
#include "tty/device.h"

static bool resume_newest(struct services *services, struct problem *problem)
{
    const char *directory = services->profile.saves_path;
    struct saves saves = saves_list(directory);
    const struct save *save = saves_interrupted(&saves);
    bool started =
        save ? start_saved_run(services, save->path, problem)
             : problem_set(problem, "there is no interrupted run to resume in %s", directory);
    saves_free(&saves);
    return started;
}

static bool ask_for_first_screen(struct services *services, const struct app_options *options,
                                 struct problem *problem)
{
    if (options->start == START_NEW_RUN)
        return start_new_run(services, launch_first_plan(options->launch), problem);
    if (options->start == START_SAVED_RUN)
        return resume_newest(services, problem);
    if (options->start == START_REPLAY)
        return start_replay(services, options->replay, problem);
    navigate_to_title(&services->navigation);
    return true;
}

static bool open_services(struct services *services, const struct app_options *options,
                          struct problem *problem)
{
    services->profile.options = options->profile;
    services->launch = *options->launch;
    if (!profile_open(&services->profile, problem) ||
        !game_data_open(&services->data, options->data, problem))
        return false;
    services->sound =
        sound_open(services->profile.settings.sound, options->sound_pipe, options->hosted);
    services->controls = controls_create();
    services->window = (struct window){.columns = 80, .rows = 24};
    return true;
}

static void close_services(struct services *services)
{
    if (services->sound)
        sound_close(services->sound);
    playfield_free(&services->playfield);
    game_data_close(&services->data);
    profile_close(&services->profile);
    guest_leave(services->profile.guest);
    free(services->controls);
}

static void say_goodbye(const struct profile *profile, const struct run *run)
{
    if (profile_has_unsent_score(profile, run))
        puts("Your score is not on the leaderboard yet. Send it from Continue, on the title menu.");
    if (profile->guest)
        guest_say_goodbye(profile->guest);
    else if (run && run_path(run) && run_summary(run).result == RUN_UNFINISHED)
        puts("Your run is saved. Continue it with: glyphfire --resume");
}

static enum status play(struct client *client, const struct app_options *options,
                        int *signal_number, struct problem *problem)
{
    struct services *services = &client->services;
    /* Before anything else, so that a run that nobody could play is neither made nor taken over. */
    if (!device_check(problem))
        return STATUS_FAILED;
    enum status admitted =
        options->hosted ? guest_arrive(&services->profile.guest, problem) : STATUS_DONE;
    if (admitted != STATUS_DONE)
        return admitted;
    if (!open_services(services, options, problem) ||
        !ask_for_first_screen(services, options, problem))
        return STATUS_FAILED;
    struct loop_client callbacks = client_start(client);
    if (!loop_run(&callbacks, signal_number, problem))
        return STATUS_FAILED;
    if (*signal_number != SIGHUP)
        say_goodbye(&services->profile, stack_run(&client->stack));
    return STATUS_DONE;
}

enum status app_run(const struct app_options *options, int *signal_number, struct problem *problem)
{
    struct client *client = memory_new(1, sizeof *client);
    enum status status = play(client, options, signal_number, problem);
    navigate_quit(&client->services.navigation);
    stack_close(&client->stack, &client->services);
    close_services(&client->services);
    free(client);
    return status;
}
