#include "session/recorder.h"

#include <time.h>

static void put_mark(struct recorder *recorder, struct buffer *out)
{
    struct mark mark = simulation_mark(recorder->simulation);
    mark.time = time(NULL);
    mark.ranked = recorder->ranked;
    mark.touched = recorder->touched;
    format_put_mark(out, mark);
    recorder->unmarked = false;
}

void recorder_put_opening(struct recorder *recorder, struct source tuning, struct buffer *out)
{
    format_put_header(out, recorder->simulation->header);
    format_put_tuning(out, tuning);
    format_put_checkpoint(out, recorder->simulation->checkpoint);
    put_mark(recorder, out);
    recorder->texts = 2;
}

/* Stops the journal, rather than let it grow past what can be read back. */
static bool within_limits(struct recorder *recorder)
{
    struct writer *writer = &recorder->writer;
    if (recorder->simulation->ticks <= JOURNAL_TICK_LIMIT &&
        recorder->texts <= JOURNAL_TEXT_LIMIT &&
        writer->written + writer->pending.size <= JOURNAL_SIZE_LIMIT)
        return true;
    problem_set(&recorder->trouble,
                "the run is no longer saved: a journal holds %d hours, %d MiB and %d reloads",
                JOURNAL_SECONDS_LIMIT / 3600, JOURNAL_SIZE_LIMIT >> 20, JOURNAL_TEXT_LIMIT);
    recorder->troubled = true;
    recorder->ranked = false;
    writer_close(writer);
    return false;
}

static void write_out(struct recorder *recorder, bool with_mark)
{
    struct writer *writer = &recorder->writer;
    if (!writer->open)
        return;
    if (recorder->command_count > 0)
        format_put_commands(&writer->pending, recorder->commands, recorder->command_count);
    recorder->command_count = 0;
    if (with_mark && recorder->unmarked)
        put_mark(recorder, &writer->pending);
    if (!within_limits(recorder))
        return;
    bool failing = !writer_flush(writer, &recorder->trouble);
    recorder->troubled |= failing && !recorder->failing;
    recorder->failing = failing;
    if (!failing && with_mark && simulation_result(recorder->simulation) != RUN_UNFINISHED)
        writer_close(writer);
}

void recorder_flush(struct recorder *recorder)
{
    write_out(recorder, true);
}

void recorder_command(struct recorder *recorder, struct command command)
{
    if (!recorder->writer.open)
        return;
    bool first_touch = !recorder->touched && (command.forward || command.strafe || command.turn ||
                                              command.weapon || command.buttons & ~BUTTON_ASSIST);
    recorder->touched |= first_touch;
    recorder->unmarked = true;
    recorder->commands[recorder->command_count++] = command;

    const struct simulation *simulation = recorder->simulation;
    bool with_mark = first_touch || simulation->world.outcome != OUTCOME_PLAYING ||
                     simulation->ticks % RECORDER_MARK_TICKS == 0;
    if (with_mark || simulation->ticks % RECORDER_FLUSH_TICKS == 0)
        write_out(recorder, with_mark);
}

static void follow_text(struct recorder *recorder)
{
    recorder->texts++;
    recorder->unmarked = true;
    recorder_flush(recorder);
}

void recorder_tuning(struct recorder *recorder, struct source text)
{
    if (recorder->writer.open)
        format_put_tuning(&recorder->writer.pending, text);
    follow_text(recorder);
}

void recorder_checkpoint(struct recorder *recorder)
{
    if (recorder->writer.open)
        format_put_checkpoint(&recorder->writer.pending, recorder->simulation->checkpoint);
    follow_text(recorder);
}
