#include "journal/replay.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/util.h"
#include "journal/tape.h"

#define SEEK_ALLOWANCE (30 * SECOND)

struct replay {
    struct outline outline;
    struct tape tape;
    struct simulation simulation;
};

static struct replay *start(struct text journal, const char *name, struct problem *problem)
{
    struct replay *replay = memory_new(1, sizeof *replay);
    replay->tape = (struct tape){.outline = &replay->outline, .simulation = &replay->simulation};
    if (outline_parse(journal, name, &replay->outline, problem) &&
        outline_check(&replay->outline, name, problem) && tape_cue(&replay->tape, 0, problem))
        return replay;
    replay_close(replay);
    return NULL;
}

struct replay *replay_open(const char *path, struct problem *problem)
{
    struct text journal;
    if (!file_read(path, JOURNAL_SIZE_LIMIT, &journal, problem))
        return NULL;
    return start(journal, path, problem);
}

struct replay *replay_adopt(struct text journal, struct problem *problem)
{
    return start(journal, "the journal", problem);
}

void replay_close(struct replay *replay)
{
    if (replay)
        outline_free(&replay->outline);
    free(replay);
}

const struct world *replay_world(const struct replay *replay)
{
    return &replay->simulation.world;
}

int replay_edition(const struct replay *replay)
{
    return replay->simulation.edition;
}

struct run_summary replay_summary(const struct replay *replay)
{
    struct mark mark = simulation_mark(&replay->simulation);
    mark.ranked = replay->outline.mark.ranked;
    return format_summary(&replay->outline.header, &mark);
}

struct run_summary replay_recorded(const struct replay *replay)
{
    return format_summary(&replay->outline.header, &replay->outline.mark);
}

/* A retry's journal begins partway through its run. */
static int first_tick(const struct replay *replay)
{
    return replay->outline.chapters[0].checkpoint.ticks;
}

int replay_position(const struct replay *replay)
{
    return replay->simulation.ticks - first_tick(replay);
}

int replay_length(const struct replay *replay)
{
    return replay->outline.ticks - first_tick(replay);
}

enum replay_step replay_step(struct replay *replay, struct problem *problem)
{
    return tape_step(&replay->tape, problem);
}

bool replay_seek(struct replay *replay, int position, struct problem *problem)
{
    const struct chapter *chapters = replay->outline.chapters;
    struct simulation *simulation = &replay->simulation;
    int goal = first_tick(replay) + int_clamp(position, 0, replay_length(replay));
    int chapter = replay->outline.chapter_count - 1;
    while (chapter > 0 && chapters[chapter].checkpoint.ticks >= goal)
        chapter--;

    bool on_the_way =
        simulation->ticks > chapters[chapter].checkpoint.ticks && simulation->ticks < goal;
    if (!on_the_way && !tape_cue(&replay->tape, chapter, problem))
        return false;
    simulation->edition++;
    return tape_wind(&replay->tape, goal, SEEK_ALLOWANCE, problem);
}

bool replay_verify(struct replay *replay, struct problem *problem)
{
    return tape_finish(&replay->tape, problem);
}
