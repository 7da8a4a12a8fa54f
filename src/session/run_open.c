/* The ways into a run: starting one, and retrying its level. */
#include "session/run_state.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/memory.h"
#include "base/platform.h"
#include "journal/ranking.h"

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
    writer_free(&run->recorder.writer);
    free(run->tuning_text.bytes);
    free(run->level_text.bytes);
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

struct run *run_start(const struct run_plan *plan, struct assets *assets, struct problem *problem)
{
    struct run *run = run_new(assets);
    struct header *header = &run->simulation.header;
    begin_header(&run->simulation, RULES_CURRENT);
    header->plan = *plan;
    header->plan.course.path = NULL;
    header->last_level =
        plan->mode == MODE_DEATHMATCH ? plan->course.first_level : course_last_level(&plan->course);
    if (plan->course.mode == COURSE_FILE)
        snprintf(header->path, sizeof header->path, "%s", plan->course.path);
    run->recorder.ranked = true;

    struct source tuning;
    if (!assets_read(assets, TUNING_ASSET, &tuning, problem) ||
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

struct run *run_retry(const struct run *run, struct problem *problem)
{
    struct run *retry = run_new(run->assets);
    struct simulation *simulation = &retry->simulation;
    simulation->header = run->simulation.header;
    begin_header(simulation, run->simulation.world.rules);
    struct checkpoint checkpoint = run->simulation.checkpoint;
    checkpoint.cause = CAUSE_RETRY;
    if (!simulation_tune(simulation, run_tuning(run), problem) ||
        !simulation_enter(simulation, checkpoint, level_load, problem))
        return kept_if(false, retry);
    run_keep_tuning(retry, run_tuning(run));
    run_keep_level(retry);
    return retry;
}
