#include "journal/scribe.h"

#include <time.h>

static void put_mark(struct scribe *scribe, struct buffer *out)
{
    struct mark mark = simulation_mark(scribe->simulation);
    mark.time = time(NULL);
    mark.ranked = scribe->ranked;
    mark.touched = scribe->touched;
    format_put_mark(out, mark);
    scribe->unmarked = false;
}

void scribe_put_opening(struct scribe *scribe, struct source tuning, struct buffer *out)
{
    format_put_header(out, scribe->simulation->header);
    format_put_tuning(out, tuning);
    format_put_checkpoint(out, scribe->simulation->checkpoint);
    put_mark(scribe, out);
    scribe->texts = 2;
}

/* Stops the journal, rather than let it grow past what can be read back. */
static bool within_limits(struct scribe *scribe)
{
    struct writer *writer = &scribe->writer;
    if (scribe->simulation->ticks <= JOURNAL_TICK_LIMIT && scribe->texts <= JOURNAL_TEXT_LIMIT &&
        writer->written + writer->pending.size <= JOURNAL_SIZE_LIMIT)
        return true;
    problem_set(&scribe->trouble,
                "the run is no longer saved: a journal holds %d hours, %d MiB and %d reloads",
                JOURNAL_SECONDS_LIMIT / 3600, JOURNAL_SIZE_LIMIT >> 20, JOURNAL_TEXT_LIMIT);
    scribe->troubled = true;
    scribe->ranked = false;
    writer_close(writer);
    return false;
}

static void write_out(struct scribe *scribe, bool with_mark)
{
    struct writer *writer = &scribe->writer;
    if (!writer->open)
        return;
    if (scribe->command_count > 0)
        format_put_commands(&writer->pending, scribe->commands, scribe->command_count);
    scribe->command_count = 0;
    if (with_mark && scribe->unmarked)
        put_mark(scribe, &writer->pending);
    if (!within_limits(scribe))
        return;
    bool failing = !writer_flush(writer, &scribe->trouble);
    scribe->troubled |= failing && !scribe->failing;
    scribe->failing = failing;
    if (!failing && with_mark && simulation_result(scribe->simulation) != RUN_UNFINISHED)
        writer_close(writer);
}

void scribe_flush(struct scribe *scribe)
{
    write_out(scribe, true);
}

void scribe_command(struct scribe *scribe, struct command command)
{
    if (!scribe->writer.open)
        return;
    bool first_touch = !scribe->touched && (command.forward || command.strafe || command.turn ||
                                            command.weapon || command.buttons & ~BUTTON_ASSIST);
    scribe->touched |= first_touch;
    scribe->unmarked = true;
    scribe->commands[scribe->command_count++] = command;

    const struct simulation *simulation = scribe->simulation;
    bool with_mark = first_touch || simulation->world.outcome != OUTCOME_PLAYING ||
                     simulation->ticks % SCRIBE_MARK_TICKS == 0;
    if (with_mark || simulation->ticks % SCRIBE_FLUSH_TICKS == 0)
        write_out(scribe, with_mark);
}

static void follow_text(struct scribe *scribe)
{
    scribe->texts++;
    scribe->unmarked = true;
    scribe_flush(scribe);
}

void scribe_tuning(struct scribe *scribe, struct source text)
{
    if (scribe->writer.open)
        format_put_tuning(&scribe->writer.pending, text);
    follow_text(scribe);
}

void scribe_checkpoint(struct scribe *scribe)
{
    if (scribe->writer.open)
        format_put_checkpoint(&scribe->writer.pending, scribe->simulation->checkpoint);
    follow_text(scribe);
}
