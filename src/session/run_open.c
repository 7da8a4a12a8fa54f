/* The ways into a run: starting one, and retrying its level. */
#include "session/run_state.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/memory.h"
#include "base/platform.h"
#include "content/pack.h"
#include "journal/ranking.h"
#include "journal/saves.h"

struct run *run_new(struct assets *assets)
{
    struct run *run = memory_new(1, sizeof *run);
    run->assets = assets;
    run->recorder.simulation = &run->simulation;
    return run;
}

void run_close(struct run *run)
{
    if (!run)
        return;
    recorder_flush(&run->recorder);
    struct problem still_listed;
    if (run->discarded && !run_taken_over(run))
        saves_delete(run->recorder.writer.path, &still_listed);
    writer_free(&run->recorder.writer);
    free(run->tuning_text.bytes);
    free(run->level_text.bytes);
    free(run->pack.bytes);
    free(run);
}

static struct run *kept_if(bool good, struct run *run)
{
    if (good)
        return run;
    run_close(run);
    return NULL;
}

static void begin_header(struct simulation *simulation, int rules)
{
    struct header *header = &simulation->header;
    header->version = simulation->version = (struct journal_version){JOURNAL_FORMAT, rules};
    header->started = time(NULL);
    if (!platform_random(header->id, sizeof header->id))
        abort();
}

/* The run keeps a copy of a pack, so that it can be finished whatever becomes of the folder. */
static bool count_levels(struct run *run, const struct run_plan *plan, struct problem *problem)
{
    const struct course *course = &plan->course;
    int *last = &run->simulation.header.last_level;
    if (plan->mode == MODE_DEATHMATCH)
        *last = course->first_level;
    else if (course->mode != COURSE_FILE || !directory_exists(course->path))
        *last = course_last_level(course);
    else if (pack_read(course->path, &run->pack, problem))
        *last = pack_count(source_of_text(course->path, run->pack));
    else
        return false;
    return true;
}

static struct run *begin(struct run *run, const struct run_plan *plan, struct problem *problem)
{
    struct header *header = &run->simulation.header;
    begin_header(&run->simulation, RULES_CURRENT);
    header->plan = *plan;
    header->plan.course.path = NULL;
    if (plan->course.mode == COURSE_FILE)
        snprintf(header->path, sizeof header->path, "%s", plan->course.path);
    run->recorder.ranked = true;

    struct source tuning;
    if (!count_levels(run, plan, problem) ||
        !assets_read(run->assets, TUNING_ASSET, &tuning, problem) ||
        !simulation_tune(&run->simulation, tuning, problem))
        return kept_if(false, run);
    run_keep_tuning(run, tuning);
    struct checkpoint first = {
        .cause = CAUSE_BEGIN, .level = plan->course.first_level, .mode = plan->mode};
    bool entered = run_enter(run, first, problem);
    /* The run may be resumed, and its level reloaded, from another directory. */
    char whole_path[PATH_MAX];
    if (realpath(header->path, whole_path))
        memcpy(header->path, whole_path, strlen(whole_path) + 1);
    return kept_if(entered, run);
}

struct run *run_start(const struct run_plan *plan, struct assets *assets, struct problem *problem)
{
    return begin(run_new(assets), plan, problem);
}

struct run *run_start_shown(const struct run_plan *plan, const struct game_data *data,
                            struct problem *problem)
{
    struct run *run = run_new(data->assets);
    run_show_with(run, data);
    return begin(run, plan, problem);
}

void run_show_with(struct run *run, const struct game_data *data)
{
    run->shown_with = data;
}

struct run *run_retry(const struct run *run, struct problem *problem)
{
    struct run *retry = run_new(run->assets);
    struct simulation *simulation = &retry->simulation;
    simulation->header = run->simulation.header;
    begin_header(simulation, run->simulation.world.rules);
    struct checkpoint checkpoint = run->simulation.checkpoint;
    checkpoint.cause = CAUSE_RETRY;
    if (!simulation_tune(simulation, run_tuning(run), problem) ||
        !simulation_enter(simulation, checkpoint, LEVEL_AS_PLAYED, problem))
        return kept_if(false, retry);
    run_keep_tuning(retry, run_tuning(run));
    run_keep_level(retry);
    if (run->pack.bytes)
        retry->pack = source_copy(source_of_text("the pack", run->pack));
    return retry;
}
