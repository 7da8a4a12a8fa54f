#include "session/run.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/memory.h"
#include "base/platform.h"
#include "journal/ranking.h"
#include "journal/saves.h"
#include "session/playback.h"
#include "session/recorder.h"

struct run {
    struct assets *assets;
    struct buffer tuning_text, level_text; /* in force */
    struct mark recorded; /* the end of a run that cannot be re-simulated; else zeros */
    struct recorder recorder;
    struct simulation simulation;
};

static struct run *run_new(struct assets *assets)
{
    struct run *run = memory_new(1, sizeof *run);
    run->assets = assets;
    run->recorder.simulation = &run->simulation;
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
    if (!platform_random(header->id, sizeof header->id))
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
        run->recorder.ranked =
            run->recorder.ranked && ranking_check_level(&simulation->header, &checkpoint,
                                                        source_of(&run->tuning_text), &reason);
        recorder_checkpoint(&run->recorder);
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
    run->recorder.ranked = true;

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
    struct writer *writer = &run->recorder.writer;
    recorder_put_opening(&run->recorder, source_of(&run->tuning_text), &writer->pending);
    return writer_create(writer, path, problem);
}

bool run_record_in(struct run *run, const char *directory, const char *file,
                   struct problem *problem)
{
    saves_prune(directory);
    char *fresh = saves_fresh_path(directory);
    bool done = file ? run_record(run, file, problem)
                     : file_make_parents(fresh, problem) && run_record(run, fresh, problem);
    if (done && file)
        saves_link(directory, file); /* the journal is where it was asked for, listed or not */
    free(fresh);
    return done;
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
static bool set_aside(struct run *run, const struct journal *journal, const char *news,
                      struct problem *problem)
{
    char *copy = memory_format("%s.%lld.old", run_path(run), (long long)time(NULL));
    bool done = file_replace(copy, journal->text.bytes, journal->text.size, problem);
    problem_set(&run->recorder.trouble, "%s; the old journal is kept as %s", news, copy);
    run->recorder.troubled = true;
    free(copy);
    return done;
}

static void write_on(struct recorder *recorder, struct text kept, bool is_prefix)
{
    if (writer_continue(&recorder->writer, kept, is_prefix, &recorder->trouble))
        recorder_flush(recorder);
    else
        recorder->troubled = true;
}

static bool resume_exactly(struct run *run, const struct journal *journal, struct problem *problem)
{
    struct recorder *recorder = &run->recorder;
    struct problem reason;
    keep_tuning(run, journal->tuning);
    keep_level(run);
    recorder->ranked = ranking_check(journal, &reason);
    recorder->touched = journal->mark.touched;
    recorder->texts = journal->tuning_count + journal->chapter_count;
    recorder->unmarked = !journal->marked;
    if (journal->mark.result != RUN_UNFINISHED)
        return true;
    if (journal->damaged &&
        !set_aside(run, journal, "the run goes on from where its journal is damaged", problem))
        return false;
    write_on(recorder, (struct text){journal->text.bytes, journal->whole}, true);
    return true;
}

static bool resume_from_checkpoint(struct run *run, const struct journal *journal,
                                   struct problem *problem)
{
    const struct chapter *last = &journal->chapters[journal->chapter_count - 1];
    if (!restart(run, &journal->header, journal->tuning, last->checkpoint, problem))
        return false;
    if (journal->mark.result != RUN_UNFINISHED) {
        run->recorded = journal->mark;
        return true;
    }
    if (!set_aside(run, journal, "the rules have changed, so the level restarts, unranked",
                   problem))
        return false;
    struct buffer opening = {0};
    run->recorder.touched = journal->mark.touched;
    recorder_put_opening(&run->recorder, source_of(&run->tuning_text), &opening);
    write_on(&run->recorder, (struct text){opening.bytes, opening.size}, false);
    free(opening.bytes);
    return true;
}

struct run *run_resume(const char *path, struct assets *assets, struct problem *problem)
{
    struct run *run = run_new(assets);
    run->recorder.writer.path = memory_format("%s", path);
    struct journal journal;
    bool good = journal_read(path, &journal, problem);
    if (good) {
        /* Only the last level is played again, so the time does not grow with the run. */
        struct playback playback = {.journal = &journal, .simulation = &run->simulation};
        bool exact = journal.header.rules == JOURNAL_RULES &&
                     playback_start(&playback, journal.chapter_count - 1, problem) &&
                     playback_finish(&playback, problem);
        good = exact ? resume_exactly(run, &journal, problem)
                     : resume_from_checkpoint(run, &journal, problem);
    }
    journal_free(&journal);
    return kept_if(good, run);
}

void run_close(struct run *run)
{
    if (!run)
        return;
    recorder_flush(&run->recorder);
    writer_close(&run->recorder.writer);
    free(run->recorder.writer.path);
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
    mark.ranked = run->recorder.ranked;
    return format_summary(&run->simulation.header, &mark);
}

const char *run_path(const struct run *run)
{
    return run->recorder.writer.path;
}

void run_tick(struct run *run, struct command command)
{
    if (run->simulation.world.outcome != OUTCOME_PLAYING)
        return;
    simulation_tick(&run->simulation, command);
    recorder_command(&run->recorder, command);
}

bool run_advance(struct run *run, struct problem *problem)
{
    const struct simulation *simulation = &run->simulation;
    if (simulation->world.outcome != OUTCOME_EXITED ||
        simulation_result(simulation) != RUN_UNFINISHED)
        return problem_set(problem, "there is no next level to go to");
    struct checkpoint next = {.cause = CAUSE_NEXT,
                              .level = simulation->checkpoint.level + 1,
                              .carry = simulation->world.players[0].carry};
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
    run->recorder.ranked = false;
    recorder_tuning(&run->recorder, text);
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
    recorder_flush(&run->recorder);
}

bool run_take_trouble(struct run *run, struct problem *problem)
{
    bool troubled = run->recorder.troubled;
    if (troubled)
        *problem = run->recorder.trouble;
    run->recorder.troubled = false;
    return troubled;
}

bool run_taken_over(const struct run *run)
{
    return run->recorder.writer.taken_over;
}
