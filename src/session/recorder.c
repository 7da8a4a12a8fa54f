#include "session/recorder.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/memory.h"
#include "journal/commands.h"
#include "journal/ranking.h"

static void put_mark(struct recorder *recorder)
{
    struct mark mark = simulation_mark(recorder->simulation);
    mark.time = time(NULL);
    mark.ranked = recorder->ranked;
    mark.touched = recorder->touched;
    format_put_mark(&recorder->writer.journal, mark);
    recorder->unmarked = false;
}

void recorder_begin(struct recorder *recorder, struct source tuning, struct text pack)
{
    const struct simulation *simulation = recorder->simulation;
    struct buffer *out = &recorder->writer.journal;
    if (out->size > 0)
        return;
    assert(simulation->ticks == simulation->checkpoint.ticks);
    format_put_header(out, simulation->header);
    if (pack.bytes)
        format_put_pack(out, source_of_text("the pack", pack));
    format_put_tuning(out, tuning);
    format_put_checkpoint(out, simulation->version.format, simulation->checkpoint);
    put_mark(recorder);
    recorder->texts = 2;
    recorder->recording = true;
}

bool recorder_create(struct recorder *recorder, const char *path, struct problem *problem)
{
    recorder_flush(recorder);
    recorder->saved =
        recorder->recording && writer_create(&recorder->writer, path, &recorder->failure);
    if (!recorder->saved)
        *problem = recorder->failure;
    return recorder->saved;
}

static void tell_of_failure(struct recorder *recorder)
{
    problem_set(&recorder->trouble, "This run is not being saved: %s", recorder->failure.text);
    recorder->troubled = true;
}

void recorder_lack_file(struct recorder *recorder, const struct problem *reason)
{
    recorder->failure = *reason;
    if (!recorder->trouble.text[0])
        tell_of_failure(recorder);
}

/* The player is told once each time that saving stops. */
static void note_write(struct recorder *recorder, bool saved)
{
    if (recorder->saved && !saved && !recorder->writer.taken_over)
        tell_of_failure(recorder);
    recorder->saved = saved;
}

/* Before resuming drops anything but a torn tail, the journal as it was is copied beside it. */
static bool set_aside(struct recorder *recorder, const char *path, struct text journal,
                      struct problem *problem)
{
    char *copy = memory_format("%s.%lld.old", path, (long long)time(NULL));
    bool done = file_replace(copy, journal.bytes, journal.size, problem);
    /* It gives no path, or a hosted guest would not be shown it. */
    problem_set(&recorder->trouble, "the run goes on from where its journal is damaged; "
                                    "the old journal is kept beside it, as a .old file");
    recorder->troubled = true;
    free(copy);
    return done;
}

bool recorder_reopen(struct recorder *recorder, const char *path, const struct journal *journal,
                     struct problem *problem)
{
    struct problem reason;
    recorder->ranked = ranking_check(journal, &reason);
    recorder->touched = journal->mark.touched;
    recorder->texts = journal->tuning_count + journal->segment_count;
    recorder->unmarked = !journal->marked;
    if (journal->mark.result != RUN_UNFINISHED)
        return true;
    if (journal->damaged && !set_aside(recorder, path, journal->text, problem))
        return false;
    struct text kept = {journal->text.bytes, journal->whole};
    recorder->recording = recorder->saved = true;
    note_write(recorder, writer_continue(&recorder->writer, path, kept, &recorder->failure));
    recorder_flush(recorder);
    return true;
}

/* Stops the journal, rather than let it grow past what can be read back. */
static bool within_limits(struct recorder *recorder)
{
    if (recorder->simulation->ticks <= JOURNAL_TICK_LIMIT &&
        recorder->texts <= JOURNAL_TEXT_LIMIT &&
        recorder->writer.journal.size <= JOURNAL_SIZE_LIMIT)
        return true;
    problem_set(&recorder->failure, "a journal holds only %d hours, %d MiB and %d reloads",
                JOURNAL_SECONDS_LIMIT / 3600, JOURNAL_SIZE_LIMIT >> 20, JOURNAL_TEXT_LIMIT);
    recorder->recording = recorder->ranked = false;
    note_write(recorder, false);
    return false;
}

static void write_out(struct recorder *recorder, bool with_mark)
{
    struct writer *writer = &recorder->writer;
    if (!recorder->recording)
        return;
    if (recorder->pending_ticks > 0)
        commands_put(&writer->journal, recorder->simulation->version.format,
                     recorder->simulation->world.mode, recorder->pending, recorder->pending_ticks);
    recorder->pending_ticks = 0;
    if (with_mark && recorder->unmarked)
        put_mark(recorder);
    if (within_limits(recorder) && writer->path)
        note_write(recorder, writer_flush(writer, &recorder->failure));
}

void recorder_flush(struct recorder *recorder)
{
    write_out(recorder, true);
}

void recorder_cut(struct recorder *recorder)
{
    if (recorder->pending_ticks > 0)
        write_out(recorder, false);
}

static bool is_touch(struct command command)
{
    return command.forward || command.strafe || command.turn || command.weapon ||
           command.buttons & ~BUTTON_ASSIST;
}

void recorder_commands(struct recorder *recorder, const struct command *commands)
{
    const struct simulation *simulation = recorder->simulation;
    if (!recorder->recording)
        return;
    bool first_touch = false;
    int seats = simulation->world.player_count;
    for (int seat = 0; seat < seats && !recorder->touched; seat++)
        first_touch = recorder->touched = is_touch(commands[seat]);
    recorder->unmarked = true;
    assert(recorder->pending_ticks < RECORDER_FLUSH_TICKS);
    memcpy(recorder->pending + recorder->pending_ticks++ * seats, commands,
           (size_t)seats * sizeof *commands);

    bool with_mark = first_touch || simulation->world.outcome != OUTCOME_PLAYING ||
                     simulation->ticks % RECORDER_MARK_TICKS == 0;
    if (with_mark || simulation->ticks % RECORDER_FLUSH_TICKS == 0)
        write_out(recorder, with_mark);
}

void recorder_roster(struct recorder *recorder)
{
    recorder_cut(recorder);
    if (recorder->recording)
        format_put_roster(&recorder->writer.journal, recorder->simulation->roster);
}

static void follow_text(struct recorder *recorder)
{
    assert(!recorder->recording || recorder->pending_ticks == 0);
    recorder->texts++;
    recorder->unmarked = true;
    recorder_flush(recorder);
}

void recorder_tuning(struct recorder *recorder, struct source text)
{
    if (recorder->recording)
        format_put_tuning(&recorder->writer.journal, text);
    follow_text(recorder);
}

void recorder_upgrade(struct recorder *recorder, struct upgrade upgrade)
{
    if (recorder->recording)
        format_put_upgrade(&recorder->writer.journal, upgrade);
    follow_text(recorder);
}

void recorder_checkpoint(struct recorder *recorder)
{
    if (recorder->recording)
        format_put_checkpoint(&recorder->writer.journal, recorder->simulation->version.format,
                              recorder->simulation->checkpoint);
    follow_text(recorder);
}
