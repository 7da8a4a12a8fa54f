#include "journal/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "content/pack.h"
#include "journal/commands.h"

static bool room_for_text(struct journal *journal)
{
    journal->too_long = journal->tuning_count + journal->segment_count >= JOURNAL_TEXT_LIMIT;
    return !journal->too_long;
}

static bool take_pack(struct journal *journal, struct codec payload)
{
    return journal->header.plan.course.mode == COURSE_FILE && journal->version.format >= 2 &&
           !journal->pack.bytes && journal->tuning_count == 0 &&
           format_get_pack(payload, &journal->pack) &&
           pack_count(journal->pack) == journal->header.last_level;
}

static bool take_tuning(struct journal *journal, struct codec payload)
{
    struct source text;
    if (!room_for_text(journal) || !format_get_tuning(payload, &text))
        return false;
    journal->tuning = text;
    journal->tuning_count++;
    return true;
}

static bool take_upgrade(struct journal *journal, struct codec payload)
{
    struct upgrade upgrade;
    bool sound = format_get_upgrade(payload, &upgrade);
    if (format_is_newer(upgrade.version)) {
        journal->version = upgrade.version;
        return false;
    }
    if (!sound || !room_for_text(journal) || !format_may_upgrade(journal->version, upgrade.version))
        return false;
    journal->version = upgrade.version;
    journal->tuning = upgrade.tuning;
    journal->tuning_count++;
    return true;
}

static bool in_order(const struct journal *journal, const struct checkpoint *next)
{
    int first = journal->header.plan.course.first_level;
    if (first < 1 || next->level < first || next->level > journal->header.last_level ||
        next->mode != journal->header.plan.mode)
        return false;
    if (journal->segment_count == 0)
        return next->cause == CAUSE_RETRY ||
               (next->cause == CAUSE_BEGIN && next->level == first && next->ticks == 0);
    int step = next->level - journal->segments[journal->segment_count - 1].checkpoint.level;
    return next->ticks == journal->ticks &&
           (next->cause == CAUSE_NEXT ? step == 1 : next->cause == CAUSE_RELOAD && step == 0);
}

static bool take_checkpoint(struct journal *journal, struct codec payload, size_t after)
{
    struct segment segment = {
        .version = journal->version, .tuning = journal->tuning, .offset = after};
    if (journal->tuning_count == 0 || !room_for_text(journal) ||
        !format_get_checkpoint(payload, journal->version.format, &segment.checkpoint) ||
        !in_order(journal, &segment.checkpoint))
        return false;
    journal->segments =
        memory_resize(journal->segments, (size_t)journal->segment_count + 1, sizeof segment);
    journal->segments[journal->segment_count++] = segment;
    journal->ticks = segment.checkpoint.ticks;
    return true;
}

static bool take_commands(struct journal *journal, struct codec payload)
{
    int room = JOURNAL_TICK_LIMIT - journal->ticks;
    int ticks = commands_count(payload, journal->version.format, journal->header.plan.mode, room);
    journal->too_long = ticks > room;
    if (ticks == 0 || journal->too_long)
        return false;
    journal->ticks += ticks;
    return true;
}

static bool take_roster(const struct journal *journal, struct codec payload)
{
    struct roster roster;
    return journal->header.plan.mode != MODE_SOLO && format_get_roster(payload, &roster);
}

/* A mark costs a hash of the world, so one that follows another at once is not allowed. */
static bool take_mark(struct journal *journal, struct codec payload)
{
    struct mark mark;
    if (journal->marked || !format_get_mark(payload, &mark) || mark.ticks != journal->ticks)
        return false;
    journal->mark = mark;
    return true;
}

static bool take(struct journal *journal, struct record record, size_t after)
{
    if (journal->mark.result != RUN_UNFINISHED)
        return false;
    switch (record.type) {
    case RECORD_PACK:
        return take_pack(journal, record.payload);
    case RECORD_TUNING:
        return take_tuning(journal, record.payload);
    case RECORD_UPGRADE:
        return journal->segment_count > 0 && take_upgrade(journal, record.payload);
    case RECORD_CHECKPOINT:
        return take_checkpoint(journal, record.payload, after);
    case RECORD_ROSTER:
        return journal->segment_count > 0 && take_roster(journal, record.payload);
    case RECORD_COMMANDS:
        return journal->segment_count > 0 && take_commands(journal, record.payload);
    case RECORD_MARK:
        return journal->segment_count > 0 && take_mark(journal, record.payload);
    default:
        return false;
    }
}

/* A kill leaves part of a record; a power cut can also leave zeros. Neither leaves a later mark. */
static bool is_torn(struct text rest, enum record_state state)
{
    struct mark mark;
    if (state == RECORD_CUT)
        return !format_find_mark(rest, &mark);
    return rest.bytes[0] == 0 && memcmp(rest.bytes, rest.bytes + 1, rest.size - 1) == 0;
}

static bool fail_damaged(const struct journal *journal, const char *name, struct problem *problem)
{
    if (journal->too_long)
        return problem_set(problem, "%s is past the limit of %d seconds or of %d level starts",
                           name, JOURNAL_SECONDS_LIMIT, JOURNAL_TEXT_LIMIT);
    return problem_set(problem, "%s is damaged, or was changed, at byte %zu", name, journal->whole);
}

static bool fail_short(const char *name, struct problem *problem)
{
    return problem_set(problem, "%s ends before its first level begins", name);
}

bool journal_parse(struct text text, const char *name, struct journal *out, struct problem *problem)
{
    *out = (struct journal){.text = text};
    size_t offset = 0;
    if (!format_get_header(text, name, &offset, &out->header, problem))
        return false;
    out->version = out->header.version;
    out->whole = offset;
    struct record record;
    enum record_state state;
    while ((state = record_read(text, &offset, &record)) == RECORD_WHOLE &&
           take(out, record, offset)) {
        out->whole = offset;
        out->marked = record.type == RECORD_MARK || (out->marked && record.type == RECORD_ROSTER);
    }
    if (format_is_newer(out->version))
        return problem_set(problem, "%s was continued by a newer glyphfire", name);

    struct text rest = {text.bytes + out->whole, text.size - out->whole};
    out->damaged = state == RECORD_WHOLE || !is_torn(rest, state);
    if (out->segment_count > 0)
        return true;
    return out->damaged ? fail_damaged(out, name, problem) : fail_short(name, problem);
}

bool journal_read(const char *path, struct journal *out, struct problem *problem)
{
    *out = (struct journal){0};
    struct text text;
    return file_read(path, JOURNAL_SIZE_LIMIT, &text, problem) &&
           journal_parse(text, path, out, problem);
}

void journal_free(struct journal *journal)
{
    free(journal->text.bytes);
    free(journal->segments);
}

bool journal_check(const struct journal *journal, const char *name, struct problem *problem)
{
    return !journal->damaged || fail_damaged(journal, name, problem);
}

static struct text read_piece(int descriptor, off_t start, off_t size)
{
    char *bytes = memory_new((size_t)size, 1);
    ssize_t count = pread(descriptor, bytes, (size_t)size, start);
    return (struct text){bytes, count < 0 ? 0 : (size_t)count};
}

/* Marks are seconds apart, so the first look finds one unless a text was cut short. */
static bool peek_mark(int descriptor, off_t size, struct mark *mark)
{
    for (off_t window = 4096;; window *= 16) {
        off_t start = size > window ? size - window : 0;
        struct text piece = read_piece(descriptor, start, size - start);
        bool found = format_find_mark(piece, mark);
        free(piece.bytes);
        if (found || start == 0 || window > ASSET_SIZE_LIMIT)
            return found;
    }
}

bool journal_peek(const char *path, struct header *header, struct mark *mark,
                  struct problem *problem)
{
    int descriptor = file_open(path, O_RDONLY | O_NONBLOCK, 0);
    if (descriptor < 0)
        return problem_set(problem, "cannot read %s: %s", path, strerror(errno));
    struct text head = read_piece(descriptor, 0, HEADER_SIZE_LIMIT);
    size_t offset;
    bool done =
        format_get_header(head, path, &offset, header, problem) &&
        (peek_mark(descriptor, lseek(descriptor, 0, SEEK_END), mark) || fail_short(path, problem));
    free(head.bytes);
    close(descriptor);
    return done;
}
