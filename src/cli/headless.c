#include "cli/headless.h"

#include "base/meter.h"
#include "bot/descent/shopper.h"
#include "cli/report.h"
#include "match/process/referee.h"

/* Several times what the slowest win of any level takes. */
enum { LEVEL_TICK_LIMIT = 30 * 60 * TICKS_PER_SECOND };

static void show_progress(struct meter *meter, const struct simulation *simulation)
{
    if (simulation->world.ticks % TICKS_PER_SECOND == 0)
        meter_show(meter, "Level %d: %d s played", simulation->checkpoint.level,
                   simulation->world.ticks / TICKS_PER_SECOND);
}

static void play_level(struct run *run, struct bot *bot, struct meter *meter)
{
    const struct world *world = run_world(run);
    while (world->outcome == OUTCOME_PLAYING && world->ticks < LEVEL_TICK_LIMIT) {
        run_tick(run, bot_command(bot, world, 0));
        show_progress(meter, run_simulation(run));
    }
}

static bool go_on(struct run *run, struct problem *problem)
{
    struct shop shop = simulation_shop(run_simulation(run));
    run_choose_basket(run, shopper_choose(&shop, &run_world(run)->players[0].carry));
    return run_advance(run, problem);
}

static bool play_through(struct run *run, struct bot *bot, struct problem *problem)
{
    struct meter meter = meter_start();
    bool good = true;
    do
        play_level(run, bot, &meter);
    while (run_world(run)->outcome != OUTCOME_PLAYING &&
           run_summary(run).result == RUN_UNFINISHED && (good = go_on(run, problem)));
    meter_end(&meter);
    return good;
}

static bool record(const struct options *options, struct run *run, struct problem *problem)
{
    return !options->launch.record || run_record(run, options->launch.record, problem);
}

static enum status report(struct run *run, struct problem *problem)
{
    run_flush(run);
    if (run_lacks_file(run) || run_path(run))
        return report_summary(run_simulation(run));
    problem_set(problem, "%s", run_unsaved_reason(run));
    return STATUS_FAILED;
}

static enum status play_run(const struct options *options, struct run_plan plan,
                            struct problem *problem)
{
    struct assets *assets = assets_open(options->data, problem);
    struct run *run = assets ? run_start(&plan, assets, problem) : NULL;
    struct bot *bot = bot_create(plan.bot_style, plan.course.seed);
    enum status status = run && record(options, run, problem) && play_through(run, bot, problem)
                             ? report(run, problem)
                             : STATUS_FAILED;
    bot_free(bot);
    run_close(run);
    assets_close(assets);
    return status;
}

static bool play_one_match(struct referee *referee, struct problem *problem)
{
    const struct simulation *simulation = referee_simulation(referee);
    struct meter meter = meter_start();
    struct command commands[WORLD_PLAYER_LIMIT];
    while (simulation_result(simulation) == RUN_UNFINISHED && !referee->over &&
           simulation->world.ticks < LEVEL_TICK_LIMIT && !run_is_full(referee->run)) {
        if (referee_prepare(referee))
            referee_play(referee, commands);
        show_progress(&meter, simulation);
    }
    meter_end(&meter);
    return !referee->over || problem_set(problem, "%s", referee->reason.text);
}

static enum status play_match(const struct options *options, struct run_plan plan,
                              struct problem *problem)
{
    struct match_terms terms;
    struct referee referee = {0};
    int bots = options->wish.bots == BOTS_USUAL ? DEATHMATCH_BOTS : options->wish.bots;
    enum status status = terms_make(&terms, plan, bots, options->data, problem) &&
                                 referee_begin(&referee, &terms, problem) &&
                                 record(options, referee.run, problem) &&
                                 play_one_match(&referee, problem)
                             ? report(referee.run, problem)
                             : STATUS_FAILED;
    referee_end(&referee);
    return status;
}

enum status headless_play(const struct options *options, struct problem *problem)
{
    struct run_plan plan = launch_first_plan(&options->launch);
    return (plan.mode == MODE_SOLO ? play_run : play_match)(options, plan, problem);
}
