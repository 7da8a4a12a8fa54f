#include "journal/run.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <time.h>

#include "base/memory.h"
#include "journal/ranking.h"
#include "journal/scribe.h"
#include "journal/tape.h"

struct run {
    struct assets *assets;
    struct buffer tuning_text, level_text; /* in force */
    struct mark recorded; /* the end of a run that cannot be re-simulated; else zeros */
    struct scribe scribe;
    struct simulation simulation;
};

static struct run *run_new(struct assets *assets)
{
    struct run *run = memory_new(1, sizeof *run);
    run->assets = assets;
    run->scribe.simulation = &run->simulation;
    return run;
}

static struct run *kept_if(bool good, struct run *run)
{
    if (good)
        return run;
    run_close(run);
    return NULL;
}

static struct source source_of(const struct buffer *text)
{
    return (struct source){"the run's data", text->bytes, text->size};
}

static void keep_tuning(struct run *run, struct source text)
{
    run->tuning_text.size = 0;
    buffer_add(&run->tuning_text, text.bytes, text.size);
}

/* The simulation only borrows its level's text. */
static void keep_level(struct run *run)
{
    struct source *text = &run->simulation.checkpoint.text;
    run->level_text.size = 0;
    buffer_add(&run->level_text, text->bytes, text->size);
    *text = source_of(&run->level_text);
}

static void renew_header(struct header *header)
{
    header->rules = JOURNAL_RULES;
    header->started = time(NULL);
    if (getentropy(header->id, sizeof header->id) != 0)
        abort();
}

/* Starts a level from the course's text as it is now; for a reload, only if that has changed. */
static bool enter(struct run *run, struct checkpoint checkpoint, struct problem *problem)
{
    struct simulation *simulation = &run->simulation;
    struct course course = simulation->header.plan.course;
    course.path = simulation->header.path;
    struct text text;
    char *name;
    if (!course_level_text(&course, run->assets, checkpoint.level, &text, &name, problem))
        return false;
    checkpoint.text = (struct source){name, text.bytes, text.size};
    checkpoint.ticks = simulation->ticks;
    bool same = checkpoint.cause == CAUSE_RELOAD &&
                source_equals(checkpoint.text, simulation->checkpoint.text);
    bool entered = !same && simulation_enter(simulation, checkpoint, problem);
    if (entered) {
        struct problem reason;
        keep_level(run);
        run->scribe.ranked =
            run->scribe.ranked && ranking_check_level(&simulation->header, &checkpoint,
                                                      source_of(&run->tuning_text), &reason);
        scribe_checkpoint(&run->scribe);
    }
    free(text.bytes);
    free(name);
    return same || entered;
}

struct run *run_start(const struct run_plan *plan, struct assets *assets, struct problem *problem)
{
    struct run *run = run_new(assets);
    struct header *header = &run->simulation.header;
    renew_header(header);
    header->plan = *plan;
    header->plan.course.path = NULL;
    header->last_level = course_last_level(&plan->course);
    if (plan->course.mode == COURSE_FILE)
        snprintf(header->path, sizeof header->path, "%s", plan->course.path);
    run->scribe.ranked = true;

    struct source tuning;
    if (!assets_read(assets, TUNING_ASSET, &tuning, problem) ||
        !simulation_tune(&run->simulation, tuning, problem))
        return kept_if(false, run);
    keep_tuning(run, tuning);
    struct checkpoint first = {.cause = CAUSE_BEGIN, .level = plan->course.first_level};
    bool entered = enter(run, first, problem);
    /* The run may be resumed, and its level reloaded, from another directory. */
    char whole_path[PATH_MAX];
    if (realpath(header->path, whole_path))
        memcpy(header->path, whole_path, strlen(whole_path) + 1);
    return kept_if(entered, run);
}

bool run_record(struct run *run, const char *path, struct problem *problem)
{
    struct writer *writer = &run->scribe.writer;
    scribe_put_opening(&run->scribe, source_of(&run->tuning_text), &writer->pending);
    return writer_create(writer, path, problem);
}

/* Puts a new, unranked run at the start of an old one's level. */
static bool restart(struct run *run, const struct header *header, struct source tuning,
                    struct checkpoint checkpoint, struct problem *problem)
{
    run->simulation.header = *header;
    renew_header(&run->simulation.header);
    checkpoint.cause = CAUSE_RETRY;
    if (!simulation_tune(&run->simulation, tuning, problem) ||
        !simulation_enter(&run->simulation, checkpoint, problem))
        return false;
    keep_tuning(run, tuning);
    keep_level(run);
    return true;
}

struct run *run_retry(const struct run *run, struct problem *problem)
{
    struct run *retry = run_new(run->assets);
    const struct simulation *old = &run->simulation;
    return kept_if(
        restart(retry, &old->header, source_of(&run->tuning_text), old->checkpoint, problem),
        retry);
}

/* Before resuming drops anything but a torn tail, the journal as it was is copied beside it. */
static bool set_aside(struct run *run, const struct outline *outline, const char *news,
                      struct problem *problem)
{
    char *copy = memory_format("%s.%lld.old", run_path(run), (long long)time(NULL));
    bool done = file_replace(copy, outline->journal.bytes, outline->journal.size, problem);
    problem_set(&run->scribe.trouble, "%s; the old journal is kept as %s", news, copy);
    run->scribe.troubled = true;
    free(copy);
    return done;
}

static void write_on(struct scribe *scribe, struct text kept, bool is_prefix)
{
    if (writer_continue(&scribe->writer, kept, is_prefix, &scribe->trouble))
        scribe_flush(scribe);
    else
        scribe->troubled = true;
}

static bool resume_exactly(struct run *run, const struct outline *outline, struct problem *problem)
{
    struct scribe *scribe = &run->scribe;
    struct problem reason;
    keep_tuning(run, outline->tuning);
    keep_level(run);
    scribe->ranked = ranking_check(outline, &reason);
    scribe->touched = outline->mark.touched;
    scribe->texts = outline->tuning_count + outline->chapter_count;
    scribe->unmarked = !outline->marked;
    if (outline->mark.result != RUN_UNFINISHED)
        return true;
    if (outline->damaged &&
        !set_aside(run, outline, "the run goes on from where its journal is damaged", problem))
        return false;
    write_on(scribe, (struct text){outline->journal.bytes, outline->whole}, true);
    return true;
}

static bool resume_from_checkpoint(struct run *run, const struct outline *outline,
                                   struct problem *problem)
{
    const struct chapter *last = &outline->chapters[outline->chapter_count - 1];
    if (!restart(run, &outline->header, outline->tuning, last->checkpoint, problem))
        return false;
    if (outline->mark.result != RUN_UNFINISHED) {
        run->recorded = outline->mark;
        return true;
    }
    if (!set_aside(run, outline, "the rules have changed, so the level restarts, unranked",
                   problem))
        return false;
    struct buffer opening = {0};
    run->scribe.touched = outline->mark.touched;
    scribe_put_opening(&run->scribe, source_of(&run->tuning_text), &opening);
    write_on(&run->scribe, (struct text){opening.bytes, opening.size}, false);
    free(opening.bytes);
    return true;
}

struct run *run_resume(const char *path, struct assets *assets, struct problem *problem)
{
    struct run *run = run_new(assets);
    run->scribe.writer.path = memory_format("%s", path);
    struct outline outline;
    bool good = outline_read(path, &outline, problem);
    if (good) {
        /* Only the last level is played again, so the time does not grow with the run. */
        struct tape tape = {.outline = &outline, .simulation = &run->simulation};
        bool exact = outline.header.rules == JOURNAL_RULES &&
                     tape_cue(&tape, outline.chapter_count - 1, problem) &&
                     tape_finish(&tape, problem);
        good = exact ? resume_exactly(run, &outline, problem)
                     : resume_from_checkpoint(run, &outline, problem);
    }
    outline_free(&outline);
    return kept_if(good, run);
}

void run_close(struct run *run)
{
    if (!run)
        return;
    scribe_flush(&run->scribe);
    writer_close(&run->scribe.writer);
    free(run->scribe.writer.path);
    free(run->tuning_text.bytes);
    free(run->level_text.bytes);
    free(run);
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
    struct mark mark =
        run->recorded.result != RUN_UNFINISHED ? run->recorded : simulation_mark(&run->simulation);
    mark.ranked = run->scribe.ranked;
    return format_summary(&run->simulation.header, &mark);
}

const char *run_path(const struct run *run)
{
    return run->scribe.writer.path;
}

void run_tick(struct run *run, struct command command)
{
    if (run->simulation.world.outcome != OUTCOME_PLAYING)
        return;
    simulation_tick(&run->simulation, command);
    scribe_command(&run->scribe, command);
}

bool run_advance(struct run *run, struct problem *problem)
{
    const struct simulation *simulation = &run->simulation;
    if (simulation->world.outcome != OUTCOME_EXITED ||
        simulation_result(simulation) != RUN_UNFINISHED)
        return problem_set(problem, "there is no next level to go to");
    struct checkpoint next = {.cause = CAUSE_NEXT,
                              .level = simulation->checkpoint.level + 1,
                              .carry = simulation->world.player.carry};
    return enter(run, next, problem);
}

static bool reload_tuning(struct run *run, struct problem *problem)
{
    struct source text;
    if (!assets_read(run->assets, TUNING_ASSET, &text, problem))
        return false;
    if (source_equals(text, source_of(&run->tuning_text)))
        return true;
    if (!simulation_tune(&run->simulation, text, problem))
        return false;
    keep_tuning(run, text);
    run->scribe.ranked = false;
    scribe_tuning(&run->scribe, text);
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
    return (run->simulation.world.outcome != OUTCOME_PLAYING || enter(run, again, problem)) &&
           tuned;
}

void run_flush(struct run *run)
{
    scribe_flush(&run->scribe);
}

bool run_take_trouble(struct run *run, struct problem *problem)
{
    bool troubled = run->scribe.troubled;
    if (troubled)
        *problem = run->scribe.trouble;
    run->scribe.troubled = false;
    return troubled;
}

bool run_taken_over(const struct run *run)
{
    return run->scribe.writer.taken_over;
}
