#include "app/live.h"

#include <stdlib.h>
#include <time.h>

#include "app/screens/screens.h"
#include "app/submission.h"
#include "content/level/check.h"
#include "journal/ranking.h"

static struct run_plan with_seed(const struct options *options, struct run_plan plan)
{
    if (plan.course.mode == COURSE_DAILY) {
        plan.course.seed = (uint64_t)ranking_day(time(NULL));
        plan.skill = SKILL_NORMAL;
    } else if (!options->seeded) {
        /* Short enough to pass on to a friend. */
        plan.course.seed = (uint64_t)(time(NULL) * 7919 + clock_now()) % 1000000;
    }
    return plan;
}

struct run_plan live_first_plan(const struct options *options)
{
    return with_seed(options, options->plan);
}

struct run_plan live_new_plan(const struct options *options, enum course_mode mode,
                              enum skill skill)
{
    struct course course = {.mode = mode, .seed = options->plan.course.seed, .first_level = 1};
    return with_seed(options, (struct run_plan){.course = course, .skill = skill});
}

void live_close(struct app *app)
{
    struct live *live = &app->live;
    if (!live->run)
        return;
    submission_offer_unasked(app);
    run_close(live->run);
    if (live->bot)
        bot_free(live->bot);
    *live = (struct live){.controls = live->controls};
    app->playfield.world = NULL;
}

static void enter_level(struct app *app)
{
    const struct world *world = run_world(app->live.run);
    playfield_enter(&app->playfield, world, 0, app->art, run_summary(app->live.run).level);
    if (world->ticks == 0 && world->level->story[0])
        messages_announce(&app->playfield.messages, UI_GOLD, world->level->story);
}

static void play_level(struct app *app)
{
    enter_level(app);
    controls_release(app->live.controls);
    navigation_reset(app, &screen_play);
}

static void play_run(struct app *app, struct run *run)
{
    live_close(app);
    struct run_plan plan = run_summary(run).plan;
    app->live.run = run;
    app->live.bot = plan.bot ? bot_create(app->options->bot_style, plan.course.seed) : NULL;
    play_level(app);
}

/* A file named by --record must work. Any other failure costs the journal, but not the game. */
static bool record_and_play(struct app *app, struct run *run, struct problem *problem)
{
    if (!run)
        return false;
    const char *file = app->recorded ? NULL : app->options->record;
    bool kept = (!app->guest || guest_has_room(app->guest, GUEST_NEW_FILE, problem)) &&
                run_record_in(run, app->saves_path, file, problem);
    app->recorded = true;
    if (file && !run_path(run)) {
        run_close(run);
        return false;
    }
    play_run(app, run);
    if (!kept) {
        struct problem told;
        problem_set(&told, "This run is not being saved: %s", problem->text);
        navigation_tell(app, &told);
    }
    return true;
}

/* The rules know nothing of art, so only here can a user's level be found to name a missing
 * texture. */
static bool check_level(struct app *app, const struct course *course, int number,
                        struct problem *problem)
{
    if (!app->options->data && course->mode != COURSE_FILE)
        return true;
    struct text text;
    char *name;
    if (!course_level_text(course, app->assets, number, &text, &name, problem))
        return false;
    int faults = level_check((struct source){name, text.bytes, text.size}, app->art, NULL, problem);
    free(text.bytes);
    free(name);
    return faults == 0;
}

bool live_start(struct app *app, const struct run_plan *plan, struct problem *problem)
{
    return check_level(app, &plan->course, plan->course.first_level, problem) &&
           record_and_play(app, run_start(plan, app->assets, problem), problem);
}

bool live_resume(struct app *app, const char *path, struct problem *problem)
{
    if (app->guest && !guest_has_room(app->guest, GUEST_OLD_RUN, problem))
        return false;
    struct run *run = run_resume(path, app->assets, problem);
    if (!run)
        return false;
    if (run_summary(run).result == RUN_UNFINISHED) {
        play_run(app, run);
        pause_open(app, "Your run is back where you left it.");
        return true;
    }
    struct run *again = run_retry(run, problem);
    run_close(run);
    return record_and_play(app, again, problem);
}

/* Changes made while a level's results were showing had no level to go into. */
static bool catch_up(struct app *app, struct problem *problem)
{
    return !app->options->data || live_reload(app, problem);
}

bool live_retry(struct app *app, struct problem *problem)
{
    return record_and_play(app, run_retry(app->live.run, problem), problem) &&
           catch_up(app, problem);
}

bool live_restart(struct app *app, struct problem *problem)
{
    struct run_plan old = run_summary(app->live.run).plan;
    struct run_plan plan = live_new_plan(app->options, old.course.mode, old.skill);
    plan.bot = old.bot;
    return live_start(app, &plan, problem);
}

bool live_advance(struct app *app, struct problem *problem)
{
    struct run_summary summary = run_summary(app->live.run);
    if (!check_level(app, &summary.plan.course, summary.level + 1, problem) ||
        !run_advance(app->live.run, problem))
        return false;
    play_level(app);
    return catch_up(app, problem);
}

bool live_reload(struct app *app, struct problem *problem)
{
    struct run *run = app->live.run;
    if (!run || run_world(run)->outcome != OUTCOME_PLAYING)
        return true;
    int edition = run_edition(run);
    struct run_summary summary = run_summary(run);
    bool loaded =
        check_level(app, &summary.plan.course, summary.level, problem) && run_reload(run, problem);
    if (run_edition(run) != edition)
        enter_level(app);
    return loaded;
}
