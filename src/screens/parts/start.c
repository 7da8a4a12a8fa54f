#include "screens/parts/start.h"

#include "match/career.h"
#include "screens/progress.h"
#include "screens/records/racing.h"
#include "session/resume.h"

static void play(struct services *services, struct run *run)
{
    racing_hand_over(services, run);
    navigate_reset(&services->navigation, (struct route){SCREEN_PLAY, .run = run});
}

/* A file named by --record must work. Any other failure is tried again later. */
static bool record_and_play(struct services *services, struct run *run, struct problem *problem)
{
    if (!run)
        return false;
    const char *file = services->launch.record;
    services->launch.record = NULL;
    bool kept = profile_record(&services->profile, run, file, problem);
    if (file && !kept) {
        run_close(run);
        return false;
    }
    play(services, run);
    if (!kept)
        run_record_later(run, problem);
    return true;
}

/* Data that changed while a level's results were showing had no level to go into. */
static void take_up_edits(struct services *services, struct run *run)
{
    struct problem problem;
    if (!launch_reload(&services->data, run, &problem))
        navigate_failure(&services->navigation, &problem);
}

bool start_new_run(struct services *services, struct run_plan plan, struct problem *problem)
{
    return record_and_play(services, run_start_shown(&plan, &services->data, problem), problem);
}

static enum replay_step resume_work(void *context, microseconds slice, struct problem *problem)
{
    return resumption_work(context, slice, problem);
}

static int resume_percent(const void *context)
{
    return resumption_percent(context);
}

static bool resume_end(void *context, struct services *services, struct problem *problem)
{
    struct run *run = resumption_end(context);
    if (!run)
        return false;
    if (run_summary(run).result != RUN_UNFINISHED) {
        bool started = record_and_play(services, run_retry(run, problem), problem);
        run_close(run);
        return started;
    }
    play(services, run);
    if (run_world(run)->outcome == OUTCOME_PLAYING)
        navigate_to(&services->navigation,
                    (struct route){SCREEN_PAUSE, .run = run,
                                   .text = "Your run is back where you left it."});
    return true;
}

bool start_saved_run(struct services *services, const char *path, struct problem *problem)
{
    struct resumption *resumption =
        profile_resume(&services->profile, path, services->data.assets, problem);
    struct slow_work work = {"Resuming", resumption, resume_work, resume_percent, resume_end};
    return resumption && progress_start(services, work, problem);
}

bool start_retry(struct services *services, const struct run *run, struct problem *problem)
{
    struct run *again = run_retry(run, problem);
    if (!record_and_play(services, again, problem))
        return false;
    take_up_edits(services, again);
    return true;
}

bool start_again(struct services *services, const struct run *run, struct problem *problem)
{
    struct run_plan old = run_summary(run).plan;
    struct run_plan plan = launch_new_plan(&services->launch, old.course.mode, old.skill);
    plan.course.path = old.course.path;
    plan.bot = old.bot;
    plan.bot_style = old.bot_style;
    return start_new_run(services, plan, problem);
}

bool start_replay(struct services *services, const char *path, struct problem *problem)
{
    struct replay *replay = replay_open(path, problem);
    if (replay)
        navigate_to(&services->navigation, (struct route){SCREEN_REPLAY, .replay = replay});
    return replay;
}

enum skill start_match_skill(const struct services *services, enum game_mode mode)
{
    const struct launch_options *launch = &services->launch;
    if (mode != MODE_DEATHMATCH || launch->names_skill || launch->plan.bot)
        return launch->plan.skill;
    return career_read(&services->profile).wins > 0 ? SKILL_NORMAL : SKILL_EASY;
}

struct match_wish start_wish(const struct services *services, enum game_mode mode)
{
    const struct launch_options *launch = &services->launch;
    struct match_wish wish = {launch_new_plan(launch,
                                              mode == MODE_COOP ? COURSE_CAMPAIGN : COURSE_ARENAS,
                                              start_match_skill(services, mode)),
                              .bots = services->wish.bots, .data = services->wish.data};
    wish.plan.mode = mode;
    return wish;
}

void start_match(struct services *services, struct match_wish wish)
{
    wish.shown_with = &services->data;
    navigate_to(&services->navigation,
                (struct route){SCREEN_MATCH, .match = match_join(&wish, &services->profile)});
}

void start_next_level(struct screen *screen, struct services *services)
{
    struct problem problem;
    if (!launch_next_level(&services->data, screen->run, &problem)) {
        navigate_failure(&services->navigation, &problem);
        return;
    }
    navigate_back(&services->navigation);
    take_up_edits(services, screen->run);
}
