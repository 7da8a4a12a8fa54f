#include "journal/outline.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"

static bool room_for_text(struct outline *outline)
{
    outline->too_long = outline->tuning_count + outline->chapter_count >= JOURNAL_TEXT_LIMIT;
    return !outline->too_long;
}

static bool take_tuning(struct outline *outline, struct codec payload)
{
    struct source text;
    if (!room_for_text(outline) || !format_get_tuning(payload, &text))
        return false;
    outline->tuning = text;
    outline->tuning_count++;
    return true;
}

static bool in_order(const struct outline *outline, const struct checkpoint *next)
{
    int first = outline->header.plan.course.first_level;
    if (first < 1 || next->level < first || next->level > outline->header.last_level)
        return false;
    if (outline->chapter_count == 0)
        return next->cause == CAUSE_RETRY ||
               (next->cause == CAUSE_BEGIN && next->level == first && next->ticks == 0);
    int step = next->level - outline->chapters[outline->chapter_count - 1].checkpoint.level;
    return next->ticks == outline->ticks &&
           (next->cause == CAUSE_NEXT ? step == 1 : next->cause == CAUSE_RELOAD && step == 0);
}

static bool take_checkpoint(struct outline *outline, struct codec payload, size_t after)
{
    struct chapter chapter = {.tuning = outline->tuning, .offset = after};
    if (outline->tuning_count == 0 || !room_for_text(outline) ||
        !format_get_checkpoint(payload, &chapter.checkpoint) ||
        !in_order(outline, &chapter.checkpoint))
        return false;
    outline->chapters =
        memory_resize(outline->chapters, (size_t)outline->chapter_count + 1, sizeof chapter);
    outline->chapters[outline->chapter_count++] = chapter;
    outline->ticks = chapter.checkpoint.ticks;
    return true;
}

static bool take_commands(struct outline *outline, struct codec payload)
{
    int ticks = outline->ticks;
    struct streak streak = {0};
    while (ticks <= JOURNAL_TICK_LIMIT && format_get_streak(&payload, &streak))
        ticks += streak.ticks;
    outline->too_long = ticks > JOURNAL_TICK_LIMIT;
    if (!codec_done(&payload) || ticks == outline->ticks || outline->too_long)
        return false;
    outline->ticks = ticks;
    return true;
}

/* A mark costs a hash of the world, so one that follows another at once is not allowed. */
static bool take_mark(struct outline *outline, struct codec payload)
{
    struct mark mark;
    if (outline->marked || !format_get_mark(payload, &mark) || mark.ticks != outline->ticks)
        return false;
    outline->mark = mark;
    return true;
}

static bool take(struct outline *outline, struct record record, size_t after)
{
    if (outline->mark.result != RUN_UNFINISHED)
        return false;
    switch (record.type) {
    case RECORD_TUNING:
        return take_tuning(outline, record.payload);
    case RECORD_CHECKPOINT:
        return take_checkpoint(outline, record.payload, after);
    case RECORD_COMMANDS:
        return outline->chapter_count > 0 && take_commands(outline, record.payload);
    case RECORD_MARK:
        return outline->chapter_count > 0 && take_mark(outline, record.payload);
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

static bool fail_damaged(const struct outline *outline, const char *name, struct problem *problem)
{
    if (outline->too_long)
        return problem_set(problem, "%s is past the limit of %d seconds or of %d level starts",
                           name, JOURNAL_SECONDS_LIMIT, JOURNAL_TEXT_LIMIT);
    return problem_set(problem, "%s is damaged, or was changed, at byte %zu", name, outline->whole);
}

static bool fail_short(const char *name, struct problem *problem)
{
    return problem_set(problem, "%s ends before its first level begins", name);
}

bool outline_parse(struct text journal, const char *name, struct outline *out,
                   struct problem *problem)
{
    *out = (struct outline){.journal = journal};
    size_t offset = 0;
    if (!format_get_header(journal, name, &offset, &out->header, problem))
        return false;
    out->whole = offset;
    struct record record;
    enum record_state state;
    while ((state = record_read(journal, &offset, &record)) == RECORD_WHOLE &&
           take(out, record, offset)) {
        out->whole = offset;
        out->marked = record.type == RECORD_MARK;
    }

    struct text rest = {journal.bytes + out->whole, journal.size - out->whole};
    out->damaged = state == RECORD_WHOLE || !is_torn(rest, state);
    if (out->chapter_count > 0)
        return true;
    return out->damaged ? fail_damaged(out, name, problem) : fail_short(name, problem);
}

bool outline_read(const char *path, struct outline *out, struct problem *problem)
{
    *out = (struct outline){0};
    struct text journal;
    return file_read(path, JOURNAL_SIZE_LIMIT, &journal, problem) &&
           outline_parse(journal, path, out, problem);
}

void outline_free(struct outline *outline)
{
    free(outline->journal.bytes);
    free(outline->chapters);
}

bool outline_check(const struct outline *outline, const char *name, struct problem *problem)
{
    if (outline->damaged)
        return fail_damaged(outline, name, problem);
    if (outline->header.rules != JOURNAL_RULES)
        return problem_set(problem,
                           "%s was played under rules version %d, and these are version %d", name,
                           outline->header.rules, JOURNAL_RULES);
    return true;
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

bool outline_peek(const char *path, struct header *header, struct mark *mark,
                  struct problem *problem)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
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
