/* Runs for tests of the journal and the leaderboard: honest ones, and forgeries. */
#pragma once

#include "journal/journal.h"
#include "session/resume.h"
#include "support/home.h"

extern const struct run_plan runs_campaign;

/* A test's state, from runs_set_up. */
struct desk {
    struct home *home;
    struct assets *built_in;
    struct assets *corridors; /* in "data": each level has a coin, an exit, and a guard next door */
    struct random random;
    struct problem problem;
    const char *path, *other; /* free for journals */
};

int runs_set_up(void **state);
int runs_tear_down(void **state);

#define RUNS_TEST(test) cmocka_unit_test_setup_teardown(test, runs_set_up, runs_tear_down)

/* Starts a run, and journals it unless `path` is NULL. */
struct run *runs_start(struct run_plan plan, struct assets *assets, const char *path);
struct run *runs_resume(const char *path, struct assets *assets);

/* Walks ahead for `ticks` ticks, with a random sway and trigger, through any exits on the way. */
void runs_walk(struct run *run, struct random *random, int ticks);

/* Makes for the exits and never fights, which soon ends a run. */
void runs_play_out(struct run *run);

/* Journals a run on the built-in data, played out that way. */
struct run_summary runs_finish(struct run_plan plan, const char *path);

/* Where a run stands as it is closed, and where its journal ends when replayed. */
struct run_summary runs_close(struct run *run);
struct run_summary runs_verify(const char *path);

/* `name` is a path below tests/fixtures/. */
void runs_copy_fixture(const char *name, const char *to);

struct text runs_read(const char *path);
void runs_write(const char *path, const char *bytes, size_t size);

/* Edits to a journal that keep its checksums right. Each may be NULL; `mark` sees the last one. */
struct forgery {
    void (*header)(struct header *header);
    void (*checkpoint)(struct checkpoint *checkpoint);
    void (*command)(struct command *command);
    void (*mark)(struct mark *mark);
};

void runs_forge(const char *from, const char *to, struct forgery forgery);

void runs_expect_same(struct run_summary a, struct run_summary b);
void runs_expect_words(const char *text, const char *words);
