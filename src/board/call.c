#include "board/call.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/helper.h"
#include "base/memory.h"
#include "base/platform.h"

/* A missing database is an empty board, but one that could never be made is a mistyped path. */
static bool check_place(const char *database, struct problem *problem)
{
    char *copy = memory_format("%s", database);
    bool found = access(dirname(copy), F_OK) == 0 ||
                 problem_set(problem, "cannot open %s: %s", database, strerror(errno));
    free(copy);
    return found;
}

static pid_t start_keeper(const struct board_setup *setup, int input, int output,
                          struct problem *problem)
{
    const char *arguments[5] = {"glyphfire-scores"};
    int count = 1;
    if (setup->hosted)
        arguments[count++] = "--hosted";
    if (setup->database) {
        arguments[count++] = "--db";
        arguments[count] = setup->database;
    }
    return helper_start(arguments, input, output, problem);
}

/* The request is a file, since writing a journal to a pipe would wait for the keeper. */
bool board_call_start(struct board_call *call, const struct board_setup *setup, const char *line,
                      struct text body, struct problem *problem)
{
    *call = (struct board_call){.process = -1, .descriptor = -1};
    if (setup->database && !check_place(setup->database, problem))
        return false;
    int ends[2];
    int request = platform_temporary_file();
    if (request >= 0 && file_write_all(request, line, strlen(line)) &&
        file_write_all(request, body.bytes, body.size) && lseek(request, 0, SEEK_SET) == 0 &&
        file_pipe(ends, 0)) {
        fcntl(ends[0], F_SETFL, O_NONBLOCK);
        call->descriptor = ends[0];
        call->process = start_keeper(setup, request, ends[1], problem);
        close(ends[1]);
    } else {
        problem_set(problem, "cannot reach the leaderboard: %s", strerror(errno));
    }
    if (request >= 0)
        close(request);
    if (call->process < 0)
        board_call_end(call);
    return call->process >= 0;
}

bool board_call_read(struct board_call *call)
{
    assert(call->descriptor >= 0);
    char piece[4096];
    ssize_t count;
    while ((count = read(call->descriptor, piece, sizeof piece)) > 0)
        buffer_add(&call->reply, piece, (size_t)count);
    return count == 0;
}

struct board_reply board_call_reply(const struct board_call *call)
{
    char *start = call->reply.bytes;
    char *end = start ? memchr(start, '\n', call->reply.size) : NULL;
    if (end) {
        struct span words = {start, (int)(end - start)};
        int verdict = span_find(span_take_word(&words), verdict_words, VERDICT_COUNT);
        struct text body = {end + 1, call->reply.size - (size_t)(end + 1 - start)};
        if (verdict >= 0)
            return (struct board_reply){(enum verdict)verdict, span_trim(words), body};
    }
    return (struct board_reply){.verdict = VERDICT_FAILED,
                                .words = span_of("glyphfire-scores ended without an answer")};
}

void board_call_end(struct board_call *call)
{
    if (call->process > 0) {
        kill(call->process, SIGKILL);
        while (waitpid(call->process, NULL, 0) < 0 && errno == EINTR)
            continue;
    }
    if (call->descriptor >= 0)
        close(call->descriptor);
    free(call->reply.bytes);
    *call = (struct board_call){.process = -1, .descriptor = -1};
}
