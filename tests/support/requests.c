#include "support/requests.h"

#include <sqlite3.h>
#include <stdlib.h>

#include "base/memory.h"
#include "scores/protocol.h"
#include "support/failure.h"
#include "support/runs.h"
#include "support/test.h"

struct buffer requests_submit(const char *path, const char *salt_reply, struct lie lie)
{
    struct text journal = runs_read(path);
    struct mark end = {0};
    format_find_mark(journal, &end);
    int score = end.score + lie.extra_score;
    int seconds = end.ticks / TICKS_PER_SECOND + lie.extra_seconds;
    char token[DIGEST_SIZE];
    protocol_token(score, seconds, salt_reply + strlen("ok "), token);
    char *line =
        memory_format("submit %d %d %s %zu %s\n", score, seconds, lie.token ? lie.token : token,
                      journal.size, lie.name ? lie.name : "Ann");
    struct buffer request = {0};
    buffer_add(&request, line, strlen(line));
    buffer_add(&request, journal.bytes, journal.size);
    free(line);
    free(journal.bytes);
    return request;
}

sqlite3 *requests_meddle(const char *path, const char *sql)
{
    sqlite3 *handle;
    if (sqlite3_open(path, &handle) || sqlite3_exec(handle, sql, NULL, NULL, NULL))
        harness_fail("%s: %s", sql, sqlite3_errmsg(handle));
    return handle;
}
