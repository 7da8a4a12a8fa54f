#include "session/playback.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/util.h"

enum {
    CLOCK_TICKS = 128, /* between looks at the clock, at most */
    GRACE_SHARE = 100, /* an allowance may be overdrawn by this part, for a busy start */
};

static bool differs(const struct playback *playback, const char *what, struct problem *problem)
{
    return problem_set(problem,
                       "re-simulation gives another %s than the journal records, at %.2f s", what,
                       (double)playback->simulation->ticks / TICKS_PER_SECOND);
}

bool playback_start(struct playback *playback, int segment, struct problem *problem)
{
    assert(segment >= 0 && segment < playback->journal->segment_count);
    const struct segment *start = &playback->journal->segments[segment];
    *playback = (struct playback){
        .journal = playback->journal, .simulation = playback->simulation, .offset = start->offset};
    playback->simulation->header = playback->journal->header;
    playback->simulation->version = start->version;
    return simulation_tune(playback->simulation, start->tuning, problem) &&
           simulation_enter(playback->simulation, start->checkpoint, LEVEL_AS_PLAYED, problem);
}

bool playback_refuse_record(struct problem *problem)
{
    return problem_set(problem, "a record of the journal is unsound, or out of its place");
}

static bool play_checkpoint(struct playback *playback, struct codec payload,
                            struct problem *problem)
{
    struct simulation *simulation = playback->simulation;
    struct checkpoint claim;
    if (!format_get_checkpoint(payload, simulation->version.format, &claim))
        return playback_refuse_record(problem);
    bool next = claim.cause == CAUSE_NEXT;
    struct checkpoint truth = next ? simulation_next(simulation) : simulation->checkpoint;
    if (simulation->world.outcome != (next ? OUTCOME_EXITED : OUTCOME_PLAYING) ||
        claim.mode != truth.mode ||
        memcmp(claim.carries, truth.carries, sizeof claim.carries) != 0 ||
        memcmp(claim.totals, truth.totals, sizeof claim.totals) != 0)
        return differs(playback, "start to a level", problem);
    return simulation_enter(simulation, claim, LEVEL_AS_PLAYED, problem);
}

static bool check_mark(const struct playback *playback, struct codec payload,
                       struct problem *problem)
{
    struct mark claim, truth = simulation_mark(playback->simulation);
    if (!format_get_mark(payload, &claim))
        return playback_refuse_record(problem);
    if (claim.score != truth.score)
        return differs(playback, "score", problem);
    if (claim.result != truth.result || claim.level != truth.level ||
        claim.levels_finished != truth.levels_finished)
        return differs(playback, "result", problem);
    return claim.hash == truth.hash || differs(playback, "world", problem);
}

static bool play_tuning(struct simulation *simulation, struct codec payload,
                        struct problem *problem)
{
    struct source text;
    return format_get_tuning(payload, &text) ? simulation_tune(simulation, text, problem)
                                             : playback_refuse_record(problem);
}

static bool play_upgrade(struct simulation *simulation, struct codec payload,
                         struct problem *problem)
{
    struct upgrade upgrade;
    return format_get_upgrade(payload, &upgrade) &&
                   format_may_upgrade(simulation->version, upgrade.version)
               ? simulation_upgrade(simulation, upgrade, problem)
               : playback_refuse_record(problem);
}

static bool play_roster(struct simulation *simulation, struct codec payload,
                        struct problem *problem)
{
    struct roster roster;
    if (!format_get_roster(payload, &roster))
        return playback_refuse_record(problem);
    simulation->roster = roster;
    return true;
}

bool playback_take(struct playback *playback, struct record record, struct problem *problem)
{
    switch (record.type) {
    case RECORD_TUNING:
        return play_tuning(playback->simulation, record.payload, problem);
    case RECORD_UPGRADE:
        return play_upgrade(playback->simulation, record.payload, problem);
    case RECORD_CHECKPOINT:
        return play_checkpoint(playback, record.payload, problem);
    case RECORD_ROSTER:
        return play_roster(playback->simulation, record.payload, problem);
    case RECORD_MARK:
        return check_mark(playback, record.payload, problem);
    case RECORD_COMMANDS:
        playback->commands = record.payload;
        playback->streak = (struct streak){0};
        return true;
    default:
        return playback_refuse_record(problem);
    }
}

bool playback_has_tick(struct playback *playback)
{
    const struct simulation *simulation = playback->simulation;
    return playback->streak.ticks > 0 ||
           commands_get(&playback->commands, simulation->version.format,
                        simulation->header.plan.mode, &playback->streak);
}

enum replay_step playback_tick(struct playback *playback, struct problem *problem)
{
    if (playback->simulation->world.outcome != OUTCOME_PLAYING) {
        differs(playback, "end to a level", problem);
        return REPLAY_BROKEN;
    }
    playback->streak.ticks--;
    simulation_tick(playback->simulation, playback->streak.commands);
    return REPLAY_MOVED;
}

enum replay_step playback_step(struct playback *playback, struct problem *problem)
{
    while (!playback_has_tick(playback)) {
        if (playback->offset == playback->journal->whole)
            return REPLAY_ENDED;
        struct record record;
        size_t after = playback->offset;
        record_read(playback->journal->text, &after, &record);
        if (!playback_take(playback, record, problem))
            return REPLAY_BROKEN; /* and stays so */
        playback->offset = after;
    }
    return playback_tick(playback, problem);
}

void playback_aim(struct playback *playback, int ticks, microseconds allowance)
{
    playback->aim = (struct playback_aim){playback->simulation->ticks, ticks, allowance, 0};
}

/* So many parts of `whole` as the part of the way that has been gone. */
static int64_t share_done(const struct playback *playback, int64_t whole)
{
    int from = playback->aim.from, to = int_min(playback->aim.to, playback->journal->ticks);
    return to > from ? whole * (playback->simulation->ticks - from) / (to - from) : whole;
}

int playback_percent(const struct playback *playback)
{
    return (int)share_done(playback, 100);
}

static enum replay_step step_a_little(struct playback *playback, int ticks, struct problem *problem)
{
    enum replay_step step = REPLAY_MOVED;
    for (int count = 0; count < ticks && step == REPLAY_MOVED; count++)
        step = playback->simulation->ticks < playback->aim.to ? playback_step(playback, problem)
                                                              : REPLAY_ENDED;
    return step;
}

static bool is_on_course(const struct playback *playback, struct problem *problem)
{
    microseconds allowance = playback->aim.allowance;
    return allowance == NEVER ||
           playback->aim.spent <= allowance / GRACE_SHARE + share_done(playback, allowance) ||
           problem_set(problem, "re-simulating that far would take longer than the limit of %d s",
                       (int)(allowance / SECOND));
}

enum replay_step playback_work(struct playback *playback, microseconds slice,
                               struct problem *problem)
{
    microseconds began = clock_work(), before = playback->aim.spent;
    enum replay_step step;
    /* The steps start small, since in a crowded level a few ticks fill a slice. */
    for (int ticks = 1; (step = step_a_little(playback, ticks, problem)) == REPLAY_MOVED;
         ticks = int_min(2 * ticks, CLOCK_TICKS)) {
        microseconds spent = clock_work() - began;
        playback->aim.spent = before + spent;
        if (!is_on_course(playback, problem))
            return REPLAY_BROKEN;
        if (spent >= slice)
            break;
    }
    return step;
}

bool playback_verify(const struct journal *journal, microseconds allowance, struct mark *end,
                     struct problem *problem)
{
    struct playback playback = {.journal = journal,
                                .simulation = memory_new(1, sizeof(struct simulation))};
    bool good = playback_start(&playback, 0, problem);
    playback_aim(&playback, PLAYBACK_END, allowance);
    good = good && playback_work(&playback, NEVER, problem) == REPLAY_ENDED;
    if (good)
        *end = simulation_mark(playback.simulation);
    free(playback.simulation);
    return good;
}
