/* The game's client of the leaderboard, against real glyphfire-scores processes. */
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "board/call.h"
#include "journal/saves.h"
#include "session/replay.h"
#include "support/failure.h"
#include "support/requests.h"
#include "support/runs.h"
#include "support/test.h"

static struct board_setup setup_of(struct desk *desk)
{
    return (struct board_setup){home_path(desk->home, "scores.db"), home_path(desk->home, ""),
                                false};
}

/* One turn of the game's loop. Where that would sleep until a retry, time jumps instead. */
static void turn(struct board *board)
{
    struct pollfd reply = {.fd = board_descriptor(board), .events = POLLIN};
    assert_int_not_equal(board_wake_at(board), NEVER);
    if (reply.fd >= 0)
        assert_int_equal(poll(&reply, 1, 3 * PATIENCE / MILLISECOND), 1);
    microseconds due = reply.fd < 0 ? board_wake_at(board) : 0, now = clock_now();
    board_wake(board, due > now ? due : now);
}

static struct board_job *after(struct board *board, struct board_job *job, enum board_state state)
{
    while (job->state < BOARD_DONE && job->state != state)
        turn(board);
    if (job->state != state)
        harness_fail("state %d: %s", job->state, job->problem.text);
    return job;
}

static struct run_summary finish(int seed, const char *path)
{
    struct run_plan plan = runs_campaign;
    plan.course.seed = (uint64_t)seed;
    return runs_finish(plan, path);
}

static int count_awaiting(struct desk *desk)
{
    struct saves saves = saves_list_newest(setup_of(desk).saves, INT_MAX);
    int count = 0;
    for (int i = 0; i < saves.count; i++)
        count += saves.items[i].awaiting;
    saves_free(&saves);
    return count;
}

static void a_run_is_submitted_listed_and_watched(void **state)
{
    struct desk *desk = *state;
    struct run_summary run = finish(1, desk->path);
    struct board *board = board_open(setup_of(desk));
    assert_true(board_wake_at(board) == NEVER && board_descriptor(board) == -1);
    assert_int_equal(count_awaiting(desk), 1);
    struct board_job *sent = board_submit(board, desk->path, "名 b");
    struct board_job *list = board_list(board, (struct board_query){0});
    const struct entry *row = after(board, list, BOARD_DONE)->entries.rows;
    assert_true(sent->state == BOARD_DONE && sent->rank == 1 && list->entries.count == 1);
    assert_true(row->id == sent->id && row->score == run.score && row->ticks == run.ticks);
    assert_string_equal(row->name, "名 b");
    assert_int_equal(count_awaiting(desk), 0);

    struct board_job *fetch = after(board, board_fetch(board, row->id), BOARD_DONE);
    struct replay *replay = replay_adopt(fetch->journal, &desk->problem);
    fetch->journal.bytes = NULL;
    assert_true(replay_verify(replay, &desk->problem));
    runs_expect_same(replay_summary(replay), run);
    replay_close(replay);

    sent = after(board, board_submit(board, desk->path, "Ann"), BOARD_REFUSED);
    runs_expect_words(sent->problem.text, "submitted already");
    board_close(board);
    assert_int_equal(waitpid(-1, NULL, WNOHANG), -1);
}

static void a_rate_limited_run_is_retried_through_a_new_salt_though_released(void **state)
{
    struct desk *desk = *state;
    finish(1, desk->path);
    finish(2, desk->other);
    struct board_setup setup = setup_of(desk);
    struct board *board = board_open(setup);
    after(board, board_submit(board, desk->path, "Ann"), BOARD_DONE);
    struct board_job *job = after(board, board_submit(board, desk->other, "Bo"), BOARD_WAITING);
    runs_expect_words(job->problem.text, "too soon");
    board_release(board, job);
    job = after(board, board_list(board, (struct board_query){0}), BOARD_DONE);
    assert_true(job->entries.count == 1 && count_awaiting(desk) == 1);

    sqlite3_close(requests_meddle(setup.database, "DELETE FROM salt; DELETE FROM sources"));
    while (board_wake_at(board) != NEVER)
        turn(board);
    job = after(board, board_list(board, (struct board_query){0}), BOARD_DONE);
    assert_true(job->entries.count == 2 && count_awaiting(desk) == 0);
    board_close(board);
}

static void a_broken_or_locked_board_leaves_the_run_awaiting(void **state)
{
    struct desk *desk = *state;
    finish(1, desk->path);
    struct board_setup setup = setup_of(desk);
    struct board *board = board_open(setup);
    home_write(desk->home, "scores.db", "A shopping list\n");
    struct board_job *job = after(board, board_submit(board, desk->path, "Ann"), BOARD_FAILED);
    runs_expect_words(job->problem.text, "scores.db");
    after(board, board_submit(board, desk->path, "a\nb"), BOARD_FAILED);
    after(board, board_submit(board, desk->other, "Ann"), BOARD_FAILED);

    home_write(desk->home, "scores.db", "");
    sqlite3 *lock = requests_meddle(setup.database, "BEGIN EXCLUSIVE");
    job = board_submit(board, desk->path, "Ann");
    for (int frame = 0; frame < 100; frame++)
        assert_false(board_wake(board, clock_now()));
    assert_true(board_wake(board, board_wake_at(board)));
    assert_int_equal(job->state, BOARD_WAITING);
    board_wake(board, board_wake_at(board));
    board_close(board);
    sqlite3_close(lock);
    assert_int_equal(waitpid(-1, NULL, WNOHANG), -1);
    assert_int_equal(count_awaiting(desk), 1);
}

static int best_first(const void *first, const void *second)
{
    const struct run_summary *a = first, *b = second;
    return a->score != b->score ? b->score - a->score : a->ticks - b->ticks;
}

static void expect_the_best_of(struct run_summary *runs, int count, struct board_setup setup)
{
    struct board *board = board_open(setup);
    struct board_job *list = after(board, board_list(board, (struct board_query){0}), BOARD_DONE);
    qsort(runs, (size_t)count, sizeof *runs, best_first);
    assert_int_equal(list->entries.count, count < 20 ? count : 20);
    for (int i = 0; i < list->entries.count; i++) {
        assert_int_equal(list->entries.rows[i].score, runs[i].score);
        assert_int_equal(list->entries.rows[i].ticks, runs[i].ticks);
    }
    board_close(board);
}

enum { GUESTS = 50 };

/* Whether any had work left. */
static bool turn_each(struct board **boards, struct board_job **jobs)
{
    bool any = false;
    for (int i = 0; i < GUESTS; i++) {
        char connection[64];
        snprintf(connection, sizeof connection, "192.0.2.%d 50000 192.0.2.200 22", i);
        setenv("SSH_CONNECTION", connection, 1);
        assert_null(strstr(jobs[i]->problem.text, "too soon"));
        if (jobs[i]->state < BOARD_DONE) {
            turn(boards[i]);
            any = true;
        }
    }
    return any;
}

static void fifty_guests_at_once_leave_the_right_top_twenty(void **state)
{
    struct desk *desk = *state;
    struct board_setup setup = {home_path(desk->home, "scores.db"), NULL, true};
    struct run_summary runs[GUESTS];
    struct board *boards[GUESTS];
    struct board_job *jobs[GUESTS];
    char text[64];
    for (int i = 0; i < GUESTS; i++) {
        snprintf(text, sizeof text, "%d", i);
        runs[i] = finish(i, home_path(desk->home, text));
        boards[i] = board_open(setup);
        jobs[i] = board_submit(boards[i], home_path(desk->home, text), text);
    }
    /* They race to make the file and the salt. Then a lock lines up their submissions. */
    turn_each(boards, jobs);
    for (int i = 0; i < GUESTS; i++)
        poll(&(struct pollfd){.fd = board_descriptor(boards[i])}, 1, PATIENCE / MILLISECOND);
    sqlite3 *gate = requests_meddle(setup.database, "BEGIN IMMEDIATE");
    turn_each(boards, jobs);
    sqlite3_close(gate);
    while (turn_each(boards, jobs))
        continue;

    expect_the_best_of(runs, GUESTS, setup);
    for (int i = 0; i < GUESTS; i++) {
        after(boards[i], jobs[i], BOARD_DONE);
        board_close(boards[i]);
    }
}

/* What a keeper says before it is killed, after `lifetime`. The caller frees it. */
static char *call_keeper(const struct board_setup *setup, struct buffer request,
                         microseconds lifetime)
{
    struct board_call call;
    struct problem problem;
    assert_true(
        board_call_start(&call, setup, "", (struct text){request.bytes, request.size}, &problem));
    struct pollfd reply = {.fd = call.descriptor, .events = POLLIN};
    if (lifetime != NEVER) {
        ppoll(&reply, 1, &(struct timespec){lifetime / SECOND, lifetime % SECOND * 1000}, NULL);
        MUST(kill(call.process, SIGKILL) == 0);
    }
    while (!board_call_read(&call))
        assert_int_equal(poll(&reply, 1, PATIENCE / MILLISECOND), 1);
    char *text = memory_format("%s", call.reply.bytes ? call.reply.bytes : "");
    board_call_end(&call);
    return text;
}

/* Keepers live longer until one answers and then less long, so kills gather round the commit. */
static void two_hundred_killed_keepers_lose_no_acknowledged_score(void **state)
{
    enum { KILLS = 200 };
    struct desk *desk = *state;
    struct board_setup setup = {home_path(desk->home, "scores.db"), NULL, true};
    struct run_summary runs[KILLS + 1] = {finish(0, desk->path)};
    int entered = 0, unanswered = 0;
    microseconds span = MILLISECOND;
    char *salt = NULL, connection[64];
    for (int kills = 0; kills < KILLS; kills++) {
        snprintf(connection, sizeof connection, "192.0.2.%d 50000 192.0.2.250 22", kills);
        setenv("SSH_CONNECTION", connection, 1);
        salt = salt ? salt : call_keeper(&setup, (struct buffer){(char[]){"salt"}, 4, 0}, NEVER);
        struct buffer request = requests_submit(desk->path, salt, (struct lie){0});
        char *reply =
            call_keeper(&setup, request, span * random_between(&desk->random, 50, 100) / 100);
        bool accepted = strncmp(reply, "ok ", 3) == 0, landed = strstr(reply, "submitted already");
        unanswered += !*reply;
        span = *reply ? span * 3 / 4 : span * 9 / 8;
        if (strncmp(reply, "token ", 6) == 0) { /* midnight has passed */
            free(salt);
            salt = NULL;
        } else if (accepted || landed) {
            MUST(unlink(desk->path) == 0);
            entered++;
            runs[entered] = finish(entered, desk->path);
        } else {
            assert_string_equal(reply, "");
        }
        free(reply);
        free(request.bytes);
    }
    free(salt);
    print_message("%d runs entered; %d kills came before an answer\n", entered, unanswered);
    assert_true(unanswered > 0 && entered > 0);

    /* The last run may have landed unanswered, so it is offered once more, in peace. */
    struct board *board = board_open(setup);
    setenv("SSH_CONNECTION", "192.0.2.251 50000 192.0.2.250 22", 1);
    for (struct board_job *job = board_submit(board, desk->path, "Ann"); job->state < BOARD_DONE;)
        turn(board);
    board_close(board);
    entered++;
    sqlite3 *handle = requests_meddle(setup.database, "");
    sqlite3_stmt *count;
    MUST(sqlite3_prepare_v2(handle, "SELECT count(*) FROM runs", -1, &count, NULL) == SQLITE_OK &&
         sqlite3_step(count) == SQLITE_ROW);
    assert_int_equal(sqlite3_column_int(count, 0), 2 * entered);
    sqlite3_finalize(count);
    sqlite3_close(handle);
    expect_the_best_of(runs, entered, setup);
}

static void an_address_counts_only_when_hosted_and_its_port_never(void **state)
{
    struct desk *desk = *state;
    finish(1, desk->path);
    finish(2, desk->other);
    for (int hosted = 0; hosted < 2; hosted++) {
        struct board *board = board_open(
            (struct board_setup){home_path(desk->home, hosted ? "a.db" : "b.db"), NULL, hosted});
        setenv("SSH_CONNECTION", "192.0.2.1 1000 192.0.2.200 22", 1);
        after(board, board_submit(board, desk->path, "Ann"), BOARD_DONE);
        setenv("SSH_CONNECTION",
               hosted ? "192.0.2.1 1001 192.0.2.200 22" : "192.0.2.2 1000 192.0.2.200 22", 1);
        after(board, board_submit(board, desk->other, "Ann"), BOARD_WAITING);
        board_close(board);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNS_TEST(a_run_is_submitted_listed_and_watched),
        RUNS_TEST(a_rate_limited_run_is_retried_through_a_new_salt_though_released),
        RUNS_TEST(a_broken_or_locked_board_leaves_the_run_awaiting),
        RUNS_TEST(fifty_guests_at_once_leave_the_right_top_twenty),
        RUNS_TEST(two_hundred_killed_keepers_lose_no_acknowledged_score),
        RUNS_TEST(an_address_counts_only_when_hosted_and_its_port_never),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
