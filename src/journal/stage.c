#include "journal/stage.h"

#include <string.h>

#include "content/level_reader.h"
#include "content/tuning_reader.h"

bool stage_tune(struct stage *stage, struct source text, struct problem *problem)
{
    struct tuning tuning = {0};
    if (!tuning_read(text, &tuning, problem))
        return false;
    stage->tuning = tuning;
    return true;
}

bool stage_enter(struct stage *stage, struct checkpoint checkpoint, struct problem *problem)
{
    if (!level_read(checkpoint.text, &stage->level, problem)) {
        /* Reading the old text again spares the memory of a second level. */
        struct problem none;
        if (stage->checkpoint.text.bytes)
            level_read(stage->checkpoint.text, &stage->level, &none);
        return false;
    }
    if (checkpoint.cause == CAUSE_BEGIN)
        checkpoint.carry = carry_start(&stage->level, &stage->tuning);
    const struct run_plan *plan = &stage->header.plan;
    uint64_t seed = random_start(plan->course.seed, (uint64_t)checkpoint.level).state;
    world_start(&stage->world, &stage->level, &stage->tuning, plan->skill, seed, &checkpoint.carry);
    stage->checkpoint = checkpoint;
    stage->ticks = checkpoint.ticks;
    stage->edition++;
    return true;
}

void stage_tick(struct stage *stage, struct command command)
{
    world_tick(&stage->world, command);
    stage->ticks++;
}

enum run_result stage_result(const struct stage *stage)
{
    if (stage->world.outcome == OUTCOME_DIED)
        return RUN_DIED;
    bool last = stage->checkpoint.level >= stage->header.last_level;
    return last && stage->world.outcome == OUTCOME_EXITED ? RUN_WON : RUN_UNFINISHED;
}

struct mark stage_mark(const struct stage *stage)
{
    struct mark mark = {
        .result = stage_result(stage),
        .level = stage->checkpoint.level,
        .levels_finished = stage->checkpoint.level - stage->header.plan.course.first_level +
                           (stage->world.outcome == OUTCOME_EXITED),
        .score = stage->world.player.carry.score,
        .ticks = stage->ticks,
        .hash = world_hash(&stage->world),
    };
    memcpy(mark.level_name, stage->level.name, strlen(stage->level.name));
    return mark;
}
