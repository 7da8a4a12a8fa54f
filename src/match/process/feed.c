#include "match/process/feed.h"

#include <assert.h>

#include "journal/format.h"

static struct record next_record(struct text journal, size_t *offset)
{
    struct record record;
    enum record_state state = record_read(journal, offset, &record);
    assert(state == RECORD_WHOLE);
    (void)state;
    return record;
}

void feed_read(struct feed *feed, const struct run *run, struct buffer *news)
{
    struct text journal = run_journal(run);
    if (feed->read == 0)
        feed->read = JOURNAL_MAGIC_SIZE;
    while (feed->read < journal.size) {
        size_t start = feed->read;
        struct record record = next_record(journal, &feed->read);
        if (record.type == RECORD_CHECKPOINT) {
            feed->opening = feed->opening ? feed->opening : start;
            feed->level = start;
            feed->level_upgrade = feed->upgrade;
        } else if (record.type == RECORD_UPGRADE) {
            feed->upgrade = start;
        }
        if (record.type != RECORD_COMMANDS)
            record_copy(news, record);
    }
}

/* A game has each level's text from its checkpoint, and needs no pack. */
static void send_opening(const struct feed *feed, struct text journal, struct buffer *out)
{
    for (size_t offset = JOURNAL_MAGIC_SIZE; offset < feed->opening;) {
        struct record record = next_record(journal, &offset);
        if (record.type != RECORD_PACK)
            record_copy(out, record);
    }
    if (feed->level_upgrade)
        record_copy(out, next_record(journal, &(size_t){feed->level_upgrade}));
}

static void send_piece(const struct feed *feed, struct text journal, struct feed_cursor *cursor,
                       struct buffer *out)
{
    if (cursor->offset == 0) {
        send_opening(feed, journal, out);
        cursor->offset = feed->level;
    }
    while (cursor->offset < journal.size && out->size < FEED_PIECE_SIZE)
        record_copy(out, next_record(journal, &cursor->offset));
    cursor->live = cursor->offset == journal.size;
}

/* The two ways meet only where a record of commands ends, so one is cut there. */
void feed_pace(const struct feed *feed, struct run *run, struct feed_cursor *cursor,
               struct buffer *out)
{
    if (cursor->live ? out->size <= 2 * FEED_PIECE_SIZE : out->size >= FEED_PIECE_SIZE / 2)
        return;
    run_cut(run);
    if (cursor->live)
        *cursor = (struct feed_cursor){.offset = run_journal(run).size};
    else
        send_piece(feed, run_journal(run), cursor, out);
}
