#include "session/simulation.h"

#include <assert.h>
#include <string.h>

#include "content/tuning_reader.h"

bool simulation_tune(struct simulation *simulation, struct source text, struct problem *problem)
{
    struct tuning tuning = {0};
    if (!tuning_read(text, &tuning, problem))
        return false;
    simulation->tuning = tuning;
    return true;
}

bool simulation_upgrade(struct simulation *simulation, struct upgrade upgrade,
                        struct problem *problem)
{
    assert(upgrade.version.rules > simulation->version.rules);
    if (!simulation_tune(simulation, upgrade.tuning, problem))
        return false;
    simulation->version = upgrade.version;
    return true;
}

bool simulation_enter(struct simulation *simulation, struct checkpoint checkpoint,
                      level_reader *read, struct problem *problem)
{
    if (!read(checkpoint.text, &simulation->level, problem)) {
        /* Reading the old text again spares the memory of a second level. */
        struct problem none;
        if (simulation->checkpoint.text.bytes)
            level_load(simulation->checkpoint.text, &simulation->level, &none);
        return false;
    }
    if (checkpoint.cause == CAUSE_BEGIN)
        checkpoint.carry =
            carry_start(simulation->version.rules, &simulation->level, &simulation->tuning);
    const struct run_plan *plan = &simulation->header.plan;
    uint64_t seed = random_start(plan->course.seed, (uint64_t)checkpoint.level).state;
    world_start(&simulation->world, (struct world_setup){simulation->version.rules,
                                                         &simulation->level,
                                                         &simulation->tuning,
                                                         plan->skill,
                                                         seed,
                                                         1,
                                                         {checkpoint.carry},
                                                         MODE_SOLO});
    simulation->checkpoint = checkpoint;
    simulation->ticks = checkpoint.ticks;
    simulation->edition++;
    return true;
}

void simulation_tick(struct simulation *simulation, struct command command)
{
    assert(simulation->world.outcome == OUTCOME_PLAYING);
    world_tick(&simulation->world, &command);
    simulation->ticks++;
}

enum run_result simulation_result(const struct simulation *simulation)
{
    if (simulation->world.outcome == OUTCOME_DIED)
        return RUN_DIED;
    bool last = simulation->checkpoint.level >= simulation->header.last_level;
    return last && simulation->world.outcome == OUTCOME_EXITED ? RUN_WON : RUN_UNFINISHED;
}

struct mark simulation_mark(const struct simulation *simulation)
{
    struct mark mark = {
        .result = simulation_result(simulation),
        .level = simulation->checkpoint.level,
        .levels_finished = simulation->checkpoint.level -
                           simulation->header.plan.course.first_level +
                           (simulation->world.outcome == OUTCOME_EXITED),
        .score = simulation->world.players[0].carry.score,
        .ticks = simulation->ticks,
        .hash = world_hash(&simulation->world),
    };
    memcpy(mark.level_name, simulation->level.name, strlen(simulation->level.name));
    return mark;
}
