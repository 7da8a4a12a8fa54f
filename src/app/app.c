#include "app/app.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/casting.h"
#include "app/client.h"
#include "app/goodbye.h"
#include "base/memory.h"
#include "host/departure.h"
#include "host/faults.h"
#include "screens/parts/saving.h"
#include "screens/parts/start.h"
#include "tty/device.h"
#include "workshop/starter.h"

/* Each of those that were listed before the one to resume is newer, and may be the one meant. */
static const struct save *first_faulty(const struct saves *saves)
{
    for (int i = 0; i < saves->count; i++)
        if (saves->items[i].fault)
            return &saves->items[i];
    return NULL;
}

static bool fail_to_resume(const char *directory, const struct save *faulty,
                           struct problem *problem)
{
    if (faulty)
        return problem_set(problem, "%s; it is in %s", saves_describe_fault(faulty).text,
                           directory);
    if (access(directory, R_OK | X_OK) != 0 && errno != ENOENT)
        return problem_set(problem, "cannot read %s: %s", directory, strerror(errno));
    return problem_set(problem, "there is no interrupted run to resume in %s", directory);
}

static bool resume_newest(struct services *services, struct problem *problem)
{
    const char *directory = services->profile.saves_path;
    struct saves saves = saves_list_to_interrupted(directory);
    const struct save *save = saves_interrupted(&saves), *faulty = first_faulty(&saves);
    navigate_to_title(&services->navigation); /* for a slow resume to show over, and stop at */
    bool started = save ? start_saved_run(services, save->path, problem)
                        : fail_to_resume(directory, faulty, problem);
    if (started && faulty)
        navigate_notice(&services->navigation, "This is an older run, since %s.",
                        saves_describe_fault(faulty).text);
    saves_free(&saves);
    return started;
}

static bool start_workshop(struct services *services, const char *path, struct problem *problem)
{
    bool ready = starter_ensure(path, problem);
    if (ready)
        navigate_to(&services->navigation, (struct route){SCREEN_WORKSHOP, .text = path});
    return ready;
}

static bool ask_for_first_screen(struct services *services, const struct app_options *options,
                                 struct problem *problem)
{
    if (options->start == START_NEW_RUN)
        return start_new_run(services, launch_first_plan(options->launch), problem);
    if (options->start == START_SAVED_RUN)
        return resume_newest(services, problem);
    if (options->start == START_WORKSHOP)
        return start_workshop(services, options->file, problem);
    if (options->start == START_REPLAY)
        return start_replay(services, options->file, problem);
    navigate_to_title(&services->navigation);
    if (options->start == START_MATCH) {
        services->wish.plan.skill = start_match_skill(services, services->wish.plan.mode);
        start_match(services, services->wish);
    }
    if (options->start == START_WATCH_LIST)
        navigate_to(&services->navigation, (struct route){.screen = SCREEN_WATCH_LIST});
    return true;
}

static bool open_services(struct services *services, const struct app_options *options,
                          struct problem *problem)
{
    services->profile.options = options->profile;
    services->launch = *options->launch;
    services->wish = *options->wish;
    services->wish.record_failure = &services->record_failure;
    if (!profile_open(&services->profile, problem) ||
        !game_data_open(&services->data, options->data, problem))
        return false;
    services->sound =
        sound_open(services->profile.settings.sound, options->sound_pipe, options->hosted);
    services->controls = controls_create();
    services->window = (struct window_facts){.columns = 80, .rows = 24};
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

static void do_nothing(int number)
{
    (void)number;
}

static void greet_guest(struct services *services, const struct app_options *options)
{
    const struct motd *motd = &services->profile.guest->motd;
    if (options->start == START_AT_TITLE)
        navigate_to(&services->navigation, (struct route){.screen = SCREEN_WELCOME});
    else if (motd->text[0])
        navigate_notice(&services->navigation, "%s", motd_join(motd).text);
    /* The operator and the server may both say stop, and the second must not cut saving short. */
    sigaction(SIGTERM, &(struct sigaction){.sa_handler = do_nothing}, NULL);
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
        !ask_for_first_screen(services, options, problem)) {
        if (options->hosted)
            host_hide_fault(problem);
        return STATUS_FAILED;
    }
    if (options->hosted)
        greet_guest(services, options);
    if (services->profile.warning.text[0])
        navigate_failure(&services->navigation, &services->profile.warning);
    struct loop_client callbacks = client_start(client);
    if (!loop_run(&callbacks, signal_number, problem))
        return STATUS_FAILED;
    services->hung_up = *signal_number != 0 && *signal_number != SIGINT;
    struct run *run = stack_run(&client->stack);
    if (run)
        saving_try(services, run);
    if (options->hosted) {
        departure_note_signal(services->profile.guest, *signal_number);
        departure_limit_waiting();
    }
    /* A terminal may outlive a hang-up, so bad news and a guest's code are worth the try. */
    if (*signal_number != SIGHUP || options->hosted || (run && run_is_at_risk(run)))
        goodbye_say(&services->profile, &client->stack);
    return STATUS_DONE;
}

static enum status cast(struct client *client, const struct app_options *options,
                        struct problem *problem)
{
    bool done =
        open_services(&client->services, options, problem) &&
        casting_run(&client->stack, &client->services, options->file, options->cast, problem);
    return done ? STATUS_DONE : STATUS_FAILED;
}

enum status app_run(const struct app_options *options, int *signal_number, struct problem *problem)
{
    struct client *client = memory_new(1, sizeof *client);
    enum status status = options->cast ? cast(client, options, problem)
                                       : play(client, options, signal_number, problem);
    if (options->hosted && status != STATUS_DONE)
        departure_limit_waiting();
    navigate_quit(&client->services.navigation);
    stack_close(&client->stack, &client->services);
    if (status == STATUS_DONE && client->services.record_failure.text[0]) {
        *problem = client->services.record_failure;
        status = STATUS_FAILED;
    }
    close_services(&client->services);
    free(client);
    return status;
}
