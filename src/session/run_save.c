/* A run's file, and whether the run is safe in it. */
#include "session/run_state.h"

#include <stdlib.h>

#include "journal/saves.h"

bool run_record(struct run *run, const char *path, struct problem *problem)
{
    recorder_begin(&run->recorder, run_tuning(run), run->pack);
    return recorder_create(&run->recorder, path, problem);
}

bool run_record_in(struct run *run, const char *directory, const char *file,
                   struct problem *problem)
{
    char *fresh = saves_fresh_path(directory);
    bool done = file ? run_record(run, file, problem)
                     : file_make_parents(fresh, problem) && run_record(run, fresh, problem);
    if (done && file)
        saves_link(directory, file); /* the journal is where it was asked for, listed or not */
    free(fresh);
    return done;
}

void run_record_later(struct run *run, const struct problem *reason)
{
    recorder_begin(&run->recorder, run_tuning(run), run->pack);
    recorder_lack_file(&run->recorder, reason);
}

bool run_lacks_file(const struct run *run)
{
    return !run->recorder.writer.path;
}

void run_flush(struct run *run)
{
    recorder_flush(&run->recorder);
}

struct text run_journal(const struct run *run)
{
    return (struct text){run->recorder.writer.journal.bytes, run->recorder.writer.journal.size};
}

void run_cut(struct run *run)
{
    recorder_cut(&run->recorder);
}

bool run_is_full(const struct run *run)
{
    return !run->recorder.recording && run->recorder.writer.journal.size > 0;
}

const char *run_path(const struct run *run)
{
    return run->recorder.saved ? run->recorder.writer.path : NULL;
}

const char *run_unsaved_reason(const struct run *run)
{
    return run->recorder.failure.text;
}

bool run_is_empty(const struct run *run)
{
    return !run->recorder.touched;
}

bool run_is_at_risk(const struct run *run)
{
    return !run_is_empty(run) && !run_path(run) && !run_taken_over(run) && !run->given_up;
}

void run_give_up(struct run *run)
{
    run->given_up = true;
}

void run_discard(struct run *run, const char *directory)
{
    const char *path = run->recorder.writer.path;
    size_t length = strlen(directory);
    run->discarded = path && strncmp(path, directory, length) == 0 && path[length] == '/';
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
