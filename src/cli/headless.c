#include "cli/headless.h"

#include "base/meter.h"

/* Several times what the slowest win of any level takes. */
enum { LEVEL_TICK_LIMIT = 30 * 60 * TICKS_PER_SECOND };

static void play_level(struct run *run, struct bot *bot, struct meter *meter)
{
    const struct world *world = run_world(run);
    int level = run_summary(run).level;
    while (world->outcome == OUTCOME_PLAYING && world->ticks < LEVEL_TICK_LIMIT) {
        run_tick(run, bot_command(bot, world, 0));
        if (world->ticks % TICKS_PER_SECOND == 0)
            meter_show(meter, "Level %d: %d s played", level, world->ticks / TICKS_PER_SECOND);
    }
}

static bool play_through(struct run *run, struct bot *bot, struct problem *problem)
{
    struct meter meter = meter_start();
    bool good = true;
    do
        play_level(run, bot, &meter);
    while (run_world(run)->outcome != OUTCOME_PLAYING &&
           run_summary(run).result == RUN_UNFINISHED && (good = run_advance(run, problem)));
    meter_end(&meter);
    run_flush(run);
    return good && (run_lacks_file(run) || run_path(run) ||
                    problem_set(problem, "%s", run_unsaved_reason(run)));
}

bool headless_play(const struct options *options, struct run_summary *summary,
                   struct problem *problem)
{
    struct run_plan plan = launch_first_plan(&options->launch);
    struct assets *assets = assets_open(options->data, problem);
    struct run *run = assets ? run_start(&plan, assets, problem) : NULL;
    bool played =
        run && (!options->launch.record || run_record(run, options->launch.record, problem));
    if (played) {
        struct bot *bot = bot_create(plan.bot_style, plan.course.seed);
        played = play_through(run, bot, problem);
        *summary = run_summary(run);
        bot_free(bot);
    }
    if (run)
        run_close(run);
    assets_close(assets);
    return played;
}
