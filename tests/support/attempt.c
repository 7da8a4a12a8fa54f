#include "support/attempt.h"

#include "support/runs.h"
#include "support/test.h"

struct run_plan attempt_plan(int number)
{
    return (struct run_plan){.course = {COURSE_CAMPAIGN, 7, number, NULL}, .skill = SKILL_EASY};
}

struct run *attempt_start(struct run_plan plan, struct assets *assets, const char *path)
{
    struct run *run = runs_start(plan, assets, path);
    if (!path)
        run_record_later(run, &(struct problem){"it is a test's"});
    return run;
}

void attempt_finish(struct run *run, int wait)
{
    enum { PATIENCE_TICKS = 10 * 60 * TICKS_PER_SECOND };
    struct bot *bot = bot_create(BOT_DIRECT, 1);
    const struct world *world = run_world(run);
    while (world->outcome == OUTCOME_PLAYING && world->ticks < PATIENCE_TICKS) {
        struct command command = bot_command(bot, world, 0);
        run_tick(run, world->ticks < wait ? (struct command){0} : command);
    }
    bot_free(bot);
    assert_int_equal(world->outcome, OUTCOME_EXITED);
}

struct text attempt_journal(struct run *run)
{
    run_flush(run);
    return source_copy(source_of_text("the run", run_journal(run)));
}
