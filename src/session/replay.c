#include "session/replay.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/util.h"
#include "session/playback.h"

struct replay {
    struct journal journal;
    struct playback playback;
    struct simulation simulation;
};

static struct replay *start(struct text text, const char *name, struct problem *problem)
{
    struct replay *replay = memory_new(1, sizeof *replay);
    replay->playback =
        (struct playback){.journal = &replay->journal, .simulation = &replay->simulation};
    if (journal_parse(text, name, &replay->journal, problem) &&
        journal_check(&replay->journal, name, problem) &&
        playback_start(&replay->playback, 0, problem))
        return replay;
    replay_close(replay);
    return NULL;
}

struct replay *replay_open(const char *path, struct problem *problem)
{
    struct text text;
    if (!file_read(path, JOURNAL_SIZE_LIMIT, &text, problem))
        return NULL;
    return start(text, path, problem);
}

struct replay *replay_adopt(struct text text, struct problem *problem)
{
    return start(text, "the journal", problem);
}

void replay_close(struct replay *replay)
{
    if (replay)
        journal_free(&replay->journal);
    free(replay);
}

const struct world *replay_world(const struct replay *replay)
{
    return &replay->simulation.world;
}

const struct roster *replay_roster(const struct replay *replay)
{
    return &replay->simulation.roster;
}

int replay_edition(const struct replay *replay)
{
    return replay->simulation.edition;
}

struct run_summary replay_summary(const struct replay *replay)
{
    struct mark mark = simulation_mark(&replay->simulation);
    mark.ranked = replay->journal.mark.ranked;
    return format_summary(&replay->journal.header, &mark);
}

struct run_summary replay_recorded(const struct replay *replay)
{
    return format_summary(&replay->journal.header, &replay->journal.mark);
}

/* A retry's journal begins partway through its run. */
static int first_tick(const struct replay *replay)
{
    return replay->journal.segments[0].checkpoint.ticks;
}

int replay_position(const struct replay *replay)
{
    return replay->simulation.ticks - first_tick(replay);
}

int replay_length(const struct replay *replay)
{
    return replay->journal.ticks - first_tick(replay);
}

enum replay_step replay_step(struct replay *replay, struct problem *problem)
{
    return playback_step(&replay->playback, problem);
}

bool replay_aim(struct replay *replay, int position, struct problem *problem)
{
    const struct segment *segments = replay->journal.segments;
    struct simulation *simulation = &replay->simulation;
    int goal = first_tick(replay) + int_clamp(position, 0, replay_length(replay));
    int segment = replay->journal.segment_count - 1;
    while (segment > 0 && segments[segment].checkpoint.ticks >= goal)
        segment--;

    bool on_the_way =
        simulation->ticks > segments[segment].checkpoint.ticks && simulation->ticks < goal;
    if (!on_the_way && !playback_start(&replay->playback, segment, problem))
        return false;
    playback_aim(&replay->playback, goal, NEVER);
    return true;
}

enum replay_step replay_work(struct replay *replay, microseconds slice, struct problem *problem)
{
    replay->simulation.edition++;
    return playback_work(&replay->playback, slice, problem);
}

int replay_percent(const struct replay *replay)
{
    return playback_percent(&replay->playback);
}

bool replay_seek(struct replay *replay, int position, struct problem *problem)
{
    return replay_aim(replay, position, problem) &&
           replay_work(replay, NEVER, problem) == REPLAY_ENDED;
}

bool replay_verify(struct replay *replay, struct problem *problem)
{
    playback_aim(&replay->playback, PLAYBACK_END, NEVER);
    return playback_work(&replay->playback, NEVER, problem) == REPLAY_ENDED;
}
