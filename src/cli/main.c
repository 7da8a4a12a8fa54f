/* glyphfire: reads the command line, and hands over to the task that it names. */
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "app/app.h"
#include "base/util.h"
#include "cli/headless.h"
#include "cli/levels.h"
#include "cli/report.h"
#include "cli/scores.h"
#include "host/faults.h"

static enum status submit(const struct options *options, struct problem *problem)
{
    struct profile profile = {.options = &options->profile};
    enum status status = STATUS_FAILED;
    bool opened = profile_open(&profile, problem);
    if (profile.warning.text[0])
        fprintf(stderr, "glyphfire: %s\n", profile.warning.text);
    if (opened)
        status = scores_submit(
            (struct board_setup){options->profile.database, profile.saves_path, false},
            options->file, profile.settings.name);
    profile_close(&profile);
    return status;
}

static enum status play(const struct options *options, int *signal_number, struct problem *problem)
{
    static const enum first_screen starts[] = {
        [TASK_MENU] = START_AT_TITLE,     [TASK_PLAY] = START_NEW_RUN,
        [TASK_RESUME] = START_SAVED_RUN,  [TASK_WATCH] = START_WATCH_LIST,
        [TASK_WORKSHOP] = START_WORKSHOP, [TASK_REPLAY] = START_REPLAY};
    struct match_wish wish = options->wish;
    wish.plan = launch_first_plan(&options->launch);
    const char *paths[] = {options->profile.config, options->profile.database, options->data,
                           options->sound_pipe, options->launch.plan.course.path};
    if (options->hosted)
        host_hide_faults(paths, COUNT(paths));
    return app_run(&(struct app_options){.start = wish.plan.mode == MODE_SOLO
                                                      ? starts[options->task]
                                                      : START_MATCH,
                                         .file = options->file,
                                         .cast = options->cast.path ? &options->cast : NULL,
                                         .launch = &options->launch,
                                         .wish = &wish,
                                         .profile = &options->profile,
                                         .data = options->data,
                                         .sound_pipe = options->sound_pipe,
                                         .hosted = options->hosted},
                   signal_number, problem);
}

static enum status perform(const struct options *options, int *signal_number,
                           struct problem *problem)
{
    if (options->data && (options->task == TASK_CHECK_LEVEL || options->task == TASK_HEADLESS))
        levels_warn_of_strays(options->data);
    switch (options->task) {
    case TASK_HELP:
        options_print_help(stdout);
        return STATUS_DONE;
    case TASK_VERSION:
        puts(PACKAGE_STRING);
        return STATUS_DONE;
    case TASK_CHECK_LEVEL:
        return levels_check(options, problem);
    case TASK_HEADLESS:
        return headless_play(options, problem);
    case TASK_VERIFY:
        return report_verify(options->file);
    case TASK_SUBMIT:
        return submit(options, problem);
    case TASK_SCORES:
        return scores_print((struct board_setup){options->profile.database, NULL, false},
                            options->launch.plan.course.mode, options->json);
    default:
        return play(options, signal_number, problem);
    }
}

/* For a command line that could not be parsed. It knows the abbreviations that getopt takes. */
static bool says_hosted(char **words)
{
    for (; *words; words++)
        if (strncmp(*words, "--ho", strlen("--ho")) == 0)
            return true;
    return false;
}

static enum status refuse_usage(char **words, struct problem *problem)
{
    bool hosted = says_hosted(words);
    if (hosted)
        host_hide_fault(problem);
    fprintf(stderr, "glyphfire: %s\n%s", problem->text, hosted ? "" : "Try 'glyphfire --help'.\n");
    return STATUS_USAGE;
}

int main(int count, char **words)
{
    struct options options;
    struct problem problem = {""};
    if (!options_parse(count, words, &options, &problem))
        return refuse_usage(words, &problem);
    /* Past a limit on file size, a write then fails and is reported, and play goes on. */
    signal(SIGXFSZ, SIG_IGN);
    int signal_number = 0;
    enum status status = perform(&options, &signal_number, &problem);
    if (fflush(stdout) != 0 && status == STATUS_DONE) {
        problem_set(&problem, "cannot write the output: %s", strerror(errno));
        status = STATUS_FAILED;
    }
    if (status != STATUS_DONE && problem.text[0])
        fprintf(stderr, "glyphfire: %s\n", problem.text);
    /* A shell tells an interrupted program from a finished one by how it ends. */
    if (signal_number != 0) {
        signal(signal_number, SIG_DFL);
        raise(signal_number);
    }
    return (int)status;
}
