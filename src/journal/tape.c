#include "journal/tape.h"

#include <string.h>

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

bool tape_finish(struct tape *tape, struct problem *problem)
{
    enum replay_step step;
    do
        step = tape_step(tape, problem);
    while (step == REPLAY_MOVED);
    return step == REPLAY_ENDED;
}
