/* A keeper that a test calls in its own process, on a made-up clock. */
#pragma once

#include <stdlib.h>
#include <time.h>

#include "scores/keeper.h"
#include "support/requests.h"
#include "support/runs.h"

static struct keeper keeper;
static microseconds now;
static struct text reply;

static inline microseconds read_clock(void)
{
    return now;
}

static inline const char *serve(const char *request, size_t size)
{
    free(reply.bytes);
    FILE *in = fmemopen((char *)request, size, "r");
    FILE *out = open_memstream(&reply.bytes, &reply.size);
    keeper_serve(&keeper, in, out);
    fclose(in);
    fclose(out);
    return reply.bytes;
}

static inline const char *ask(const char *line)
{
    return serve(line, strlen(line));
}

static inline const char *submit_with(const char *path, const char *salt_reply, struct lie lie)
{
    struct buffer request = requests_submit(path, salt_reply, lie);
    serve(request.bytes, request.size);
    free(request.bytes);
    return reply.bytes;
}

static inline const char *submit(const char *path)
{
    return submit_with(path, ask("salt\n"), (struct lie){0});
}

/* Leaves an honest, finished run at the desk's path. */
static inline int set_up(void **state)
{
    runs_set_up(state);
    struct desk *desk = *state;
    keeper = (struct keeper){
        .path = home_path(desk->home, "scores.db"), .source = "user 1", .clock = read_clock};
    runs_finish(runs_campaign, desk->path);
    now = time(NULL) * SECOND;
    return 0;
}

/* Writes the journal of entry 1 to the desk's other path, and returns its size. */
static inline size_t fetch_first(struct desk *desk)
{
    const char *journal = strchr(ask("fetch 1\n"), '\n') + 1;
    size_t size = (size_t)(reply.bytes + reply.size - journal);
    runs_write(desk->other, journal, size);
    return size;
}

#define TEST(test) cmocka_unit_test_setup_teardown(test, set_up, runs_tear_down)
