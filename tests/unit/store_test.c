/* The leaderboard's rules at their boundaries, on made-up runs and a made-up clock. */
#include <signal.h>
#include <stdlib.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#include "journal/ranking.h"
#include "scores/room.h"
#include "scores/store.h"
#include "support/failure.h"
#include "support/home.h"
#include "support/test.h"

#define DAY (DAY_SECONDS * SECOND)
#define MIDNIGHT (20819 * DAY) /* the start of 2027-01-01 */

static struct home *home;
static struct database database;
static microseconds now;
static int runs_made;

static microseconds read_clock(void)
{
    return now;
}

static void open_database(void)
{
    database = (struct database){.path = home_path(home, "scores.db"), .patience = PATIENCE};
    database_open_to_write(&database);
    assert_int_equal(database.verdict, VERDICT_OK);
    /* These tests survive no power cut, and need not wait for the disk. */
    database_run(&database, "PRAGMA synchronous = OFF", NO_VALUES);
}

static int set_up(void **state)
{
    (void)state;
    home = home_new();
    now = MIDNIGHT;
    open_database();
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    database_close(&database);
    home_free(home);
    return 0;
}

static struct candidate new_run(int score, int ticks)
{
    static char journal[20000] = "the journal";
    struct candidate run = {.entry = {.score = score, .ticks = ticks, .name = "Ann"},
                            .ended = now / SECOND,
                            .source = "user 1",
                            .journal = {journal, sizeof journal},
                            .keys = {{0}, {1}}};
    runs_made++;
    for (int i = 0; i < 2; i++)
        memcpy(run.keys[i] + 1, &runs_made, sizeof runs_made);
    return run;
}

/* Its rank, or the negative of its verdict. */
static int offer(struct candidate run)
{
    int64_t id;
    int rank = store_enter(&database, read_clock, &run, &id);
    enum verdict verdict = database.verdict;
    if (verdict == VERDICT_OK)
        return rank;
    database_close(&database);
    open_database();
    return -(int)verdict;
}

static int enter(int score, int ticks)
{
    now += 5 * SECOND;
    return offer(new_run(score, ticks));
}

static struct entries listed(int day, bool recent)
{
    struct entries entries;
    store_list(&database, now, (struct board_query){day, recent}, &entries);
    return entries;
}

static int64_t rows_kept(void)
{
    return database_run(&database, "SELECT count(*) FROM entries", NO_VALUES);
}

static void rank_20_is_kept_and_21_is_not(void **state)
{
    (void)state;
    for (int i = 1; i <= 20; i++)
        assert_int_equal(enter(1000 - 10 * i, 600), i);
    assert_int_equal(enter(799, 600), 0);
    assert_int_equal(enter(800, 600), 0);
    assert_int_equal(enter(800, 599), 20);
    assert_int_equal(listed(0, false).rows[19].ticks, 599);
    assert_int_equal(enter(990, 599), 1);
    assert_int_equal(enter(990, 601), 3);
    assert_int_equal(listed(0, false).rows[19].score, 820);
    assert_int_equal(rows_kept(), 20);
}

static void each_day_has_a_board_of_its_own(void **state)
{
    (void)state;
    for (int i = 0; i < 63; i++) {
        now += 5 * SECOND;
        struct candidate run = new_run(i, 600);
        run.day = (int[]){BOARD_CAMPAIGN, 20261231, 20270101}[i % 3];
        assert_int_equal(offer(run), 1);
    }
    assert_int_equal(rows_kept(), 60);
    assert_int_equal(listed(20261231, false).rows[0].score, 61);
    assert_int_equal(listed(20270102, false).count, 0);
}

static void a_source_waits_exactly_five_seconds_even_if_it_missed_the_board(void **state)
{
    (void)state;
    for (int i = 0; i < 20; i++)
        enter(100, 600);
    assert_int_equal(enter(1, 600), 0);
    now += 5 * SECOND - 1;
    struct candidate run = new_run(200, 600), other = new_run(300, 600);
    other.source = "user 2";
    assert_int_equal(offer(other), 1);
    assert_int_equal(offer(run), -VERDICT_LATER);
    now += 1;
    assert_int_equal(offer(run), 2);
}

static void a_record_lasts_exactly_three_weeks(void **state)
{
    (void)state;
    enter(900, 600);
    now += 21 * DAY - 5 * SECOND;
    assert_int_equal(enter(100, 600), 2);
    assert_int_equal(listed(0, false).count, 2);
    now += SECOND;
    assert_int_equal(listed(0, false).count, 1);
    struct buffer journal = {0};
    store_fetch(&database, now, 1, &journal);
    assert_int_equal(journal.size, 0);
    assert_int_equal(enter(200, 600), 1);
    assert_int_equal(rows_kept(), 2);
}

static void the_recent_tab_has_the_best_ten_of_seven_days(void **state)
{
    (void)state;
    enter(900, 600);
    microseconds first = now;
    now += DAY;
    for (int i = 0; i < 12; i++)
        enter(i, 600);
    now = first + 7 * DAY;
    assert_int_equal(listed(0, true).rows[0].score, 900);
    now += SECOND;
    struct entries recent = listed(0, true);
    assert_true(recent.count == 10 && recent.rows[0].score == 11 && recent.rows[9].score == 2);
}

static void a_run_counts_once_by_either_key_for_as_long_as_it_could_count(void **state)
{
    (void)state;
    struct candidate run = new_run(0, 600);
    assert_int_equal(offer(run), 1);
    for (int i = 0; i < 20; i++)
        enter(100, 600);
    now = MIDNIGHT + 21 * DAY - 5 * SECOND;
    enter(100, 600);
    for (int key = 0; key < 2; key++) {
        struct candidate disguised = new_run(500, 600);
        memcpy(disguised.keys[key], run.keys[key], STORE_KEY_SIZE);
        assert_int_equal(offer(disguised), -VERDICT_REFUSED);
    }
}

static void a_clock_set_back_loses_nothing_and_shuts_nobody_out(void **state)
{
    (void)state;
    struct candidate run = new_run(900, 600);
    offer(run);
    now -= 30 * DAY;
    assert_int_equal(offer(run), -VERDICT_REFUSED);
    assert_int_equal(offer(new_run(100, 600)), 2);
    assert_int_equal(offer(new_run(200, 600)), -VERDICT_LATER);
    assert_int_equal(listed(0, false).count, 2);
}

static void enter_from(const char *source, int score, size_t size)
{
    now += 5 * SECOND;
    struct candidate run = new_run(score, 600);
    run.source = source;
    run.journal = (struct text){memory_new(size, 1), size};
    assert_true(offer(run) >= 0);
    free(run.journal.bytes);
}

static int64_t bytes_kept(int score)
{
    return database_run(&database, "SELECT sum(length(journal)) FROM entries WHERE score = ?1",
                        VALUES({.number = score}));
}

static void a_source_past_its_room_loses_its_own_largest_replays_and_no_score(void **state)
{
    (void)state;
    enter_from("user 2", 1, 17 << 20);
    enter_from("user 1", 2, 100);
    for (int i = 0; i < 4; i++)
        enter_from("user 1", 3, 16 << 20);
    assert_int_equal(listed(0, false).count, 6);
    assert_int_equal(bytes_kept(1), 17 << 20);
    assert_int_equal(bytes_kept(2), 100);
    assert_int_equal(bytes_kept(3), 48 << 20);
}

static void a_full_board_takes_room_from_whoever_holds_most(void **state)
{
    (void)state;
    for (int i = 0; i < 5; i++) {
        enter_from("user 1", 1, 100);
        enter_from("user 2", 2, 100);
    }
    enter_from("user 3", 3, 300);
    room_make(&database, "user 3", &(struct room_limits){{1000, 10}, {900, 10}});
    assert_int_equal(listed(0, false).count, 11);
    assert_true(bytes_kept(1) == 300 && bytes_kept(2) == 300 && bytes_kept(3) == 300);
}

static int64_t runs_kept(const char *source)
{
    return database_run(&database, "SELECT count(*) FROM runs WHERE source = ?1",
                        VALUES({.text = source})) /
           STORE_KEYS;
}

static void past_runs_are_bounded_but_those_on_the_board_are_never_forgotten(void **state)
{
    (void)state;
    for (int i = 0; i < 30; i++)
        enter_from("user 1", 100, 1);
    for (int i = 0; i < 4; i++)
        enter_from("user 2", 1, 1);
    room_make(&database, "user 1", &(struct room_limits){{1000, 3}, {1000, 100}});
    assert_true(runs_kept("user 1") == 23 && runs_kept("user 2") == 4);
    room_make(&database, "user 1", &(struct room_limits){{1000, 3}, {1000, 4}});
    assert_true(runs_kept("user 1") == 20 && runs_kept("user 2") == 4);
}

static void a_run_that_claims_to_end_in_a_century_is_forgotten_in_six_weeks(void **state)
{
    (void)state;
    struct candidate run = new_run(1, 600);
    run.ended += (int64_t)36500 * DAY_SECONDS;
    offer(run);
    now += 42 * DAY;
    enter_from("user 2", 1, 1);
    assert_int_equal(runs_kept("user 1"), 0);
}

static void the_salt_changes_at_midnight_and_only_its_digest_is_given(void **state)
{
    (void)state;
    char morning[DIGEST_SIZE], evening[DIGEST_SIZE], next[DIGEST_SIZE];
    store_salt(&database, MIDNIGHT, morning);
    store_salt(&database, MIDNIGHT + DAY - 1, evening);
    store_salt(&database, MIDNIGHT + DAY, next);
    assert_string_equal(morning, evening);
    assert_string_not_equal(evening, next);
    store_salt(&database, MIDNIGHT, next);
    assert_string_not_equal(morning, next);

    /* The digests are by md5sum. */
    database_run(&database, "UPDATE salt SET salt = 'pepper'", NO_VALUES);
    store_salt(&database, MIDNIGHT, next);
    assert_string_equal(next, "b3f952d5d9adea6f63bee9d4c6fceeaa");
    char token[DIGEST_SIZE];
    protocol_token(1250, 83, next, token);
    assert_string_equal(token, "89be05935f3973dc02150e36f2539e18");
}

static _Noreturn void enter_until_killed(int score, int acknowledgements)
{
    open_database();
    runs_made = score;
    for (file_write_all(acknowledgements, &score, sizeof score); enter(++score, 600) == 1;)
        file_write_all(acknowledgements, &score, sizeof score);
    _exit(1);
}

/* The child does nothing but transactions, so nearly every kill lands inside one. */
static void two_hundred_kills_lose_no_acknowledged_score(void **state)
{
    (void)state;
    struct random random = random_start(3, 0);
    int best = 0, torn = 0;
    for (int round = 0; round < 200; round++) {
        database_close(&database);
        now = MIDNIGHT + 10 * SECOND * best;
        int ends[2], acknowledged, status;
        MUST(pipe(ends) == 0);
        pid_t child = fork();
        if (child == 0)
            enter_until_killed(best, ends[1]);
        close(ends[1]);
        MUST(read(ends[0], &acknowledged, sizeof acknowledged) > 0);
        /* Waits for nothing: it only scatters the kills. */
        select(0, NULL, NULL, NULL, &(struct timeval){.tv_usec = random_between(&random, 0, 3000)});
        MUST(kill(child, SIGKILL) == 0 && waitpid(child, &status, 0) == child);
        assert_true(WIFSIGNALED(status));
        while (read(ends[0], &acknowledged, sizeof acknowledged) > 0)
            continue;
        close(ends[0]);
        torn += access(home_path(home, "scores.db-journal"), F_OK) == 0;

        open_database();
        struct entries entries = listed(0, false);
        best = entries.count ? entries.rows[0].score : 0;
        assert_in_range(best, acknowledged, acknowledged + 1);
        assert_int_equal(rows_kept(), best < 20 ? best : 20);
        for (int i = 0; i < entries.count; i++)
            assert_int_equal(entries.rows[i].score, best - i);
    }
    assert_true(torn > 0 && best > 0);
}

#define TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(rank_20_is_kept_and_21_is_not),
        TEST(each_day_has_a_board_of_its_own),
        TEST(a_source_waits_exactly_five_seconds_even_if_it_missed_the_board),
        TEST(a_record_lasts_exactly_three_weeks),
        TEST(the_recent_tab_has_the_best_ten_of_seven_days),
        TEST(a_run_counts_once_by_either_key_for_as_long_as_it_could_count),
        TEST(a_clock_set_back_loses_nothing_and_shuts_nobody_out),
        TEST(a_source_past_its_room_loses_its_own_largest_replays_and_no_score),
        TEST(a_full_board_takes_room_from_whoever_holds_most),
        TEST(past_runs_are_bounded_but_those_on_the_board_are_never_forgotten),
        TEST(a_run_that_claims_to_end_in_a_century_is_forgotten_in_six_weeks),
        TEST(the_salt_changes_at_midnight_and_only_its_digest_is_given),
        TEST(two_hundred_kills_lose_no_acknowledged_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
