/* Joining two guests' bests, at the limits and against games that are playing. */
#include "support/test.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "records/bests_file.h"
#include "records/join.h"
#include "records/records.h"
#include "support/runs.h"

enum { OLD_DESIGN = 7, RESULT_SIZE = 34 };

static const struct level_choice first = {1, SKILL_EASY};

/* `count` results, each a tick faster than the last, down to `ticks`. */
static void store(struct desk *desk, const char *name, uint64_t design, int ticks, int count)
{
    struct buffer log = {0};
    while (count-- > 0)
        bests_put_result(&log, first, (struct level_result){design, .ticks = ticks + count});
    runs_write(home_write(desk->home, name, ""), log.bytes, log.size);
    free(log.bytes);
}

static struct bests stored(struct desk *desk, const char *name, uint64_t design)
{
    struct text log;
    assert_true(file_read(home_path(desk->home, name), BESTS_SIZE_LIMIT, &log, &desk->problem));
    struct bests bests = bests_read(log, (uint64_t[CAMPAIGN_LEVELS]){design});
    free(log.bytes);
    return bests;
}

static int best_time(struct desk *desk, const char *name, uint64_t design)
{
    struct bests bests = stored(desk, name, design);
    return bests_of(&bests, first).ticks;
}

static bool join(struct desk *desk)
{
    return records_join(home_path(desk->home, "A"), home_path(desk->home, "B"), &desk->problem);
}

static void an_older_design_hides_no_best_and_is_kept(void **state)
{
    struct desk *desk = *state;
    store(desk, "A/bests", OLD_DESIGN, 100, 1);
    store(desk, "B/bests", records_design(1), 900, 1);
    assert_true(join(desk));
    assert_int_equal(best_time(desk, "B/bests", records_design(1)), 900);
    assert_int_equal(best_time(desk, "B/bests", OLD_DESIGN), 100);
}

static void two_long_logs_join_within_the_limit(void **state)
{
    struct desk *desk = *state;
    store(desk, "A/bests", OLD_DESIGN, 100, BESTS_SIZE_LIMIT / RESULT_SIZE);
    store(desk, "B/bests", OLD_DESIGN, 900, BESTS_SIZE_LIMIT / RESULT_SIZE - 2);
    assert_true(join(desk));
    assert_int_equal(best_time(desk, "B/bests", OLD_DESIGN), 100);
    assert_int_not_equal(access(home_path(desk->home, "A/bests"), F_OK), 0);
}

static void a_full_log_takes_no_more_and_both_stay_whole(void **state)
{
    struct desk *desk = *state;
    store(desk, "A/bests", OLD_DESIGN, 100, 1);
    store(desk, "B/bests", OLD_DESIGN, 900, BESTS_SIZE_LIMIT / RESULT_SIZE);
    assert_false(join(desk));
    runs_expect_words(desk->problem.text, "limit of 256 KiB");
    assert_int_equal(best_time(desk, "A/bests", OLD_DESIGN), 100);
    assert_int_equal(best_time(desk, "B/bests", OLD_DESIGN), 900);
}

static void damage_is_still_told_after_a_join(void **state)
{
    struct desk *desk = *state;
    home_write(desk->home, "A/bests", "my notes");
    assert_true(join(desk));
    struct bests bests = stored(desk, "B/bests", 0);
    assert_int_equal(bests.damaged - bests.damage_known, strlen("my notes"));
}

/* As a game does: under the lock, to whichever file has the name by then. */
static bool add_result(const char *path, int number, struct problem *problem)
{
    struct buffer record = {0};
    bests_put_result(&record, (struct level_choice){number / SKILL_COUNT + 1, number % SKILL_COUNT},
                     (struct level_result){.ticks = 1});
    int file = file_open_locked(path, BESTS_FILE_FLAGS, 0600);
    return bests_file_append(file, record, problem) && close(file) == 0;
}

static void add_every_result(const char *path, struct problem *problem)
{
    for (int number = 0; number < CAMPAIGN_LEVELS * SKILL_COUNT; number++) {
        if (!add_result(path, number, problem))
            return;
        /* Until the next join has begun, so that the two keep meeting. */
        while (access(path, F_OK) == 0 && number % 2)
            continue;
    }
}

static void a_game_that_plays_meanwhile_loses_nothing(void **state)
{
    struct desk *desk = *state;
    const char *path = home_write(desk->home, "A/bests", "");
    int status;
    pid_t game = fork();
    if (game == 0) {
        add_every_result(path, &desk->problem);
        _exit(0);
    }
    while (waitpid(game, &status, WNOHANG) == 0)
        assert_true(join(desk));
    assert_true(join(desk));
    struct bests bests = stored(desk, "B/bests", 0);
    for (int number = 0; number < CAMPAIGN_LEVELS * SKILL_COUNT; number++)
        assert_int_equal(bests.results[number / SKILL_COUNT][number % SKILL_COUNT].ticks, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNS_TEST(an_older_design_hides_no_best_and_is_kept),
        RUNS_TEST(two_long_logs_join_within_the_limit),
        RUNS_TEST(a_full_log_takes_no_more_and_both_stay_whole),
        RUNS_TEST(damage_is_still_told_after_a_join),
        RUNS_TEST(a_game_that_plays_meanwhile_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
