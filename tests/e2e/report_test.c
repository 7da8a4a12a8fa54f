/* --verify, --submit and --scores, as a shell sees them. */
#include <sqlite3.h>
#include <stdlib.h>

#include "base/memory.h"
#include "support/capture.h"
#include "support/requests.h"
#include "support/runs.h"
#include "support/test.h"

/* `out` and `err` are words to find; NULL means that nothing is printed there. */
static void expect(struct desk *desk, const char *const *argv, int status, const char *out,
                   const char *err)
{
    struct capture result = capture_run((struct capture_setup){.argv = argv, .home = desk->home});
    runs_expect_words(result.err.bytes, err ? err : "");
    runs_expect_words(result.out.bytes, out ? out : "");
    assert_true((out || result.out.size == 0) && (err || result.err.size == 0));
    assert_int_equal(result.status, status);
    capture_free(&result);
}

static void verify_prints_the_result_or_the_fault(void **state)
{
    struct desk *desk = *state;
    struct run *run = runs_start(runs_campaign, desk->corridors, desk->path);
    runs_walk(run, &desk->random, 61);
    char *json = memory_format("{\"result\": \"unfinished\", \"levels\": 0, \"score\": %d, "
                               "\"seconds\": 1.017, \"ticks\": 61, \"hash\": \"%016llx\"}\n",
                               run_summary(run).score, (unsigned long long)run_summary(run).hash);
    run_close(run);
    const char *const *verify = LIST("glyphfire", "--verify", desk->other);
    expect(desk, verify, 1, NULL, "No such file");
    struct text journal = runs_read(desk->path);
    runs_write(desk->other, journal.bytes, journal.size);
    expect(desk, verify, 0, json, NULL);
    runs_write(desk->other, journal.bytes, journal.size - 1);
    expect(desk, verify, 0, json, "cut short");
    journal.bytes[journal.size / 2] ^= 1;
    runs_write(desk->other, journal.bytes, journal.size);
    expect(desk, verify, 1, NULL, "damaged");
    free(journal.bytes);
    free(json);
}

static void a_personal_board_needs_no_setting_up(void **state)
{
    struct desk *desk = *state;
    expect(desk, LIST("glyphfire", "--scores"), 0, "No scores yet.\n", NULL);
    expect(desk, LIST("glyphfire", "--scores", "--json"), 0, "[]\n", NULL);
    struct run_plan plan = runs_campaign;
    runs_finish(plan, desk->path);
    plan.course.seed++;
    runs_finish(plan, desk->other);

    const char *const *first = LIST("glyphfire", "--submit", desk->path, "--name", "\"日本\\");
    expect(desk, first, 0, "rank 1", NULL);
    expect(desk, first, 1, NULL, "submitted already");
    expect(desk, LIST("glyphfire", "--scores", "--json"), 0, "\"name\": \"\\\"日本\\\\\", \"score",
           NULL);
    expect(desk, LIST("glyphfire", "--scores", "--daily", "--json"), 0, "[]\n", NULL);

    /* The last submission is made to seem a little ahead, so that a slow machine passes too. */
    const char *board = home_path(desk->home, ".local/share/glyphfire/scores.db");
    sqlite3_close(requests_meddle(board, "UPDATE sources SET last = (strftime('%s') + 4) * 1000000;"
                                         "UPDATE entries SET score = 12345, ticks = 3725"));
    expect(desk, LIST("glyphfire", "--submit", desk->other), 75, NULL, "too soon");
    expect(desk, LIST("glyphfire", "--scores"), 0,
           "Rank  Name              Score     Time  Levels  Result  Skill   Date        Left\n"
           "   1  \"日本\\            12345     1:02  ",
           NULL);
    expect(desk, LIST("glyphfire", "--scores"), 0, "  21d\n", NULL);
    sqlite3_close(requests_meddle(board, "UPDATE entries SET submitted = submitted - 1794600"));
    expect(desk, LIST("glyphfire", "--scores"), 0, "  5h\n", NULL);
    sqlite3_close(
        requests_meddle(board, "UPDATE entries SET submitted = strftime('%s', '2099-12-20')"));
    expect(desk, LIST("glyphfire", "--scores", "--json"), 0,
           "\"date\": \"2099-12-20\", \"expires\": \"2100-01-10\"}", NULL);
}

static void a_board_that_cannot_be_used_is_named(void **state)
{
    struct desk *desk = *state;
    runs_finish(runs_campaign, desk->path);
    const char *notes = home_write(desk->home, "notes", "A shopping list\n");
    const char *nowhere = home_path(desk->home, "no/such.db");
    expect(desk, LIST("glyphfire", "--scores", "--db", notes), 1, NULL, notes);
    expect(desk, LIST("glyphfire", "--submit", desk->path, "--db", notes), 1, NULL, notes);
    expect(desk, LIST("glyphfire", "--submit", desk->path, "--db", nowhere), 1, NULL, nowhere);
    expect(desk, LIST("glyphfire", "--scores", "--db", nowhere), 1, NULL, nowhere);
    expect(desk, LIST("glyphfire", "--scores", "--db", home_path(desk->home, "data")), 1, NULL,
           "not a regular file");
    expect(desk, LIST("glyphfire", "--submit", notes), 1, NULL, "not a glyphfire journal");
    expect(desk, LIST("glyphfire-scores", "--clock"), 2, NULL, "Usage");
    expect(desk, LIST("glyphfire-scores"), 2, "usage a request is", NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNS_TEST(verify_prints_the_result_or_the_fault),
        RUNS_TEST(a_personal_board_needs_no_setting_up),
        RUNS_TEST(a_board_that_cannot_be_used_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
