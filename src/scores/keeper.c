#include "scores/keeper.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/util.h"
#include "host/log.h"
#include "journal/format.h"
#include "scores/judge.h"

enum { LINE_LIMIT = 512 };

struct request {
    const struct keeper *keeper;
    struct span words; /* after the verb */
    FILE *in;
    FILE *reply; /* what follows "ok" */
    struct database database;
};

static void open_to_write(struct request *request)
{
    struct problem problem;
    if (request->keeper->make_parents && !file_make_parents(request->keeper->path, &problem))
        database_fail(&request->database, VERDICT_FAILED, "%s", problem.text);
    else
        database_open_to_write(&request->database);
}

static bool at_end(const struct request *request)
{
    return span_trim(request->words).length == 0;
}

static bool serve_salt(struct request *request)
{
    if (!at_end(request))
        return false;
    char salt[DIGEST_SIZE];
    open_to_write(request);
    store_salt(&request->database, request->keeper->clock(), salt);
    fprintf(request->reply, " %s\n", salt);
    return true;
}

static bool take_ranged(struct request *request, const char *what, int most, int *out,
                        struct problem *problem)
{
    long long number;
    if (!protocol_take_number(&request->words, most, &number))
        return problem_set(problem, "%s must be a whole number from 0 to %d", what, most);
    *out = (int)number;
    return true;
}

static bool read_claim(struct request *request, struct claim *claim, struct problem *problem)
{
    int size = 0;
    if (!take_ranged(request, "the score", SCORE_LIMIT, &claim->score, problem) ||
        !take_ranged(request, "the duration", JOURNAL_SECONDS_LIMIT, &claim->seconds, problem))
        return false;
    claim->token = span_take_word(&request->words);
    if (!take_ranged(request, "the journal's size", JOURNAL_SIZE_LIMIT, &size, problem) ||
        !protocol_take_name(request->words, claim->name, problem) ||
        !name_check(claim->name, problem))
        return false;
    char *bytes = memory_new((size_t)size + 1, 1);
    claim->journal = (struct text){bytes, fread(bytes, 1, (size_t)size, request->in)};
    if (claim->journal.size == (size_t)size)
        return true;
    free(bytes);
    return problem_set(problem, "the journal is shorter than the %d bytes announced", size);
}

/* Here, since the game may have closed before the verdict. */
static void log_claim(const struct claim *claim, int rank, int64_t id)
{
    char entry[48] = "no entry";
    if (rank)
        snprintf(entry, sizeof entry, "entry %lld, rank %d", (long long)id, rank);
    host_log_game(getppid(), "submits %s, score %d, as %s", entry, claim->score,
                  host_log_quote(claim->name).text);
}

static bool serve_submit(struct request *request)
{
    struct claim claim = {0};
    struct problem problem;
    if (read_claim(request, &claim, &problem)) {
        int64_t id = 0;
        open_to_write(request);
        int rank = judge_claim(request->keeper, &request->database, &claim, &id);
        fprintf(request->reply, " %d %lld\n", rank, (long long)id);
        if (request->keeper->hosted && request->database.verdict == VERDICT_OK)
            log_claim(&claim, rank, id);
    } else {
        database_fail(&request->database, VERDICT_REFUSED, "%s", problem.text);
    }
    return true;
}

static bool serve_board(struct request *request, bool recent)
{
    long long day;
    if (!protocol_take_number(&request->words, INT_MAX, &day) || !at_end(request))
        return false;
    struct entries entries = {0};
    if (database_open_to_read(&request->database))
        store_list(&request->database, request->keeper->clock(),
                   (struct board_query){(int)day, recent}, &entries);
    fprintf(request->reply, " %d\n", entries.count);
    for (int i = 0; i < entries.count; i++)
        protocol_put_entry(request->reply, &entries.rows[i]);
    return true;
}

static bool serve_list(struct request *request)
{
    return serve_board(request, false);
}

static bool serve_recent(struct request *request)
{
    return serve_board(request, true);
}

static bool serve_fetch(struct request *request)
{
    long long id;
    if (!protocol_take_number(&request->words, INT64_MAX, &id) || !at_end(request))
        return false;
    struct buffer journal = {0};
    if (!database_open_to_read(&request->database) ||
        !store_fetch(&request->database, request->keeper->clock(), id, &journal)) {
        database_fail(&request->database, VERDICT_REFUSED, "that entry is not on the leaderboard");
    } else if (journal.size == 0) {
        database_fail(&request->database, VERDICT_REFUSED,
                      "that entry's replay has gone, to make room");
    } else {
        fprintf(request->reply, " %zu\n", journal.size);
        fwrite(journal.bytes, 1, journal.size, request->reply);
    }
    free(journal.bytes);
    return true;
}

static bool serve_remove(struct request *request)
{
    long long id;
    if (!protocol_take_number(&request->words, INT64_MAX, &id) || !at_end(request))
        return false;
    if (request->keeper->shared)
        database_fail(&request->database, VERDICT_REFUSED,
                      "a shared leaderboard keeps its entries");
    else
        open_to_write(request);
    if (!store_remove(&request->database, id))
        database_fail(&request->database, VERDICT_REFUSED, "that entry is not on the leaderboard");
    fputc('\n', request->reply);
    return true;
}

static void dispatch(struct request *request)
{
    static const struct {
        const char *verb;
        bool (*serve)(struct request *request); /* false if the words are not understood */
    } verbs[] = {{"salt", serve_salt},     {"submit", serve_submit}, {"list", serve_list},
                 {"recent", serve_recent}, {"fetch", serve_fetch},   {"remove", serve_remove}};
    struct span verb = span_take_word(&request->words);
    for (int i = 0; i < COUNT(verbs); i++)
        if (span_is(verb, verbs[i].verb) && verbs[i].serve(request))
            return;
    database_fail(&request->database, VERDICT_USAGE,
                  "a request is one of: salt, submit SCORE DURATION TOKEN SIZE NAME, list DAY, "
                  "recent DAY, fetch ID, remove ID");
}

enum verdict keeper_serve(const struct keeper *keeper, FILE *in, FILE *out)
{
    struct text reply = {0};
    struct request request = {
        .keeper = keeper,
        .words = span_of(""),
        .in = in,
        .reply = open_memstream(&reply.bytes, &reply.size),
        .database = {.path = keeper->path,
                     .patience = keeper->patience,
                     .lock_limit = keeper->lock_limit},
    };
    if (!request.reply)
        abort();
    char line[LINE_LIMIT + 1];
    if (fgets(line, sizeof line, in) && (strchr(line, '\n') || feof(in))) {
        struct lines lines = lines_start(line, strlen(line));
        lines_next(&lines, &request.words);
    }
    dispatch(&request);
    database_close(&request.database);
    fclose(request.reply);

    enum verdict verdict = request.database.verdict;
    fputs(verdict_words[verdict], out);
    if (verdict == VERDICT_OK)
        fwrite(reply.bytes, 1, reply.size, out);
    else
        fprintf(out, " %s\n", request.database.problem.text);
    free(reply.bytes);
    return verdict;
}
