/* A run in play: its ticks, its level starts and its reloads. */
#include "session/run_state.h"

#include <assert.h>
#include <stdlib.h>

#include "content/pack.h"
#include "journal/commands.h"
#include "journal/ranking.h"

static struct source source_of(const struct buffer *text)
{
    return (struct source){"the run's data", text->bytes, text->size};
}

struct source run_tuning(const struct run *run)
{
    return source_of(&run->tuning_text);
}

void run_keep_tuning(struct run *run, struct source text)
{
    run->tuning_text.size = 0;
    buffer_add(&run->tuning_text, text.bytes, text.size);
}

void run_keep_level(struct run *run)
{
    simulation_keep_text(&run->simulation, &run->level_text);
}

static bool is_older(const struct run *run)
{
    return run->simulation.version.rules != RULES_CURRENT;
}

bool run_rank_ends_with_level(const struct run *run)
{
    return run->recorder.ranked && is_older(run);
}

/* An older run keeps its rules for as long as its level lasts, and no longer. */
static bool upgrade_if_older(struct run *run, struct problem *problem)
{
    struct recorder *recorder = &run->recorder;
    struct upgrade upgrade = {.version = JOURNAL_VERSION};
    if (!is_older(run))
        return true;
    if (!assets_read(run->assets, TUNING_ASSET, &upgrade.tuning, problem) ||
        !simulation_upgrade(&run->simulation, upgrade, problem))
        return false;
    run_keep_tuning(run, upgrade.tuning);
    recorder->ranked = false;
    recorder_upgrade(recorder, upgrade);
    return true;
}

static struct level_demands demands_of(const struct run *run)
{
    enum course_mode mode = run->simulation.header.plan.course.mode;
    bool is_users = mode == COURSE_FILE || assets_directory(run->assets);
    /* The tests have checked the built-in levels, which takes longer than a bot's play of them. */
    return (struct level_demands){.strict = is_users ||
                                            (mode != COURSE_CAMPAIGN && mode != COURSE_ARENAS),
                                  .art = is_users && run->shown_with ? run->shown_with->art : NULL};
}

static bool start_level(struct run *run, struct checkpoint checkpoint, struct problem *problem)
{
    struct simulation *simulation = &run->simulation;
    if (!upgrade_if_older(run, problem) ||
        !simulation_enter(simulation, checkpoint, demands_of(run), problem))
        return false;
    run_keep_level(run);
    struct problem reason;
    run->recorder.ranked =
        run->recorder.ranked &&
        ranking_check_level(&simulation->header, &checkpoint, run_tuning(run), &reason);
    recorder_checkpoint(&run->recorder);
    return true;
}

static bool find_text(const struct run *run, int number, struct text *text, char **name,
                      struct problem *problem)
{
    struct course course = run->simulation.header.plan.course;
    course.path = run->simulation.header.path;
    return run->pack.bytes ? pack_level_text(course.path, source_of_text(course.path, run->pack),
                                             number, text, name, problem)
                           : course_level_text(&course, run->assets, number, text, name, problem);
}

bool run_enter(struct run *run, struct checkpoint checkpoint, struct problem *problem)
{
    const struct simulation *simulation = &run->simulation;
    struct text text;
    char *name;
    if (!find_text(run, checkpoint.level, &text, &name, problem))
        return false;
    checkpoint.text = (struct source){name, text.bytes, text.size};
    checkpoint.ticks = simulation->ticks;
    bool same = checkpoint.cause == CAUSE_RELOAD &&
                source_equals(checkpoint.text, simulation->checkpoint.text);
    bool done = same || start_level(run, checkpoint, problem);
    free(text.bytes);
    free(name);
    return done;
}

const struct world *run_world(const struct run *run)
{
    return &run->simulation.world;
}

int run_edition(const struct run *run)
{
    return run->simulation.edition;
}

struct run_summary run_summary(const struct run *run)
{
    struct mark mark = simulation_mark(&run->simulation);
    mark.ranked = run->recorder.ranked;
    return format_summary(&run->simulation.header, &mark);
}

void run_tick(struct run *run, struct command command)
{
    command = commands_fit(run->simulation.version.format, run->simulation.world.mode, command);
    run_tick_seats(run, (struct command[WORLD_PLAYER_LIMIT]){command});
}

void run_tick_seats(struct run *run, const struct command *commands)
{
    if (run->simulation.world.outcome != OUTCOME_PLAYING)
        return;
    simulation_tick(&run->simulation, commands);
    recorder_commands(&run->recorder, commands);
}

void run_seat(struct run *run, const struct roster *roster)
{
    assert(run->simulation.world.mode != MODE_SOLO);
    run->simulation.roster = *roster;
    recorder_roster(&run->recorder);
}

const struct simulation *run_simulation(const struct run *run)
{
    return &run->simulation;
}

void run_choose_basket(struct run *run, int basket)
{
    run->simulation.basket = basket;
}

bool run_advance(struct run *run, struct problem *problem)
{
    const struct simulation *simulation = &run->simulation;
    if (simulation->world.outcome != OUTCOME_EXITED ||
        simulation_result(simulation) != RUN_UNFINISHED)
        return problem_set(problem, "there is no next level to go to");
    return run_enter(run, simulation_next(simulation), problem);
}

static bool reload_tuning(struct run *run, struct problem *problem)
{
    struct source text;
    if (!assets_read(run->assets, TUNING_ASSET, &text, problem))
        return false;
    if (source_equals(text, run_tuning(run)))
        return true;
    if (!simulation_tune(&run->simulation, text, problem))
        return false;
    run_keep_tuning(run, text);
    run->recorder.ranked = false;
    recorder_tuning(&run->recorder, text);
    return true;
}

bool run_reload(struct run *run, struct problem *problem)
{
    if (simulation_result(&run->simulation) != RUN_UNFINISHED)
        return true;
    run_flush(run);
    bool tuned = reload_tuning(run, problem);
    struct checkpoint again = run->simulation.checkpoint;
    again.cause = CAUSE_RELOAD;
    return (run->simulation.world.outcome != OUTCOME_PLAYING || run_enter(run, again, problem)) &&
           tuned;
}
