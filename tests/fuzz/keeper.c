/*
 * Whatever the request, the keeper gives one clean verdict, and takes no run that was not played.
 * An input that begins as a journal does is sealed, and submitted with the right token.
 */
#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "board/call.h"
#include "journal/format.h"
#include "scores/database.h"
#include "scores/keeper.h"
#include "session/replay.h"
#include "support/fuzz.h"
#include "support/sealed.h"

static char path[] = "/tmp/glyphfire-fuzz-XXXXXX";

static microseconds new_years_day(void)
{
    return 1798761600 * SECOND;
}

static void remove_board(void)
{
    unlink(path);
}

/* With a known salt, the seeds can hold a token that is right. */
static void make_board(void)
{
    remove_board();
    struct database database = {.path = path};
    database_open_to_write(&database);
    database_run(&database, "INSERT INTO salt VALUES (20270101, 'pepper')", NO_VALUES);
    database_run(&database,
                 "INSERT INTO entries VALUES (1, 0, 1798761600, 5, 60, 0, 1, 0, 0, 'Ann', x'00')",
                 NO_VALUES);
    assert(database.verdict == VERDICT_OK);
    database_close(&database);
}

/* As a game reads it. Returns the verdict, and checks the rows that make sense. */
static enum verdict hear(const void *bytes, size_t size)
{
    struct board_call call = {.reply = {.bytes = (char *)bytes, .size = size}};
    struct board_reply reply = board_call_reply(&call);
    struct lines lines = lines_start(reply.body.size ? reply.body.bytes : "", reply.body.size);
    struct entry entry;
    for (struct span line; lines_next(&lines, &line) && protocol_get_entry(line, &entry);)
        assert(entry.score >= 0 && entry.skill < SKILL_COUNT && fuzz_is_printable(entry.name));
    return reply.verdict;
}

static enum verdict serve(const void *data, size_t size)
{
    struct keeper keeper = {.path = path, .source = "fuzz", .clock = new_years_day};
    struct text reply;
    FILE *in = fmemopen((void *)data, size, "r");
    FILE *out = open_memstream(&reply.bytes, &reply.size);
    enum verdict verdict = keeper_serve(&keeper, in, out);
    fclose(in);
    fclose(out);

    assert(verdict != VERDICT_LATER && hear(reply.bytes, reply.size) == verdict);
    assert(verdict != VERDICT_FAILED || strstr(reply.bytes, "has not come"));
    assert(verdict == VERDICT_OK || strchr(reply.bytes, '\n') == reply.bytes + reply.size - 1);
    assert(!strchr(reply.bytes, '\033'));
    free(reply.bytes);
    return verdict;
}

static enum verdict submit(struct text journal)
{
    struct mark end = {0};
    format_find_mark(journal, &end);
    int seconds = end.ticks / TICKS_PER_SECOND;
    char salt[DIGEST_SIZE], token[DIGEST_SIZE];
    protocol_token(end.score, seconds, MD5Data((const uint8_t *)"pepper", 6, salt), token);
    char *line =
        memory_format("submit %d %d %s %zu Ann\n", end.score, seconds, token, journal.size);
    struct buffer request = {0};
    buffer_add(&request, line, strlen(line));
    buffer_add(&request, journal.bytes, journal.size);
    enum verdict verdict = serve(request.bytes, request.size);
    free(request.bytes);
    free(line);
    return verdict;
}

static void check_accepted(struct text journal)
{
    struct problem problem;
    assert(submit(journal) == VERDICT_REFUSED);
    struct replay *replay = replay_adopt(journal, &problem);
    assert(replay && replay_verify(replay, &problem));
    assert(replay_summary(replay).result != RUN_UNFINISHED);
    replay_close(replay);
    make_board();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (strstr(path, "XXXXXX")) {
        close(mkstemp(path));
        atexit(remove_board);
        make_board();
    }
    if (size == 0 || data[0] != 0x89) {
        hear(data, size);
        enum verdict verdict = serve(data, size);
        assert(verdict != VERDICT_OK || size < 6 || memcmp(data, "submit", 6) != 0);
        return 0;
    }
    struct text journal = sealed_journal(data, size);
    if (submit(journal) == VERDICT_OK)
        check_accepted(journal);
    else
        free(journal.bytes);
    return 0;
}
