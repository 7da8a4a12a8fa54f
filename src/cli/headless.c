#include "cli/headless.h"

/* Several times what the slowest win of any level takes. */
enum { LEVEL_TICK_LIMIT = 30 * 60 * TICKS_PER_SECOND };

static bool play_through(struct run *run, struct bot *bot, struct problem *problem)
{
    const struct world *world = run_world(run);
    for (;;) {
        while (world->outcome == OUTCOME_PLAYING && world->ticks < LEVEL_TICK_LIMIT)
            run_tick(run, bot_command(bot, world, 0));
        if (world->outcome == OUTCOME_PLAYING || run_summary(run).result != RUN_UNFINISHED)
            break;
        if (!run_advance(run, problem))
            return false;
    }
    run_flush(run);
    return !run_take_trouble(run, problem);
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
