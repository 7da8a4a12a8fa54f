#include "screens/records/restarting.h"

#include "records/evidence.h"
#include "screens/parts/saving.h"
#include "screens/parts/start.h"
#include "session/simulation.h"

/* A longer try at a level is too much to delete unasked. */
enum { SHORT_TRY_TICKS = 5 * 60 * TICKS_PER_SECOND };

static enum cause cause_of(const struct run *run)
{
    return run_simulation(run)->checkpoint.cause;
}

bool restarting_is_ranked(const struct run *run)
{
    return run_summary(run).ranked && cause_of(run) == CAUSE_BEGIN;
}

static bool start(struct services *services, const struct run *run)
{
    struct problem problem;
    bool started = restarting_is_ranked(run)
                       ? start_new_run(services, run_summary(run).plan, &problem)
                       : start_retry(services, run, &problem);
    if (!started)
        navigate_failure(&services->navigation, &problem);
    return started;
}

void restarting_replace(struct services *services, struct run *run)
{
    if (start(services, run))
        run_discard(run, services->profile.saves_path);
}

void restarting_keep(struct services *services, struct run *run, int choice)
{
    if (saving_may_leave(services, run, choice) && start(services, run) && run_path(run) &&
        run_summary(run).result == RUN_UNFINISHED)
        navigate_notice(&services->navigation, "The run that you left waits under Continue.");
}

void restarting_request(struct services *services, struct run *run, int choice)
{
    struct run_summary summary = run_summary(run);
    bool is_one_level = cause_of(run) == CAUSE_BEGIN || cause_of(run) == CAUSE_RETRY;
    if (summary.ranked && (summary.score > 0 || !is_one_level))
        navigate_to(&services->navigation, (struct route){SCREEN_RESTART, .run = run});
    else if (is_one_level && summary.result == RUN_UNFINISHED &&
             run_world(run)->ticks <= SHORT_TRY_TICKS)
        restarting_replace(services, run);
    else
        restarting_keep(services, run, choice);
}

bool restarting_suits_results(const struct services *services, const struct run *run)
{
    struct run_summary summary = run_summary(run);
    bool may_be_left = !summary.ranked || (services->racing && summary.result == RUN_UNFINISHED);
    return may_be_left && (services->racing || evidence_may_count(&summary.plan));
}
