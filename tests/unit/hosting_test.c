/* A host's limits, and the seats that count against them. */
#include "support/test.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "host/seats.h"
#include "support/home.h"

enum { ORPHAN_SECONDS = 60 }; /* that a game stays, should a failed test leave it behind */

static struct home *home;
static struct problem problem;

static int start(void **state)
{
    (void)state;
    home = home_new();
    setenv("XDG_STATE_HOME", home_path(home, "state"), 1);
    setenv("XDG_CONFIG_HOME", home_path(home, "config"), 1);
    return 0;
}

static int finish(void **state)
{
    (void)state;
    home_free(home);
    return 0;
}

static void limits_read_the_same_however_they_were_saved(void **state)
{
    (void)state;
    struct host_limits limits;
    const char *text = "\357\273\277[Limits]\r\n  Games = 3 # few\r\n\r\n\tROWS: 30 ; tall\r\n";
    assert_true(host_limits_read(home_write(home, "a", text), &limits, &problem));
    assert_int_equal(limits.games, 3);
    assert_int_equal(limits.rows, 30);
    assert_int_equal(limits.idle_seconds, 600);
    assert_int_equal(limits.stall_seconds, 45);
    assert_false(host_limits_read(home_write(home, "b", "\ngames = 0\n"), &limits, &problem));
    assert_non_null(strstr(problem.text, "b:2: games must be a whole number, from 1 to 1000"));
    assert_false(host_limits_read(home_write(home, "c", "gmes = 2\n"), &limits, &problem));
    assert_non_null(strstr(problem.text, "c:1: there is no limit 'gmes'; did you mean 'games'?"));
    assert_false(host_limits_read(home_write(home, "d", "[limits] games = 2"), &limits, &problem));
    assert_non_null(strstr(problem.text, "d:1: a [section] must have its line to itself"));
}

static bool take_seat(const char *address, int64_t now)
{
    const struct host_limits limits = {.games = 3, .games_per_address = 2, .starts_per_minute = 4};
    return seats_take(&(struct seat){0}, address, "", now, &limits, &problem) == STATUS_DONE;
}

static bool leave(pid_t game)
{
    return game > 0 && kill(game, SIGKILL) == 0 && waitpid(game, NULL, 0) == game;
}

/* A process that holds a seat, as a game does; or -1, and the problem. */
static pid_t arrive(const char *address, int64_t now)
{
    int ends[2];
    assert_true(file_pipe(ends, 0));
    pid_t game = fork();
    if (game == 0) {
        if (take_seat(address, now))
            problem = (struct problem){""};
        file_write_all(ends[1], &problem, sizeof problem);
        alarm(ORPHAN_SECONDS);
        pause();
        _exit(0);
    }
    close(ends[1]);
    assert_int_equal(read(ends[0], &problem, sizeof problem), sizeof problem);
    close(ends[0]);
    return problem.text[0] && leave(game) ? -1 : game;
}

static void games_are_counted_while_they_run(void **state)
{
    (void)state;
    pid_t first = arrive("a", 0), second = arrive("a", 100);
    assert_int_equal(arrive("a", 200), -1);
    assert_non_null(strstr(problem.text, "games at once (2)"));
    pid_t third = arrive("b", 200);
    assert_int_equal(arrive("c", 200), -1);
    assert_non_null(strstr(problem.text, "full, at its limit of games (3)"));
    assert_true(leave(first));
    assert_true(leave(arrive("c", 200)) && leave(second) && leave(third));
}

static void starts_are_counted_for_a_minute(void **state)
{
    (void)state;
    for (int count = 0; count < 4; count++)
        assert_true(leave(arrive("a", 1000)));
    assert_int_equal(arrive("a", 1059), -1);
    assert_non_null(strstr(problem.text, "starts a minute (4)"));
    assert_true(leave(arrive("b", 1059)));
    assert_true(leave(arrive("a", 1060)));
}

#define TEST(function) cmocka_unit_test_setup_teardown(function, start, finish)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(limits_read_the_same_however_they_were_saved),
        TEST(games_are_counted_while_they_run),
        TEST(starts_are_counted_for_a_minute),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
