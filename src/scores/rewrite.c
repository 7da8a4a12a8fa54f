#include "scores/rewrite.h"

#include <assert.h>
#include <stdlib.h>

#include "journal/commands.h"
#include "journal/ranking.h"

/* The records from a segment's checkpoint to the next, which in a ranked run hold no text. */
static bool next_in_level(const struct journal *journal, size_t *offset, struct record *record)
{
    size_t after = *offset;
    if (record_read(journal->text, &after, record) != RECORD_WHOLE ||
        record->type == RECORD_CHECKPOINT)
        return false;
    assert(record->type == RECORD_COMMANDS || record->type == RECORD_MARK);
    *offset = after;
    return true;
}

static void copy_level(struct buffer *out, const struct journal *journal,
                       const struct segment *segment)
{
    size_t end = segment->offset;
    for (struct record record; next_in_level(journal, &end, &record);)
        continue;
    buffer_add(out, journal->text.bytes + segment->offset, end - segment->offset);
}

static void join_commands(struct buffer *out, const struct journal *journal,
                          const struct segment *segment)
{
    struct command *commands = memory_new(COMMANDS_RECORD_LIMIT, sizeof *commands);
    int count = 0, format = segment->version.format;
    size_t offset = segment->offset;
    for (struct record record; next_in_level(journal, &offset, &record);) {
        struct streak streak = {0};
        while (record.type == RECORD_COMMANDS &&
               commands_get(&record.payload, format, MODE_SOLO, &streak)) {
            for (; streak.ticks > 0; streak.ticks--) {
                if (count == COMMANDS_RECORD_LIMIT) {
                    commands_put(out, format, MODE_SOLO, commands, count);
                    count = 0;
                }
                commands[count++] = streak.commands[0];
            }
        }
    }
    if (count > 0)
        commands_put(out, format, MODE_SOLO, commands, count);
    free(commands);
}

struct text rewrite_comments(const struct journal *journal)
{
    struct problem none;
    struct assets *built_in = assets_open(NULL, &none);
    struct buffer out = {0};
    struct source tuning = journal->tuning;
    ranking_find_built_in(built_in, TUNING_ASSET, &tuning);
    format_put_header(&out, journal->header);
    format_put_tuning(&out, tuning);
    for (int i = 0; i < journal->segment_count; i++) {
        struct checkpoint checkpoint = journal->segments[i].checkpoint;
        char *name = course_campaign_asset(checkpoint.level);
        ranking_find_built_in(built_in, name, &checkpoint.text);
        format_put_checkpoint(&out, journal->version.format, checkpoint);
        copy_level(&out, journal, &journal->segments[i]);
        free(name);
    }
    assets_close(built_in);
    return (struct text){out.bytes, out.size};
}

struct text rewrite_shortest(const struct journal *journal)
{
    struct buffer out = {0};
    struct header header = journal->header;
    header.path[0] = '\0';
    format_put_header(&out, header);
    format_put_tuning(&out, journal->tuning);
    for (int i = 0; i < journal->segment_count; i++) {
        format_put_checkpoint(&out, journal->version.format, journal->segments[i].checkpoint);
        join_commands(&out, journal, &journal->segments[i]);
    }
    format_put_mark(&out, journal->mark);
    return (struct text){out.bytes, out.size};
}
