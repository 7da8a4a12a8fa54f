#include "journal/tape.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/memory.h"

enum {
    CLOCK_TICKS = 32,  /* between looks at the clock */
    GRACE_SHARE = 100, /* an allowance may be overdrawn by this part, for a busy start */
};

static bool differs(const struct tape *tape, const char *what, struct problem *problem)
{
    return problem_set(problem,
                       "re-simulation gives another %s than the journal records, at %.2f s", what,
                       (double)tape->simulation->ticks / TICKS_PER_SECOND);
}

bool tape_cue(struct tape *tape, int chapter, struct problem *problem)
{
    const struct chapter *start = &tape->outline->chapters[chapter];
    *tape = (struct tape){
        .outline = tape->outline, .simulation = tape->simulation, .offset = start->offset};
    tape->simulation->header = tape->outline->header;
    return simulation_tune(tape->simulation, start->tuning, problem) &&
           simulation_enter(tape->simulation, start->checkpoint, problem);
}

static bool play_checkpoint(struct tape *tape, struct codec payload, struct problem *problem)
{
    struct simulation *simulation = tape->simulation;
    struct checkpoint checkpoint;
    format_get_checkpoint(payload, &checkpoint);
    bool next = checkpoint.cause == CAUSE_NEXT;
    const struct carry *carry =
        next ? &simulation->world.player.carry : &simulation->checkpoint.carry;
    if (simulation->world.outcome != (next ? OUTCOME_EXITED : OUTCOME_PLAYING) ||
        memcmp(carry, &checkpoint.carry, sizeof *carry) != 0)
        return differs(tape, "start to a level", problem);
    return simulation_enter(simulation, checkpoint, problem);
}

static bool check_mark(const struct tape *tape, struct codec payload, struct problem *problem)
{
    struct mark claim, truth = simulation_mark(tape->simulation);
    format_get_mark(payload, &claim);
    if (claim.score != truth.score)
        return differs(tape, "score", problem);
    if (claim.result != truth.result || claim.level != truth.level ||
        claim.levels_finished != truth.levels_finished)
        return differs(tape, "result", problem);
    return claim.hash == truth.hash || differs(tape, "world", problem);
}

/* The outline has checked the shape of every record that this can reach. */
static bool play_record(struct tape *tape, struct problem *problem)
{
    struct record record;
    struct source text;
    record_read(tape->outline->journal, &tape->offset, &record);
    switch (record.type) {
    case RECORD_TUNING:
        format_get_tuning(record.payload, &text);
        return simulation_tune(tape->simulation, text, problem);
    case RECORD_CHECKPOINT:
        return play_checkpoint(tape, record.payload, problem);
    case RECORD_MARK:
        return check_mark(tape, record.payload, problem);
    default:
        tape->commands = record.payload;
        tape->streak = (struct streak){0};
        return true;
    }
}

enum replay_step tape_step(struct tape *tape, struct problem *problem)
{
    while (tape->streak.ticks == 0 && !format_get_streak(&tape->commands, &tape->streak)) {
        if (tape->offset == tape->outline->whole)
            return REPLAY_ENDED;
        size_t offset = tape->offset;
        if (!play_record(tape, problem)) {
            tape->offset = offset; /* so that it stays broken */
            return REPLAY_BROKEN;
        }
    }
    if (tape->simulation->world.outcome != OUTCOME_PLAYING) {
        differs(tape, "end to a level", problem);
        return REPLAY_BROKEN;
    }
    tape->streak.ticks--;
    simulation_tick(tape->simulation, tape->streak.command);
    return REPLAY_MOVED;
}

static microseconds cpu_time(void)
{
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return used.tv_sec * SECOND + used.tv_nsec / 1000;
}

bool tape_wind(struct tape *tape, int ticks, microseconds allowance, struct problem *problem)
{
    microseconds began = cpu_time();
    int count = ticks - tape->simulation->ticks;
    for (int done = 1; done <= count; done++) {
        if (tape_step(tape, problem) != REPLAY_MOVED)
            return false;
        if (allowance != NEVER && done % CLOCK_TICKS == 0 &&
            cpu_time() - began > allowance / GRACE_SHARE + allowance * done / count)
            return problem_set(problem,
                               "re-simulating that far would take longer than the limit of %d s",
                               (int)(allowance / SECOND));
    }
    return true;
}

bool tape_finish(struct tape *tape, struct problem *problem)
{
    return tape_wind(tape, tape->outline->ticks, NEVER, problem) &&
           tape_step(tape, problem) == REPLAY_ENDED;
}

bool tape_verify(const struct outline *outline, microseconds allowance, struct mark *end,
                 struct problem *problem)
{
    struct tape tape = {.outline = outline, .simulation = memory_new(1, sizeof(struct simulation))};
    bool good = tape_cue(&tape, 0, problem) &&
                tape_wind(&tape, outline->ticks, allowance, problem) && tape_finish(&tape, problem);
    if (good)
        *end = simulation_mark(tape.simulation);
    free(tape.simulation);
    return good;
}
